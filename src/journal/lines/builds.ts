// The lines that tell of builds.
import * as v from 'valibot';
import { line, maybe, number, text } from './fields.js';

export const BUILD_LINES = [
  // From BuildKit's history. Times that end in `_ms` are the builder's own, in milliseconds since 1970.
  line('buildkit-build', {
    start_ms: number,
    end_ms: maybe(number),
    images: v.array(text),
    project: maybe(text),
    service: maybe(text),
    target: maybe(text),
    build_args: v.record(text, text),
    /** The digest of the image that it gave. A build that skips the cache also has a fingerprint of its inputs. */
    digest: maybe(text),
    inputs: maybe(text),
    /** The paths that the client had. Only buildx notes them. */
    context: maybe(text),
    dockerfile: maybe(text),
    /** The Dockerfile's text. It and each step's `line` are known only for a build that succeeded. */
    source: maybe(text),
    context_bytes: maybe(number),
    steps: v.array(
      v.object({
        name: text,
        cached: v.boolean(),
        /** The steps that it builds on, by their index in this list. */
        inputs: maybe(v.array(number)),
        /** It fetched or sent something, and did not only look up an image's name. */
        transferred: maybe(v.boolean()),
        line: maybe(number),
        /** BuildKit may work on a step more than once, as when it resolves an image and later pulls it. */
        times: v.array(v.object({ start_ms: number, end_ms: maybe(number) })),
      }),
    ),
  }),
  // From the engine, about the classic builder: a step's container, and an image's own layers, newest first.
  line('step-container', { id: text, command: v.array(text) }),
  line('classic-image', {
    t: number,
    image: text,
    layers: v.array(v.object({ id: text, created_by: text, created_ms: number })),
  }),
  // What the compose call with the id `call` can build, from its configuration.
  line('compose-builds', {
    call: text,
    builds: v.array(v.object({ service: text, image: text, dockerfile: maybe(text), target: maybe(text) })),
  }),
  // From the relay: the `/build` request with the id `call` was sent, began a step, or found that step in the cache.
  line('build-progress', {
    call: text,
    t: number,
    context_bytes: maybe(number),
    dockerfile: maybe(text),
    step: maybe(number),
    name: maybe(text),
    cached: maybe(v.boolean()),
  }),
] as const;
