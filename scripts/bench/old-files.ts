// Generated files in the plugin's format: tests that each boot a container, poll it, use it and remove it.
import fs from 'node:fs';
import path from 'node:path';

const CALLS_IN_A_TEST = 20;
const TESTS_IN_A_FILE = 500;

function sum(items: readonly { duration_s: number }[]): number {
  return Number(items.reduce((total, item) => total + item.duration_s, 0).toFixed(3));
}

function testOf(number: number, file: number) {
  const name = `lab-${((number * 2_654_435_761) >>> 0).toString(16)}`;
  const commands = [
    `docker run -d --name ${name} -e PASSWORD=made-up-${number % 7} lab:1`,
    ...Array.from({ length: 4 }, () => `docker exec -u app ${name} sh -c test -f /run/ready`),
    ...Array.from({ length: CALLS_IN_A_TEST - 7 }, (_, index) => `docker exec -u app ${name} cat /data/item-${index}`),
    `docker inspect -f {{.State.ExitCode}} ${name}`,
    `docker rm -f ${name}`,
  ];
  const calls = commands.map((argv, index) => ({
    type: 'docker',
    argv,
    duration_s: (500 + ((number * 31 + index * 977) % 3000)) / 10_000,
    returncode: index > 0 && index < 4 ? 1 : 0,
  }));
  const sleeps = Array.from({ length: 3 }, () => ({ type: 'sleep', duration_s: 0.2502, caller: 'conftest.py:14' }));
  const bySubcommand = ['run', 'exec', 'inspect', 'rm'].map((operation) => {
    const own = calls.filter(({ argv }) => argv.startsWith(`docker ${operation} `));
    const [count, total_s] = [own.length, sum(own)];
    return [
      operation,
      { count, total_s, avg_s: Number((total_s / count).toFixed(3)), max_s: own[0]?.duration_s },
    ] as const;
  });
  return {
    name: `tests/docker/test_file_${file}.py::test_case[${number}]`,
    total_docker_s: sum(calls),
    total_sleep_s: sum(sleeps),
    total_wall_s: sum([...calls, ...sleeps]),
    call_count: calls.length,
    sleep_count: sleeps.length,
    by_subcommand: Object.fromEntries(bySubcommand),
    calls,
    sleeps,
  };
}

export function writeOldFiles(folder: string, calls: number): void {
  for (let file = 0; file < calls / CALLS_IN_A_TEST / TESTS_IN_A_FILE; file++) {
    const tests = Array.from({ length: TESTS_IN_A_FILE }, (_, index) => testOf(file * TESTS_IN_A_FILE + index, file));
    fs.writeFileSync(
      path.join(folder, `docker-test-profile-${file}.json`),
      JSON.stringify({ tests, summary: {} }, null, 2),
    );
  }
}
