/** What the users' pytest plugin writes for one test that made these docker calls, of a second each. */
export function pluginFile(name: string, ...commands: string[]): string {
  const calls = commands.map((argv) => ({ type: 'docker', argv, duration_s: 1, returncode: 0 }));
  return JSON.stringify({ tests: [{ name, calls, sleeps: [] }] }, null, 2);
}
