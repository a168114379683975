// The builds that an SDK asked of the classic builder, whose steps the relay saw go by.
import { posix } from 'node:path';
import { groupBy } from '../../model/collections.js';
import { parseLocation } from '../../model/location.js';
import type { OwnedCall } from '../calls.js';
import { normaliseInstruction } from './dockerfile.js';
import type { BuildContext, FoundBuild } from './found.js';

/**
 * The context comes as an archive, so its folder is not known. We look from the caller's folder up to the root of the
 * repository, for a file that has the very instructions that the builder named.
 */
function findDockerfile({ observed }: OwnedCall, file: string, names: readonly string[], context: BuildContext) {
  const { journal, readDockerfile } = context;
  const folders: string[] = [];
  let path = parseLocation(observed.site.caller)?.path ?? '';
  for (; journal.path(path) !== path && path !== '/'; path = posix.dirname(path)) folders.push(posix.dirname(path));
  return [...folders, journal.root]
    .map((folder) => posix.join(folder, file))
    .find((candidate) => {
      const instructions = readDockerfile(candidate);
      // The builder adds a step for each label that the request gives.
      return names.every(
        (name, index) => instructions[index]?.text === name || (index > 0 && name.startsWith('LABEL ')),
      );
    });
}

export function findStreamedBuilds(calls: readonly OwnedCall[], context: BuildContext): FoundBuild[] {
  const progress = groupBy(context.journal.all('build-progress'), ({ call }) => call);
  return calls.flatMap((owned) => {
    const lines = progress.get(owned.observed.line.id);
    if (!lines) return [];
    const { context_bytes, dockerfile: file = 'Dockerfile' } = lines.find(({ step }) => step === undefined) ?? {};
    const begun = lines
      .flatMap(({ step = 0, t, name }) => (name === undefined ? [] : { step, t, name: normaliseInstruction(name) }))
      .sort((a, b) => a.step - b.step);
    const names = begun.map(({ name }) => name);
    const dockerfile = findDockerfile(owned, file, names, context);
    const steps = begun.map(({ step, t, name }, index) => {
      const instruction = context.readDockerfile(dockerfile)[index];
      return {
        name,
        cached: lines.some((line) => line.step === step && line.cached),
        time: { start: t, end: begun[index + 1]?.t ?? owned.end },
        dockerfile,
        line: instruction?.text === name ? instruction.line : undefined,
        unfinished: index === begun.length - 1 && owned.call.unfinished,
      };
    });
    const { image, unfinished } = owned.call;
    return { owned, start: owned.start, end: owned.end, image, context_bytes, unfinished, steps };
  });
}
