import { beforeAll, describe, expect, it } from 'vitest';
import { allEntries, entryNamed, pytest } from '../../support/pytest.js';
import {
  type BothRuns,
  containerEnvironment,
  JEST,
  operationsOf,
  placeOf,
  runWithAndWithout,
  suiteProject,
  verdictsOf,
  VITEST,
} from '../../support/suites.js';
import { lacks, TEST_IMAGE } from '../../support/tools.js';
import type { Workspace } from '../../support/workspace.js';

let project: Workspace;
let runs: BothRuns;

const entry = (name: string) => entryNamed(runs.profiled.profile, name);
const callOf = (name: string, operation: string) => entry(name).calls.find((call) => call.operation === operation);
const owners = () => allEntries(runs.profiled.profile).flatMap(({ name, calls }) => (calls.length > 0 ? name : []));

function itPassesTheSame(verdict: RegExp, count: number): void {
  it('passes the same with and without us', () => {
    expect(verdictsOf(runs.bare, verdict).verdicts, runs.bare.stdout + runs.bare.stderr).toHaveLength(count);
    expect(verdictsOf(runs.profiled, verdict)).toEqual({ ...verdictsOf(runs.bare, verdict), exitCode: 0 });
  });
}

describe.skipIf(lacks('python', 'docker'))("Python's docker SDK under xdist", () => {
  const FILE = 'test_sdk.py';

  beforeAll(async () => {
    project = suiteProject('python-sdk').write({ 'requirements.txt': 'docker>=5\n' });
    runs = await runWithAndWithout(project, pytest('-n2', '-rA', FILE), { env: containerEnvironment() });
  });

  itPassesTheSame(/^PASSED .*/gm, 2);

  it.for(['left', 'right'])('tells the requests of the %s worker apart', (side) => {
    const test = entry(`test_exec[${side}]`);
    expect(operationsOf(test)).toEqual(['create', 'inspect', 'start', 'exec', 'exec', 'exec', 'rm']);
    const execs = test.calls.filter(({ operation }) => operation === 'exec');
    for (const exec of execs) {
      expect(exec).toMatchObject({ phase: 'call', caller: placeOf(project, FILE, 'exec_run') });
      expect(exec.argv).toContain(`echo ${side}`);
    }
    expect(execs.map(({ status, returncode }) => [status, returncode])).toEqual([
      [201, null],
      [101, null],
      [200, 3],
    ]);
  });

  it("has fixtures' requests and containers", () => {
    expect(callOf('test_exec[left]', 'create')).toMatchObject({ phase: 'setup', fixture: 'box', image: TEST_IMAGE });
    expect(callOf('test_exec[left]', 'rm')).toMatchObject({ phase: 'teardown', fixture: 'box', status: 204 });
    expect(operationsOf(entry('client'))).toEqual(['version']);
    expect(runs.profiled.profile.containers.map(({ owner }) => owner).sort()).toEqual([
      `${FILE}::test_exec[left]`,
      `${FILE}::test_exec[right]`,
    ]);
  });
});

describe.skipIf(lacks('docker'))('Testcontainers under vitest', () => {
  const FILE = 'boxes.test.ts';

  beforeAll(async () => {
    project = suiteProject('testcontainers').write({
      'package.json': '{"type": "module", "devDependencies": {"testcontainers": "11"}}',
    });
    // Without these it would pull Ryuk, and inside a container an image that finds the host.
    const offline = { TESTCONTAINERS_RYUK_DISABLED: 'true', TESTCONTAINERS_HOST_OVERRIDE: '127.0.0.1' };
    const flags = ['--testTimeout=60000', '--hookTimeout=60000', '--disableConsoleIntercept'];
    const env = { ...containerEnvironment(), ...offline };
    runs = await runWithAndWithout(project, [process.execPath, ...VITEST, ...flags], { env });
  });

  itPassesTheSame(/^ok \d+ - [^#\n]*/gm, 3);

  it('has each request under its test or hook', () => {
    const names = ['afterAll', 'beforeAll', 'boots its own', 'execs', 'mounts the socket as Ryuk does'];
    expect(owners().sort()).toEqual(names.map((name) => `${FILE}::${name}`));
    expect(operationsOf(entry('execs'))).toEqual(['exec', 'exec', 'exec']);
    expect(operationsOf(entry('afterAll'))).toEqual(expect.arrayContaining(['stop', 'rm']));
    expect(operationsOf(entry('boots its own'))).toEqual(expect.arrayContaining(['create', 'start', 'stop', 'rm']));
  });

  it("has the line in the helper and the test's own, through source maps", () => {
    const caller = placeOf(project, 'box.ts', 'box().start()');
    expect(callOf('boots its own', 'create')).toMatchObject({ caller, origin: placeOf(project, FILE, 'const own') });
    expect(callOf('beforeAll', 'start')).toMatchObject({ caller, origin: placeOf(project, FILE, 'container = await') });
    expect(callOf('execs', 'exec')).toMatchObject({ caller: placeOf(project, FILE, "'echo', 'hello'") });
    for (const operation of ['stop', 'rm']) {
      expect(callOf('boots its own', operation)).toMatchObject({ caller: placeOf(project, FILE, 'own.stop') });
    }
  });

  it('gives equal containers equal options, and counts the wait for a log line', () => {
    const optionsOf = (name: string) => callOf(name, 'create')?.options_id;
    expect(optionsOf('boots its own')).toBe(optionsOf('beforeAll'));
    expect(optionsOf('mounts the socket as Ryuk does')).not.toBe(optionsOf('beforeAll'));
    const logs = callOf('beforeAll', 'logs');
    // The request stays open until the container stops. On a busy machine the line may be there before it starts.
    const end = (logs?.start_s ?? Infinity) + (logs?.stream ? 0 : (logs?.duration_s ?? 0));
    expect(end).toBeLessThanOrEqual(callOf('execs', 'exec')?.start_s ?? 0);
    expect(['beforeAll', 'boots its own'].some((name) => !callOf(name, 'logs')?.stream)).toBe(true);
  });

  it("gives a stand-in for Ryuk the engine's own socket", () => {
    const mount = /^Ryuk gets the socket .*/gm;
    expect(verdictsOf(runs.bare, mount).verdicts).toHaveLength(1);
    expect(verdictsOf(runs.profiled, mount)).toEqual(verdictsOf(runs.bare, mount));
  });
});

describe.skipIf(lacks('docker'))('dockerode under jest', () => {
  beforeAll(async () => {
    project = suiteProject('dockerode').write({ 'package.json': '{"devDependencies": {"dockerode": "5"}}' });
    const command = [process.execPath, ...JEST, '--maxWorkers=2'];
    runs = await runWithAndWithout(project, command, { env: containerEnvironment() });
  });

  itPassesTheSame(/^Tests: +3 passed, 3 total/gm, 1);

  it('has each request under its test, with its status', () => {
    expect(owners()).toHaveLength(3);
    expect(operationsOf(entry('runs'))).toEqual(['create', 'attach', 'start', 'wait', 'rm']);
    expect(entry('asks for what is not there').calls).toMatchObject([{ operation: 'inspect', status: 404 }]);
  });

  it('has the line of each request, also of those that dockerode makes from callbacks', () => {
    const run = placeOf(project, 'run.test.cjs', 'docker.run');
    const remove = placeOf(project, 'run.test.cjs', 'container.remove');
    expect(entry('runs').calls.map(({ caller }) => caller)).toEqual([run, run, run, run, remove]);
    expect(callOf('follows', 'start')).toMatchObject({
      caller: placeOf(project, 'engine.cjs', 'box.start'),
      origin: placeOf(project, 'follow.test.cjs', 'await startBox'),
    });
  });

  it('marks followers as streams, which add no docker time', () => {
    const streamsOf = (name: string) => entry(name).calls.flatMap((call) => (call.stream ? call.operation : []));
    expect(streamsOf('follows')).toEqual(['events', 'logs', 'attach', 'wait']);
    expect(streamsOf('runs')).not.toContain('wait');
    const waitedFor = entry('follows').calls.reduce((sum, call) => sum + (call.stream ? 0 : call.duration_s), 0);
    expect(entry('follows').total_docker_s).toBeCloseTo(waitedFor, 2);
  });
});
