// Imports the raw journals that scripts/record-fixtures.sh keeps, as the end of a run does.
import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { analyse, type Analysis } from '../../../src/analysis/analysis.js';
import { readGoEvents, withGoTests } from '../../../src/formats/go-test.js';
import { parseJournal, readJournal } from '../../../src/journal/index.js';
import { merge } from '../../../src/model/merge.js';
import { Redactor } from '../../../src/redact/redactor.js';
import { repositoryPath } from '../../support/repository.js';

function readIfThere(path: string): string | undefined {
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
}

/** A journal has its suite in `/suites`. */
function readSource(path: string): string | undefined {
  return readIfThere(repositoryPath(`__tests__${path}`));
}

/** `name` is the suite's folder and the recording's name, as in `findings/shell`. */
export function analyseRecording(name: string): Analysis {
  const base = repositoryPath('__tests__/fixtures/journals', name);
  const lines = parseJournal(readFileSync(`${base}.jsonl`, 'utf8').split('\n'));
  const results = readIfThere(`${base}.json`);
  const all = results === undefined ? lines : withGoTests(lines, readGoEvents(results));
  return analyse(merge([readJournal(all, `/suites/${dirname(name)}`, { arch: 'amd64' }, new Redactor(), readSource)]));
}
