// Puts each test and fixture beside its baselines.
import { unique } from '../../model/collections.js';
import { addMeasures, type Measure, scaleMeasure } from './measures.js';

export interface Pair {
  after: Measure;
  /** The baseline in the middle, by cost. */
  before: Measure;
  samples: Measure[];
  presence: 'both' | 'added' | 'removed';
}

export function makePair(after: Measure, samples: Measure[], presence: Pair['presence']): Pair {
  const sorted = samples.toSorted((a, b) => a.cost - b.cost);
  return { after, before: sorted[sorted.length >> 1] ?? after, samples: sorted, presence };
}

function emptyMeasure({ name, kind }: Measure): Measure {
  return { ...addMeasures([], name), kind };
}

/** `baselines` are newest first. */
export function pairUp(current: Map<string, Measure>, baselines: readonly Map<string, Measure>[]): Pair[] {
  return unique([...current.keys(), ...(baselines[0]?.keys() ?? [])]).flatMap((key) => {
    const after = current.get(key);
    const known = baselines.flatMap((measures) => measures.get(key) ?? []);
    const [newest] = known;
    if (!after) return newest ? makePair(emptyMeasure(newest), known, 'removed') : [];
    if (!newest) return makePair(after, [emptyMeasure(after)], 'added');
    // A test that failed on one side only did other work there.
    const alike = known.filter(({ outcome }) => !outcome || !after.outcome || outcome === after.outcome);
    // How often a fixture is set up depends on the number of files and on the workers' luck.
    const samples = alike.map((sample) => scaleMeasure(sample, after.setUps));
    return samples.length > 0 ? makePair(after, samples, 'both') : [];
  });
}
