// What one hooked process was doing at each instant: a test, a fixture or collection.
import { groupBy, memoize } from '../model/collections.js';
import { type Interval, IntervalIndex, listEdges, roundToMicro } from '../model/intervals.js';
import type { Entry, Outcome } from '../model/profile.js';
import type { Launch } from '../model/retries.js';
import { findRunner, qualifyName } from '../runners/index.js';
import type { TestRunner } from '../runners/runner.js';
import type { Entries, EntryHead, Owner } from './entries.js';
import type { Journal } from './journal.js';
import type { OpenSpan } from './stages.js';

/** A shorter stretch between two fixtures is the runner's bookkeeping, and joins the span before it. */
const SHORTEST_SPAN_S = 0.001;

export class ProcessSpans {
  private readonly index: IntervalIndex<OpenSpan>;
  private readonly runner: TestRunner | undefined;
  /** The spans of one fixture, and the cases of one test, share one location. */
  private readonly locate = memoize((place: string | undefined) => this.journal.locate(place));
  private readonly shorten = memoize((file: string | undefined) => this.journal.path(file));

  constructor(
    private readonly ranBy: Pick<Entry, 'worker' | 'runner' | 'process'>,
    private readonly launchAt: (time: number) => (Launch & { variant: string | undefined }) | undefined,
    private readonly spans: readonly OpenSpan[],
    /** The lanes of concurrent tests, by attempt. The first lane is the process's own, and is not listed. */
    private readonly lanes: ReadonlyMap<string | undefined, number>,
    private readonly journal: Journal,
    private readonly entries: Entries,
  ) {
    this.index = new IntervalIndex(spans);
    this.runner = findRunner(ranBy.runner);
  }

  /** More than one when tests run concurrently. */
  runningAt(time: number): Owner[] {
    // The innermost span comes first.
    const open = this.index.at(time).filter((span) => span.kind !== 'file');
    const leftOver = this.runner?.tearsDownLate ? open[0] : undefined;
    const innermost = open.find((span) => !isFunctionFixture(span)) ?? leftOver;
    if (!innermost) return [];
    if (innermost.kind !== 'test') {
      const fixture = innermost.kind === 'fixture' ? innermost.name : undefined;
      return [{ entry: this.sharedEntry(innermost), phase: innermost.phase, fixture, until: innermost.end }];
    }
    if (open.length === 1) return [this.describeOwner(innermost)];
    const parents = new Set(open.map(({ parent }) => parent));
    const tests = open.filter((span) => span.kind === 'test' && !parents.has(span.attempt));
    const fixtures = open.filter(isFunctionFixture);
    const attempts = [...groupBy(tests, ({ attempt }) => attempt).values()];
    return attempts.map(([span]) => {
      const hook = fixtures.find(({ within }) => attempts.length === 1 || within === span.attempt);
      return this.describeOwner(span, hook);
    });
  }

  /** Never guesses between two tests: unless `within` names one, their file takes it. */
  ownerAt(time: number, within: string | undefined): Owner | undefined {
    const running = this.runningAt(time);
    const [first, second] = running;
    if (first && !second) return first;
    const named = running.find(({ entry }) => within !== undefined && entry === this.entries.find(within));
    if (named) return named;
    const file = this.journal.path(first?.entry.file ?? this.index.at(time).find(({ kind }) => kind === 'file')?.file);
    if (file === undefined) return undefined;
    return { entry: this.getShared({ name: file, role: 'file', file, ...this.ranBy }), among: running };
  }

  /** Gives each entry the stretches in which its own code ran. */
  fillSpans(): void {
    let start = Infinity;
    for (const { time: end } of listEdges(this.spans)) {
      if (start < end) for (const owner of this.runningAt((start + end) / 2)) this.addSpan(owner, { start, end });
      start = end;
    }
    for (const span of this.spans) {
      const isShared = span.kind === 'collection' || (span.kind === 'fixture' && !isFunctionFixture(span));
      if (isShared && this.wasCutOff(span)) this.sharedEntry(span).outcome = 'unfinished';
      // A test too short for the clock to see is still a test.
      if (span.kind === 'test') this.testEntry(span).spans ??= [this.journal.timing({ ...span, end: span.start })];
    }
  }

  /** `hook` is the function fixture that has a span of its own within the test's. */
  private describeOwner(test: OpenSpan, hook?: OpenSpan): Owner {
    const fixture = hook ?? test.fixture;
    return {
      entry: this.testEntry(test),
      phase: hook?.phase ?? test.phase,
      fixture: fixture?.name,
      fixturePlace: fixture?.location,
      until: test.until ?? test.end,
    };
  }

  private wasCutOff(span: OpenSpan): boolean {
    const end = this.journal.findEnd(span.id);
    // Collection also has no end when pytest gives up early, as on a wrong option.
    return this.journal.wasInterrupted(span) || (end ? (end.code ?? 0) < 0 : span.kind !== 'collection');
  }

  private addSpan({ entry, phase, fixture, fixturePlace }: Owner, interval: Interval): void {
    const timing = this.journal.timing(interval);
    const spans = (entry.spans ??= []);
    const last = spans.at(-1);
    const follows = last && last.phase === phase && timing.start_s - (last.start_s + last.duration_s) < 2e-6;
    const isBookkeeping = fixture === undefined && timing.duration_s < SHORTEST_SPAN_S;
    if (follows && (last.fixture === fixture || isBookkeeping)) {
      last.duration_s = roundToMicro(last.duration_s + timing.duration_s);
    } else spans.push({ phase, fixture, location: this.locate(fixturePlace), ...timing });
  }

  private testEntry(span: OpenSpan): Entry {
    const attempt = span.attempt ?? span.id;
    const known = this.entries.find(attempt);
    if (known) return known;
    const head = this.describeEntry(span, 'test', this.findOutcome(attempt, span));
    const launch = this.launchAt(span.t);
    head.variant = [launch?.variant, span.variant].filter(Boolean).join(', ') || undefined;
    head.provenance = { launch, series: span.series ?? attempt };
    return this.entries.get(attempt, head);
  }

  private findOutcome(attempt: string, first: OpenSpan): Outcome | undefined {
    const end = this.journal.findEnd(attempt);
    return !end || this.journal.wasInterrupted({ start: first.t, end: end.t }) ? 'unfinished' : end.outcome;
  }

  private sharedEntry(span: OpenSpan): Entry {
    const role = span.kind === 'fixture' ? 'fixture' : 'collection';
    return this.getShared({ ...this.describeEntry(span, role), scope: span.scope });
  }

  /** A worker has one entry for what each of its processes does again, and that entry then names no process. */
  private getShared({ process, ...head }: EntryHead): Entry {
    const entry = this.entries.get(JSON.stringify({ ...head, scope: undefined }), { ...head, process });
    if (entry.process !== process) entry.process = undefined;
    return entry;
  }

  private describeEntry(span: OpenSpan, role: Entry['role'], outcome?: Outcome): EntryHead {
    const { worker, runner, process } = this.ranBy;
    const file = this.shorten(span.file);
    const lane = this.lanes.get(span.attempt);
    return {
      name: qualifyName(span.name, file, this.runner),
      file,
      location: this.locate(span.location),
      worker: lane ? `${worker ?? ''}.${lane}` : worker,
      runner,
      process,
      role,
      outcome,
    };
  }
}

function isFunctionFixture(span: OpenSpan): boolean {
  return span.kind === 'fixture' && span.scope === 'function';
}
