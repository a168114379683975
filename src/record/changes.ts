// Says what we did to the suite's environment, for the reader who wonders whether we made the suite fail.
import { note, SUITE_CHANGES } from '../model/problems.js';
import type { Problem } from '../model/profile.js';
import { listed, quoted } from '../model/text.js';
import type { Placement } from './placement.js';

export function describeChanges(
  shimmed: string[],
  placements: readonly Placement[],
  isRelayed: boolean,
): Problem | undefined {
  const namesWith = (isInherited: boolean): string[] =>
    placements
      .filter(({ variable }) => (variable.reach !== 'programs') === isInherited)
      .map(({ variable }) => quoted(variable.name));
  const [inherited, late] = [namesWith(true), namesWith(false)];
  const changes = [
    shimmed.length > 0 && `put shims for ${listed(shimmed.toSorted().map(quoted))} first on \`PATH\``,
    inherited.length > 0 && `set or added to ${listed(inherited)} for the whole suite`,
    late.length > 0 && `added to ${listed(late)} only as a program that needs it started`,
    isRelayed && "passed SDK requests through a relay to the engine's socket",
  ].filter((change) => change !== false);
  if (changes.length === 0) return undefined;

  const pronoun = inherited.length > 1 ? 'one of them' : 'it';
  const sentences = [
    `The profiler ${changes.join('; ')}.`,
    inherited.length > 0 &&
      `If a script that the command does not lead to by name tests ${listed(inherited, 'or')} or gives ${pronoun} a ` +
        'default (`?=`, `:-`, `--env-file`), it finds ours there.',
    "To rule the profiler out, run the step with `record: none` and `profile-env: ''`.",
  ];
  return note(SUITE_CHANGES, sentences.filter(Boolean).join(' '));
}
