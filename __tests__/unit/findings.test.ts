// What holds for all rules together.
import { describe, expect, test } from 'vitest';
import { analyse, type Analysis } from '../../src/analysis/analysis.js';
import { sumBy, unique } from '../../src/model/collections.js';
import { merge } from '../../src/model/merge.js';
import { renderMarkdown } from '../../src/report/markdown.js';
import { whatToChange } from '../../src/report/sections/findings.js';
import { about, recorded, RECORDINGS, secondsOf } from './support/findings.js';
import { parsed, textIn } from './support/html.js';
import { call, entry, profile, read, sampleFiles, sleep, written } from './support/profiles.js';

const sectionOf = (analysis: Analysis) => textIn(parsed(renderMarkdown(whatToChange(analysis))));
const everyFinding = RECORDINGS.flatMap((name) => recorded(name).findings);

test('the recordings fire all nine rules', () => {
  expect(unique(everyFinding.map(({ rule }) => rule))).toHaveLength(9);
});

test('a second that three rules want goes to one of them', () => {
  const { findings, profile } = recorded('overlapping');
  const saved = Object.fromEntries(findings.map(({ rule, saving_s }) => [rule, saving_s]));
  // Each test's fixture starts a container, sleeps 1.5 s, and sits out a stop of 1 s. One of the three boots stays.
  const boots = profile.tests.map(({ calls }) => secondsOf(calls.filter(({ fixture }) => fixture)) + 1.5 - 1);
  expect(saved).toEqual({
    'stop-timeout': about(3),
    'repeated-boot': about(sumBy(boots, Number) - Math.max(...boots)),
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

describe('options', () => {
  test.for(['boot_per_test', 'boot_near_misses', 'boot_api', 'build_repeated'])(
    'are compared by a number that only counts, with no value or hash published: %s',
    (name) => {
      const { facts, entries } = recorded(name);
      const ids = unique(entries.flatMap(({ calls }) => calls.flatMap(({ options_id }) => options_id ?? [])));
      expect(ids.toSorted((a, b) => a - b)).toEqual(ids.map((_, index) => index + 1));
      // The engine's own ids are the only long hexadecimal words.
      const published = written(facts).replace(/\/(?:containers|exec)\/[0-9a-f]{64}/g, '');
      expect(published).not.toMatch(/made-up-quince|[0-9a-f]{16}/);
    },
  );
});

describe('files of the old format', () => {
  const STOPS = { rule: 'stop-timeout', saving_s: 3, location: 'tests/docker/test_lifecycle.py' };
  const findingsIn = (folder: string) => analyse(merge(sampleFiles(folder).map((file) => read(file)))).findings;

  test('give their stops and their one fixed sleep, but not the sleeps of polls', () => {
    expect(findingsIn('with-sleeps')).toMatchObject([
      STOPS,
      { rule: 'fixed-sleep', saving_s: about(1), location: 'tests/docker/test_lifecycle.py:8' },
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
    expect(analyse(profile({ tests })).findings.map(({ rule }) => rule)).toEqual(rules);
  });

  test('give no verdict on a poll, whose order is unknown', () => {
    const probe = call('docker exec box true', 0.1, { operation: 'exec', returncode: 1 });
    const nap = sleep(5, { caller: 'test_a.py:3' });
    const tests = [entry('test_a.py::a', { calls: [probe, probe], sleeps: [nap, nap] })];
    expect(analyse(profile({ tests })).findings).toEqual([]);
  });
});
