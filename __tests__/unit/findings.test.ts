// What holds for all rules together.
import { describe, expect, test } from 'vitest';
import { analyse, type Analysis } from '../../src/analysis/analysis.js';
import { sumBy, unique } from '../../src/model/collections.js';
import { merge } from '../../src/model/merge.js';
import { renderMarkdown } from '../../src/report/markdown.js';
import { whatToChange } from '../../src/report/sections/findings.js';
import { about, between, recorded, RECORDINGS } from './support/findings.js';
import { parsed, textIn } from './support/html.js';
import { call, entry, legacy, read, sampleFiles, sleep, written } from './support/profiles.js';

const sectionOf = (analysis: Analysis) => textIn(parsed(renderMarkdown(whatToChange(analysis))));
const everyFinding = RECORDINGS.flatMap((name) => recorded(name).findings);

test('the recordings fire all nine rules', () => {
  expect(unique(everyFinding.map(({ rule }) => rule))).toHaveLength(9);
});

test('a second that three rules want goes to one of them', () => {
  const { findings } = recorded('overlapping');
  const saved = Object.fromEntries(findings.map(({ rule, saving_s }) => [rule, saving_s]));
  // Each test's fixture starts a container, sleeps 1.5 s, and sits out a stop of 1 s. One of the three boots stays.
  expect(saved).toEqual({
    'stop-timeout': about(3),
    'repeated-boot': between(2 * 1.5, 2 * 2),
    'fixed-sleep': about(1.5),
  });
});

test.for(RECORDINGS)('%s: savings are ranked, of a second or more, and within the time there was', (name) => {
  const { findings, breakdown } = recorded(name);
  const savings = findings.flatMap(({ saving_s }) => saving_s ?? []);
  expect(savings).toEqual(savings.toSorted((a, b) => b - a).filter((seconds) => seconds >= 1));
  expect(sumBy(savings, Number)).toBeLessThan((breakdown?.elapsed ?? 0) * (breakdown?.workers ?? 1));
});

test('equal option numbers of two runs are not taken for equal options', () => {
  const [one, other] = [recorded('boot_per_test'), recorded('boot_in_test')];
  const savings = ({ findings }: Analysis) => findings.map(({ saving_s }) => saving_s).sort();
  expect(savings(analyse(merge([one.facts, other.facts])))).toEqual([...savings(one), ...savings(other)].sort());
});

describe('the wording', () => {
  test('gives a serial run its total, and tells estimates from bounds', () => {
    const text = sectionOf(recorded('overlapping'));
    expect(text).toMatch(/Saves about 3\.0 s: Make[^]*Saves at most 1\.5 s: Replace/);
    expect(text).toMatch(/Together these save up to [\d.]+ s, \d+% of the run/);
    expect(text).not.toContain('worker');
  });

  test('says that the savings of a parallel run are summed worker time', () => {
    expect(sectionOf(recorded('boot_on_two_workers'))).toContain('Savings are summed worker time');
  });

  test('keeps the straggler out of the total', () => {
    const parallel = recorded('straggler');
    const text = sectionOf({
      ...parallel,
      findings: [...recorded('stop_cli_without_events').findings, ...parallel.findings],
    });
    expect(text).toMatch(/Saves about [\d.]+ s of elapsed time: Spread/);
    expect(text).toMatch(/Together these save about 5\.0 s; .* stands apart/);
  });
});

test.for(['boot_per_test', 'boot_api', 'build_repeated'])('no hash of its options is published for %s', (name) => {
  // The engine's own ids are the only long hexadecimal words.
  expect(written(recorded(name).facts).replace(/\/(?:containers|exec)\/[0-9a-f]{64}/g, '')).not.toMatch(/[0-9a-f]{16}/);
});

describe('files of the old format', () => {
  const STOPS = { rule: 'stop-timeout', saving_s: 3, location: { path: 'tests/docker/test_lifecycle.py' } };
  const findingsIn = (folder: string) => analyse(merge(sampleFiles(folder).map((file) => read(file)))).findings;

  test('give their stops and their one fixed sleep, but not the sleeps of polls', () => {
    expect(findingsIn('with-sleeps')).toMatchObject([
      STOPS,
      { rule: 'fixed-sleep', saving_s: about(1), location: { ...STOPS.location, line: 8 } },
    ]);
    expect(findingsIn('without-sleeps')).toMatchObject([STOPS]);
  });

  test.for([
    { argv: 'docker run -d --name NAME app:1', rules: ['repeated-boot'] },
    { argv: 'docker run -d -e PASSWORD=*** app:1', rules: [] },
    { argv: 'docker run -d --name NAME -e A=1 app:1', rules: [] },
  ])('have equal options only where none is masked or cut off: $argv', ({ argv, rules }) => {
    const tests = ['a', 'b', 'c'].map((name) =>
      entry(name, { calls: [call(argv.replace('NAME', name), 2, { operation: 'run' })] }),
    );
    expect(analyse(legacy(...tests)).findings.map(({ rule }) => rule)).toEqual(rules);
  });

  test('give no verdict on a poll, whose order is unknown', () => {
    const probe = call('docker exec box true', 0.1, { operation: 'exec', returncode: 1 });
    const nap = sleep(5, { caller: { path: 'test_a.py', line: 3 } });
    const tests = [entry('test_a.py::a', { calls: [probe, probe], sleeps: [nap, nap] })];
    expect(analyse(legacy(...tests)).findings).toEqual([]);
  });
});
