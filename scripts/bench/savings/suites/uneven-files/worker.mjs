import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { RUN_OPTIONS } from './options.mjs';

const docker = (...args) => execFileSync('docker', args, { encoding: 'utf8' }).trim();

/** Starts a worker for one queue, which takes `seconds` to drain it. As PID 1, `sleep` ignores SIGTERM. */
export function drain(queue, seconds) {
  const options = [...RUN_OPTIONS, '--env', `QUEUE=${queue}`];
  const id = docker('run', '--detach', '--rm', ...options, process.env.BASE_IMAGE, 'sleep', '600');
  try {
    assert.equal(docker('exec', id, 'sh', '-c', `sleep ${seconds}; echo $QUEUE`), queue);
  } finally {
    docker('stop', '-t', '3', id);
  }
}
