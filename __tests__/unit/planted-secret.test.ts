import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse } from '../../src/analysis/analysis.js';
import { merge } from '../../src/model/merge.js';
import { Redactor } from '../../src/redact/redactor.js';
import { renderMarkdown } from '../../src/report/markdown.js';
import { fullSummary } from '../../src/report/summary.js';
import { renderTerminal } from '../../src/report/terminal.js';
import { arbitraryProfile } from './support/arbitrary-profile.js';
import { call, entry, profile, read, written } from './support/profiles.js';
import { check } from './support/property.js';

const SECRET = 'hunter2';

function outputsOf(file: string, redactor?: Redactor): string {
  const facts = merge([read(file, redactor)]);
  const blocks = fullSummary(analyse(facts));
  return written(facts) + renderMarkdown(blocks) + renderTerminal(blocks, { width: 500 });
}

test("a variable's value appears in no output, whichever field it was in", () => {
  check(
    fc.property(arbitraryProfile(fc.constantFrom(SECRET, `a${SECRET}b`)), (facts) => {
      const file = written(facts).replaceAll('run-1', SECRET);
      expect(outputsOf(file, new Redactor([SECRET]))).not.toContain(SECRET);
    }),
    50,
  );
});

test('nor does a secret that only its surroundings give away', () => {
  const text = fc.constantFrom('-e A=§', 'a TOKEN=§ b', 'db://me:§@db', '--password §', 'Bearer §');
  check(
    fc.property(arbitraryProfile(text), (facts) => {
      expect(outputsOf(written(facts).replaceAll('§', SECRET))).not.toContain(SECRET);
    }),
    50,
  );
});

test('a password that one test names is masked in the others, and in warnings', () => {
  const tests = [
    entry(`test_login[${SECRET}]`, { calls: [call(`docker exec c echo ${SECRET}`), call('docker ps', -1)] }),
    entry('test_start', { calls: [call(`docker run -e PASSWORD=${SECRET} img`)] }),
  ];
  const outputs = outputsOf(JSON.stringify(profile({ tests })));
  expect(outputs).toContain('test_login[***] calls[1]');
  expect(outputs).not.toContain(SECRET);
});
