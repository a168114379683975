// Writes by hand what BuildKit tells of a build.
import type { LineOf } from '../../../src/journal/schema.js';

type Build = LineOf<'buildkit-build'>;

/** A step's instruction, and its seconds or that it came from the cache. */
export type Step = [instruction: string, seconds: number | 'cached'];

/** A build of /repo/Dockerfile, which has one line for each step. They run one after the other from `start`. */
export function build(start: number, steps: readonly Step[], more: Partial<Build> = {}): Build {
  let end_ms = start * 1e3;
  const timed = steps.map(([instruction, seconds], index) => {
    const start_ms = end_ms;
    end_ms += seconds === 'cached' ? 0 : seconds * 1e3;
    const name = `[${index + 1}/${steps.length}] ${instruction}`;
    return { name, cached: seconds === 'cached', line: index + 1, times: [{ start_ms, end_ms }] };
  });
  const paths = { context: '/repo', dockerfile: '/repo/Dockerfile' };
  return {
    k: 'buildkit-build',
    start_ms: start * 1e3,
    end_ms,
    ...paths,
    images: [],
    build_args: {},
    steps: timed,
    ...more,
  };
}
