// Whether the findings keep their promise: each suite against the same tests after following the advice.
import type { Measurement } from '../measurement.js';
import { judgeMedianError, judgeSuite, type Profiles, type Verdict } from './judge.js';
import { profileForm } from './profile-form.js';
import { type Suite, SUITES } from './table.js';

const DEFAULT_ROUNDS = 3;

/** `SAVINGS_ROUNDS=1` gives a quick look while a suite or a rule is being written. */
function readRounds(): number {
  const text = process.env.SAVINGS_ROUNDS ?? String(DEFAULT_ROUNDS);
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`SAVINGS_ROUNDS is "${text}": give a whole number from 1.`);
  return Number(text);
}

/** The forms take turns, so that drift favours neither. The medians leave out a first round with cold caches. */
async function measureSuite(suite: Suite): Promise<Verdict> {
  const profiles: Profiles = { before: [], after: [] };
  for (let left = readRounds(); left > 0; left--) {
    profiles.before.push(await profileForm(suite, 'before'));
    profiles.after.push(await profileForm(suite, 'after'));
  }
  return judgeSuite(suite, profiles);
}

/** Needs an engine with compose and the image of scripts/with-engine.sh. */
export async function measureSavings(): Promise<Measurement[]> {
  const verdicts = [];
  for (const suite of SUITES) verdicts.push(await measureSuite(suite));
  return [...verdicts.flatMap(({ rows }) => rows), judgeMedianError(verdicts)];
}

/** Each suite as a benchmark of its own, named `savings:NAME`. */
export const SAVINGS_PARTS = Object.fromEntries(
  SUITES.map((suite) => [`savings:${suite.name}`, async () => (await measureSuite(suite)).rows]),
);
