import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { compose, inTill } from './shop.mjs';

before(() => compose('up', '--wait'));
after(() => compose('down', '--volumes'));

test('an apple has a price', () => {
  assert.equal(inTill('wget -qO- http://catalogue:8080/apple').stdout, '3\n');
});

test('an unknown article has none', () => {
  assert.match(inTill('wget -qO- http://catalogue:8080/plum').stderr, /404/);
});

test('the till cannot change its own program', () => {
  assert.match(inTill('touch /services/till.sh').stderr, /Read-only/);
});

test('an order gets a receipt', async () => {
  inTill('echo pear >/queue/1.order');
  const deadline = Date.now() + 30_000;
  while (inTill('test -e /queue/1.receipt').status !== 0 && Date.now() < deadline) await sleep(100);
  assert.equal(inTill('cat /queue/1.receipt').stdout, '5\n');
});
