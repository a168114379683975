// The kinds of activity. Masking, merging, totals, lanes, the trace and the page all loop over this table. A field that
// is published is described with its schema, in `formats/activity-schemas.ts`.
import type { Location } from './location.js';
import type { Phase } from './profile.js';

interface CommonFields {
  duration_s: number;
  /** A legacy file does not have it. */
  start_s?: number;
  phase?: Phase;
  fixture?: string;
  caller?: Location;
  origin?: Location;
  unfinished?: boolean;
  seen_by?: string[];
  id?: number;
  parent?: number;
  /** Nobody waited for it, so it adds no time. */
  stream?: boolean;
  /** Equal, also between runs and files, only for starts or builds with equal options. It is not published. */
  options?: string;
  /** What its file said for the fields that its importer has filled in. This is what gets published again. */
  asWritten?: object;
}

export interface Call extends CommonFields {
  kind: 'call';
  argv: string;
  operation: string;
  returncode: number | null;
  status?: number;
  follows?: boolean;
  image?: string;
  targets?: string[];
  options_id?: number;
  grace_s?: number;
  detached?: boolean;
  inferred?: boolean;
  line_inferred?: boolean;
  job_step?: string;
}

export type Loop = 'waiting' | 'counting';

export interface Sleep extends CommonFields {
  kind: 'sleep';
  polling?: boolean;
  requested_s?: number;
  package?: string;
  about_time?: boolean;
  loop?: Loop;
  tries?: number;
  job_step?: string;
}

interface Pull extends CommonFields {
  kind: 'pull';
  image: string;
}

interface ImageBuild extends CommonFields {
  kind: 'build';
  image?: string;
  service?: string;
  context_bytes?: number;
  base_images?: string[];
}

interface BuildStep extends CommonFields {
  kind: 'build-step';
  name: string;
  cached: boolean;
}

export interface Requests extends CommonFields {
  kind: 'requests';
  service?: string;
  container?: string;
  count?: number;
  failure?: number;
}

interface Idle extends CommonFields {
  kind: 'idle';
}

type AnyActivity = Call | Sleep | Pull | ImageBuild | BuildStep | Requests | Idle;
export type KindName = AnyActivity['kind'];

/** Something that an entry spent time on. */
export type Activity<K extends KindName = KindName> = Extract<AnyActivity, { kind: K }>;

/** How the page draws a span. */
export interface Look {
  /** Its line in the legend. */
  label: string;
  colours: [light: string, dark: string];
  pattern?: 'hatched' | 'outlined';
  /** What its spans are, unless they are activities. */
  holds?: 'test' | 'fixture' | 'container' | 'stage' | 'program';
}

interface Kind<A> {
  /** Each entry says whether it was measured. For other kinds, the run says. */
  isPerEntry?: boolean;
  look: Look;
  /** A word or two, for a narrow bar or a row of totals. */
  name(activity: A): string;
  /** All that is known of what it did, if that is more than its name. */
  detail?(activity: A): string;
  /** How it went wrong, if it did. */
  failure?(activity: A): string | undefined;
}

export const KINDS: { [K in KindName]: Kind<Activity<K>> } = {
  call: {
    isPerEntry: true,
    look: { label: 'Other call', colours: ['#b9c2cc', '#545d68'] },
    name: ({ operation }) => operation,
    detail: ({ argv }) => argv,
    failure: ({ status = 0, returncode }) => {
      if (status >= 400) return `HTTP ${status}`;
      if (!returncode) return undefined;
      return returncode < 0 ? `signal ${-returncode}` : `exit ${returncode}`;
    },
  },
  sleep: {
    isPerEntry: true,
    look: { label: 'Sleep', colours: ['#fcefb4', '#453608'], pattern: 'hatched' },
    name: () => 'sleep',
  },
  pull: {
    look: { label: 'Pull', colours: ['#f5c2e7', '#8a2b6e'] },
    name: ({ image }) => `pull ${image}`,
  },
  build: {
    look: { label: 'Build', colours: ['#d2b8ff', '#6540b5'] },
    name: ({ image, service }) => `build ${service ?? image ?? ''}`.trim(),
  },
  'build-step': {
    look: { label: 'Build step', colours: ['#e9dcff', '#43297a'], pattern: 'outlined' },
    name: ({ name }) => name,
  },
  requests: {
    look: { label: 'Waiting for answers', colours: ['#c9f0f0', '#0f4a4f'], pattern: 'hatched' },
    name: ({ service }) => (service === undefined ? 'HTTP requests' : `requests to ${service}`),
  },
  idle: {
    look: { label: 'Idle', colours: ['#f3f4f6', '#1b2028'], pattern: 'hatched' },
    name: () => 'idle',
  },
};

export const KIND_NAMES = Object.keys(KINDS) as KindName[];
export const PER_ENTRY_KINDS = KIND_NAMES.filter((kind) => KINDS[kind].isPerEntry);

/** Its row of the table. The row's functions are only for activities of that kind. */
export function kindOf({ kind }: Activity): Kind<Activity> {
  return KINDS[kind];
}

/** Makes a record with a value for each kind. */
export function byKind<T>(make: (kind: KindName) => T): Record<KindName, T> {
  const record = {} as Record<KindName, T>;
  for (const kind of KIND_NAMES) record[kind] = make(kind);
  return record;
}

export function hasFailed(activity: Activity): boolean {
  return kindOf(activity).failure?.(activity) !== undefined;
}

export function waitedSeconds({ stream, duration_s }: Activity): number {
  return stream ? 0 : duration_s;
}
