// Advice looks for the first step that missed the cache, so the published order and flags have to be right.
import { describe, expect, it } from 'vitest';
import type { LineOf } from '../../../src/journal/schema.js';
import { command, event, finished, type Lines, publishJournal, started } from '../support/journals.js';

type Step = LineOf<'buildkit-build'>['steps'][number];

function publishSteps(lines: Lines, dockerfile?: string) {
  const run = [started(['cli', 'events']), command('docker build -t app .', 10, 20, { cwd: '/repo' }), finished(30)];
  return publishJournal([run, lines], { readSource: () => dockerfile }).builds?.[0]?.steps ?? [];
}

function built(...steps: Step[]): Lines {
  return { k: 'buildkit-build', start_ms: 10_000, end_ms: 20_000, images: ['app'], build_args: {}, steps };
}

function step(name: string, start: number, end: number, more: Partial<Step> = {}): Step {
  return { name, cached: false, times: [{ start_ms: start * 1e3, end_ms: end * 1e3 }], ...more };
}

describe("BuildKit's steps", () => {
  it('come after those that they build on, although cached ones are marked backwards', () => {
    const steps = publishSteps(
      built(
        step('[app 3/4] COPY --from=tools /a /a', 12, 12, { cached: true, inputs: [2, 3] }),
        step('[app 4/4] RUN make', 13, 16, { inputs: [0] }),
        step('[app 2/4] WORKDIR /app', 12.001, 12.001, { cached: true }),
        step('[tools 2/2] RUN fetch', 12.002, 12.002, { cached: true }),
      ),
    );
    expect(steps).toMatchObject([
      { name: 'WORKDIR /app', cached: true },
      { name: 'RUN fetch', cached: true },
      { name: 'COPY --from=tools /a /a', cached: true },
      { name: 'RUN make', cached: false, duration_s: 3 },
    ]);
  });

  it('survive inputs that form a circle or are missing', () => {
    const steps = [step('[1/2] RUN a', 11, 12, { inputs: [1, 9] }), step('[2/2] RUN b', 12, 13, { inputs: [0] })];
    expect(publishSteps(built(...steps))).toHaveLength(2);
  });

  it.for([true, false])('have a FROM that is cached unless it fetched layers: %s', (transferred) => {
    expect(publishSteps(built(step('[1/1] FROM base', 11, 12, { transferred })))).toMatchObject([
      { cached: !transferred },
    ]);
  });

  it('have their secrets masked', () => {
    const steps = publishSteps(built(step('[2/2] RUN curl https://me:opensesame@host/a', 11, 12)));
    expect(steps.map(({ name }) => name)).toEqual(['RUN curl https://me:***@host/a']);
  });
});

describe("the classic builder's steps", () => {
  it('keep a cached step after the earlier stage that ran', () => {
    const layers = [
      { id: 'sha256:copy', created_by: '/bin/sh -c #(nop) COPY file:0 in /a', created_ms: 1000 },
      { id: 'sha256:base', created_by: '', created_ms: 0 },
    ];
    const steps = publishSteps(
      [
        event('create', 'step', 11, { image: 'sha256:base' }),
        { k: 'step-container', id: 'id-step', command: ['/bin/sh', '-c', 'make'] },
        event('destroy', 'step', 14, { image: 'sha256:base' }),
        { k: 'classic-image', t: 20, image: 'app:latest', layers },
      ],
      'FROM base AS tools\nRUN make\nFROM base\nCOPY --from=tools /a /a\n',
    );
    expect(steps).toMatchObject([
      { location: 'Dockerfile:2', cached: false, duration_s: 3 },
      { location: 'Dockerfile:4', cached: true },
    ]);
  });
});
