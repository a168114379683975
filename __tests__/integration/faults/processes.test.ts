import { describe, expect, test } from 'vitest';
import { callsOf } from '../../support/published.js';
import { lacks } from '../../support/tools.js';
import { isolatedNode } from './privileges.js';
import { marksOf, runScript, VERDICT, warningsOf } from './support.js';

/** The id of a call starts with the pid of the watcher that wrote it down. */
const WATCHER = String.raw`
watcher() { sed -n 's/.*"id":"\([0-9]*\):[0-9].*/\1/p' "$RUN_FOLDER/journal" | tail -n 1; }
kill_watcher() {
  killed=$(watcher); deaths=$((deaths + 1)); kill -KILL "$killed"
  until test "$(grep -c '"watcher-died"' "$RUN_FOLDER/journal")" = $deaths; do /bin/sleep 0.02; done
}
await_watcher() { until test "$(watcher)" != "$killed"; do docker --version >/dev/null; done; }
`;

/** As `tail -f /dev/null` in a `container:` job, it collects no orphan. */
const LAZY_INIT = `perl -e 'exit(system(@ARGV) >> 8)'`;

describe.skipIf(lacks('docker'))('a watcher that is killed', () => {
  test('is replaced, and the call that was running goes on', async () => {
    const script = `${WATCHER}
      docker events --filter label=mark=running >/dev/null & running=$!
      until grep -q 'mark=running' <(grep '"k":"exec"' "$RUN_FOLDER/journal"); do /bin/sleep 0.02; done
      kill_watcher; await_watcher; kill $running; call after`;
    const { exitCode, stderr, profile } = await runScript(script);
    expect({ exitCode, stderr }).toEqual({ exitCode: VERDICT, stderr: '' });
    expect([marksOf(profile), warningsOf(profile)]).toEqual([['running', 'after'], ['watcher-died']]);
    expect(callsOf(profile)[0]).toMatchObject({ unfinished: true, returncode: null });
  });

  test('again and again is given up, and docker still works', async () => {
    const script = `${WATCHER}call before; for _ in 1 2 3 4 5; do kill_watcher; await_watcher; done; kill_watcher; call after`;
    const { exitCode, profile } = await runScript(script);
    expect([exitCode, marksOf(profile)]).toEqual([VERDICT, ['before']]);
    expect(warningsOf(profile)).toEqual(['watcher-died', 'watcher-gone']);
  });
});

describe.skipIf(lacks('docker'))('under a PID 1 that never reaps', () => {
  test("calls leave no zombie, and an orphan's call has its end", async (context) => {
    const script = `
      zombies() { cat /proc/[0-9]*/stat 2>/dev/null | grep -c ') Z 1 ' || true; }
      for _ in 1 2 3 4 5; do call waited; done; test "$(zombies)" = 0
      ( (pause go; exec docker --version mark=orphan) & ); touch go
      until test "$(zombies)" = 1; do /bin/sleep 0.02; done; call last`;
    const { exitCode, profile } = await runScript(script, { node: isolatedNode(context, { init: LAZY_INIT }) });
    expect([exitCode, profile.summary.total_calls, warningsOf(profile)]).toEqual([VERDICT, 7, []]);
    expect(callsOf(profile).find(({ argv }) => argv.endsWith('orphan'))).toMatchObject({ returncode: 0 });
  });

  test('a suite that leaves zombies is still ended and reported', async (context) => {
    const { exitCode, profile } = await runScript('(true &); call only; kill -TERM $PPID; pause never', {
      node: isolatedNode(context, { init: LAZY_INIT }),
    });
    expect([exitCode, profile.run.signal, marksOf(profile)]).toEqual([143, 'SIGTERM', ['only']]);
  });
});
