import { groupBy } from '../../model/collections.js';
import { counted, quoted } from '../../model/text.js';
import type { Evidence } from './evidence.js';
import type { Proposal } from './finding.js';

/** What an engine usually runs without an emulator, beside its own architecture. */
const ALSO_NATIVE = new Map([
  ['amd64', '386'],
  ['arm64', 'arm'],
]);

export function emulation(evidence: Evidence): Proposal[] {
  const engine = evidence.run?.engine_arch;
  if (engine === undefined) return [];
  const foreign = evidence.containers.filter(
    ({ architecture = engine }) => architecture !== engine && architecture !== ALSO_NATIVE.get(engine),
  );
  return [...groupBy(foreign, ({ image }) => image)].map(([image, same]) => ({
    rule: 'emulation',
    title: `Use an image of ${quoted(image)} that is built for ${quoted(engine)}`,
    location: same[0].location,
    evidence: `${counted(same.length, 'container')} came from an image for ${quoted(same[0].architecture ?? '')}, which this engine has to emulate.`,
    fix: "Build or pull it for the runner's platform and drop any `--platform`, or run this leg on a runner of the image's architecture.",
    stretches: same.flatMap((container) => evidence.makerOf(container) ?? []),
    size: { kind: 'not_sized' },
  }));
}
