/* global expect, it */
const { docker, startBox } = require('./engine.cjs');

it('follows', async () => {
  const box = await startBox();
  const events = await docker.getEvents({ filters: { container: [box.id] } });
  const logs = await box.logs({ follow: true, stdout: true });
  const attached = await box.attach({ stream: true, stdout: true });
  const exited = box.wait();
  await new Promise((resolve) => setTimeout(resolve, 300));
  await box.kill();
  expect((await exited).StatusCode).toBe(137);
  for (const stream of [events, logs, attached]) stream.destroy();
  await box.remove();
});
