// Each test changes the source and builds it, as the tests of a project template or a code generator do.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { test } from 'node:test';

const IMAGE = 'dtp-greeter:1';
const GREETINGS = { English: 'Hello', French: 'Bonjour', German: 'Hallo', Spanish: 'Hola' };

function docker(...args) {
  return execFileSync('docker', args, { encoding: 'utf8', stdio: 'pipe' });
}

for (const [language, greeting] of Object.entries(GREETINGS)) {
  test(`greets in ${language}`, () => {
    fs.writeFileSync('app/greeting.txt', greeting);
    docker('build', '--tag', IMAGE, 'app');
    assert.equal(docker('run', '--rm', IMAGE), greeting);
  });
}
