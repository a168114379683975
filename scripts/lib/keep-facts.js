// Copies a profile from stdin to stdout without the numbers that readers derive again, one record a line.
import { readFileSync } from 'node:fs';

const DERIVED = /^(?:summary|findings|by_subcommand|phases|fixtures|total_\w+|\w+_count)$/;

const facts = JSON.stringify(JSON.parse(readFileSync(0, 'utf8')), (key, value) =>
  DERIVED.test(key) ? undefined : value,
);
console.log(facts.replace(/\{"(?:name|type|id)":/g, '\n$&'));
