// Shell scripts call one another, so how a suite is spread over them must not change what is found.
import { describe, expect, test } from 'vitest';
import { box, facts, watchRun } from './support/containers.js';
import { about, faultsIn } from './support/findings.js';
import { command, type Lines } from './support/journals.js';

type Job = 'start' | 'sleep' | 'probe' | 'stop';
type Run = (job: Job, text: string, t: number, end: number, code?: number) => Lines;

/** Three containers in turn, 5 s apart, each of which listens 1 s after its start. */
function threeSites(run: Run, wait: (name: string, t: number) => Lines): Lines {
  return ['a', 'b', 'c'].map((name, index) => {
    const t = index * 5;
    return [
      run('start', `docker run -d --name ${name} app serve-${name}`, t, t + 0.3),
      box(name, { created: t + 0.1, started: t + 0.3, killed: t + 4.7, died: t + 4.8, removed: t + 4.9 }),
      facts(name, { listened: t + 1.3 }),
      wait(name, t + 0.3),
      run('probe', `docker exec ${name} get`, t + 4.4, t + 4.6),
      run('stop', `docker rm -f ${name}`, t + 4.6, t + 5),
    ];
  });
}

// Each sleep goes on for about 3 s after its container listens, less the time in which a quick poll would notice.
const SUITES: [string, (run: Run) => Lines, string, number][] = [
  ['a fixed sleep', (run) => threeSites(run, (_, t) => run('sleep', 'sleep 4', t, t + 4)), 'fixed-sleep', 8.7],
  [
    'a slow poll',
    (run) =>
      threeSites(run, (name, t) => [
        run('probe', `docker exec ${name} get`, t, t + 0.1, 1),
        run('sleep', 'sleep 4', t + 0.1, t + 4.1),
      ]),
    'slow-poll',
    8.9,
  ],
];

const LAYOUTS: [string, (job: Job) => string][] = [
  ['one script', () => '/repo/run.sh'],
  ['a script for its sleep', (job) => (job === 'sleep' ? '/repo/wait.sh' : '/repo/run.sh')],
  ['a script for each job', (job) => `/repo/${job}.sh`],
  ['a probe from outside the repository', (job) => (job === 'probe' ? '/opt/probe.sh' : `/repo/${job}.sh`)],
];

describe.for(SUITES)('%s after each of three starts', ([, suite, rule, seconds]) => {
  test.for(LAYOUTS)('is found and sized the same with %s', ([, scriptFor]) => {
    const run: Run = (job, text, t, end, code = 0) =>
      command(text, t, end, { script: scriptFor(job), under_shells: true, ending: { code } });
    const analysis = watchRun(15, suite(run));
    expect(faultsIn(analysis)).toMatchObject([{ rule, elapsed_saving_s: about(seconds), saving_kind: 'estimate' }]);
  });
});
