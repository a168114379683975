import { groupBy } from '../../../model/collections.js';
import { pluralize, quote } from '../../../model/text.js';
import type { Patterns } from '../../patterns/index.js';
import type { Proposal } from '../finding.js';

/** What an engine usually runs without an emulator, beside its own architecture. */
const ALSO_NATIVE = new Map([
  ['amd64', '386'],
  ['arm64', 'arm'],
]);

export function emulation(patterns: Patterns): Proposal[] {
  const engine = patterns.run?.engine_arch;
  if (engine === undefined) return [];
  const foreign = patterns.containers.filter(
    ({ architecture = engine }) => architecture !== engine && architecture !== ALSO_NATIVE.get(engine),
  );
  return [...groupBy(foreign, ({ image }) => image)].map(([image, same]) => ({
    rule: 'emulation',
    title: `Use an image of ${quote(image)} that is built for ${quote(engine)}`,
    location: same[0].location,
    evidence: `${pluralize(same.length, 'container')} came from an image for ${quote(same[0].architecture ?? '')}, which this engine has to emulate.`,
    fix: "Build or pull it for the runner's platform and drop any `--platform`, or run this leg on a runner of the image's architecture.",
    stretches: same.flatMap((container) => patterns.findCreator(container) ?? []),
    size: { kind: 'not_sized' },
  }));
}
