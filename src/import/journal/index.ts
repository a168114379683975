// A journal to a profile.
import type { JournalLine } from '../../model/journal.js';
import type { Profile, Run, RunLabel } from '../../model/profile.js';
import { type Redactor, secretsNamedIn } from '../../model/redaction.js';
import { redactContainer, redactEntry, redactProblem } from '../redact.js';
import { maskUnnamedSecrets } from '../unnamed-secrets.js';
import { markBypassed } from './bypass.js';
import { addCalls } from './calls.js';
import { containersIn } from './containers.js';
import { Entries } from './entries.js';
import { gapsIn } from './gaps.js';
import { Journal } from './journal.js';
import { Owners } from './owners.js';
import { Processes } from './processes.js';
import { sightingsIn } from './sightings.js';
import type { ReadSource } from './sleep-source.js';
import { addSleeps } from './sleeps.js';

export { parseJournal } from './journal.js';

function runOf(journal: Journal, label: RunLabel, redactor: Redactor): Run {
  const { suite, interrupt } = journal;
  const [finish] = journal.all('finish');
  const hooks = new Set<string | undefined>(journal.all('process').map(({ recorder }) => recorder));
  return {
    id: suite.id,
    ...label,
    command: redactor.command(suite.command),
    exit_code: finish?.exit_code ?? null,
    signal: finish?.signal ?? null,
    elapsed_s: journal.offset(journal.window.end),
    recorders: suite.recorders.filter((name) => (name !== 'pytest' && name !== 'node') || hooks.has(name)),
    started_at: suite.started_at,
    interrupted: interrupt && { reason: interrupt.reason, at_s: journal.offset(interrupt.t) },
    engine_arch: journal.all('engine')[0]?.arch,
  };
}

export function readJournal(
  lines: readonly JournalLine[],
  root: string,
  label: RunLabel,
  known: Redactor,
  readSource: ReadSource = () => undefined,
): Profile {
  const journal = new Journal(lines, root);
  const { recorders, id } = journal.suite;
  const entries = new Entries(
    id,
    recorders.some((name) => name !== 'events'),
  );
  const processes = new Processes(journal);
  const context = { journal, processes, owners: new Owners(journal, processes, entries) };

  const sightings = sightingsIn(context);
  const redactor = known
    .sparing(known.listPlainWords())
    .knowing([
      ...[journal.suite, ...sightings].flatMap(({ command }) => secretsNamedIn(command)),
      ...journal.all('request').flatMap(({ secrets = [] }) => secrets),
    ]);
  const calls = addCalls(sightings, journal, redactor);
  addSleeps(context, readSource);
  const { containers, unexplained, unexplainedAt } = containersIn(journal, calls);

  const tests = entries.tests();
  markBypassed(unexplainedAt, [...tests, ...entries.shared()], context.owners);
  const reported = journal.all('problem').map(({ problem }) => redactProblem(problem, redactor));
  const profile = {
    runs: [{ ...runOf(journal, label, redactor), unexplained_containers: unexplained || undefined }],
    tests: tests.map((entry) => redactEntry(entry, redactor)),
    shared: entries.shared().map((entry) => redactEntry(entry, redactor)),
    containers: containers.map((container) => redactContainer(container, redactor)),
    problems: [...reported, ...gapsIn(journal, tests, unexplained)],
  };
  return maskUnnamedSecrets(profile, known);
}
