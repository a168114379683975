import { toJsonSchema } from '@valibot/to-json-schema';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse } from '../../src/analysis/analysis.js';
import { documentSchema } from '../../src/formats/profile-document.js';
import { merge } from '../../src/model/merge.js';
import { Redactor } from '../../src/redact/redactor.js';
import { SAFE_FIELDS } from '../../src/redact/strings.js';
import { renderMarkdown } from '../../src/report/markdown.js';
import { renderPage } from '../../src/report/page/index.js';
import { fullSummary } from '../../src/report/summary.js';
import { renderTerminal } from '../../src/report/terminal.js';
import { renderTrace } from '../../src/report/trace.js';
import { arbitraryDocument } from './support/arbitrary-profile.js';
import { call, entry, profile, read, written } from './support/profiles.js';
import { check } from './support/property.js';

const SECRET = 'hunter2';

function outputsOf(file: string, redactor?: Redactor): string {
  const facts = merge([read(file, redactor)]);
  const analysis = analyse(facts);
  const blocks = fullSummary(analysis);
  const page = renderPage(analysis, { script: '', scriptHash: '', style: '' }, undefined);
  const files = [written(facts), renderMarkdown(blocks), ...page, ...renderTrace(analysis.lanes)];
  return files.join('') + renderTerminal(blocks, { width: 500 });
}

test("a variable's value appears in no output, whichever field it was in", () => {
  check(
    fc.property(arbitraryDocument(fc.constantFrom(SECRET, `a${SECRET}b`)), (facts) => {
      const file = JSON.stringify(facts).replaceAll('run-1', SECRET);
      expect(outputsOf(file, new Redactor([SECRET]))).not.toContain(SECRET);
    }),
    50,
  );
});

test('a secret that only its surroundings give away appears in no output', () => {
  const text = fc.constantFrom('-e A=§', 'a TOKEN=§ b', 'db://me:§@db', '--password §', 'Bearer §');
  check(
    fc.property(arbitraryDocument(text), (facts) => {
      expect(outputsOf(JSON.stringify(facts).replaceAll('§', SECRET))).not.toContain(SECRET);
    }),
    50,
  );
});

test('a password that one test names is masked in the others, and in warnings', () => {
  const tests = [
    entry(`test_login[${SECRET}]`, { calls: [call(`docker exec c echo ${SECRET}`), call('docker ps', -1)] }),
    entry('test_start', { calls: [call(`docker run -e PASSWORD=${SECRET} img`)] }),
  ];
  const outputs = outputsOf(written(profile({ tests })));
  expect(outputs).toContain('test_login[***] calls[1]');
  expect(outputs).not.toContain(SECRET);
});

test('no field that is left unmasked can hold free text', () => {
  const freeText = new Set<string>();
  JSON.stringify(
    toJsonSchema(documentSchema, { errorMode: 'ignore' }),
    (key, field: { type?: string; enum?: [] } | undefined) => {
      if (field?.type === 'string' && !field.enum && !('const' in field)) freeText.add(key);
      return field;
    },
  );
  expect(freeText).toContain('argv');
  expect([...SAFE_FIELDS].filter((field) => freeText.has(field))).toEqual([]);
});
