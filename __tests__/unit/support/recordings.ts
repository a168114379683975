// Imports the raw journals that scripts/record-fixtures.sh keeps, as the end of a run does.
import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { analyse, type Analysis } from '../../../src/analysis/analysis.js';
import { importFile } from '../../../src/formats/index.js';
import { parseJournal, readJournal } from '../../../src/journal/index.js';
import { merge } from '../../../src/model/merge.js';
import type { TestResults } from '../../../src/model/test-results.js';
import { Redactor } from '../../../src/redact/redactor.js';
import { repositoryPath } from '../../support/repository.js';

/** A journal has its suite in `/suites`. */
function readSource(path: string): string | undefined {
  const file = repositoryPath(`__tests__${path}`);
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

export function readResults(content: string | Buffer): TestResults['processes'] {
  return (importFile(Buffer.from(content), 'results', new Redactor()) as TestResults).processes;
}

/** `name` is the suite's folder and the recording's name, as in `findings/shell`. */
export function analyseRecording(name: string): Analysis {
  const base = repositoryPath('__tests__/fixtures/journals', name);
  const lines = parseJournal(readFileSync(`${base}.jsonl`, 'utf8').split('\n'));
  const results = existsSync(`${base}.json`) ? readResults(readFileSync(`${base}.json`)) : [];
  const [root, label] = [`/suites/${dirname(name)}`, { arch: 'amd64' }];
  return analyse(merge([readJournal(lines, { root, label, redactor: new Redactor(), readSource, results })]));
}
