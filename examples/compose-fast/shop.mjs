import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';

function docker(...args) {
  const project = ['--project-name', `shop-${process.pid}`];
  return spawnSync('docker', ['compose', ...project, ...args], { cwd: import.meta.dirname, encoding: 'utf8' });
}

export function compose(...args) {
  const { status, stderr } = docker(...args);
  assert.equal(status, 0, stderr);
}

export function inTill(script) {
  return docker('exec', '-T', 'till', 'sh', '-c', script);
}
