/* global expect, it */
const { PassThrough } = require('node:stream');
const { text } = require('node:stream/consumers');
const { docker, labelled } = require('./engine.cjs');

it('runs', async () => {
  const output = new PassThrough();
  const [, container] = await docker.run(process.env.IMAGE, ['echo', 'hello'], output, labelled);
  expect(await text(output)).toBe('hello\r\n');
  await container.remove();
});

it('asks for what is not there', async () => {
  await expect(docker.getContainer(`${process.env.LABEL}-missing`).inspect()).rejects.toThrow('404');
});
