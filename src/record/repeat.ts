// Work that is done again and again while the suite runs.

/** Waking a process costs more than most of this work does, so all of it is timed by one beat. */
const BEAT_MS = 100;
/** The pause of all that looks for something rare, such as a build or another engine. */
const LOOK_MS = 500;

/** Calls `work` about every `pauseMs()`, without keeping the process alive. Returns what stops that. */
export function repeat(work: () => void, pauseMs = () => LOOK_MS): () => void {
  let timer: NodeJS.Timeout;
  const wait = (): void => {
    const time = performance.now();
    const pause = pauseMs();
    const beat = pause < LOOK_MS ? BEAT_MS : LOOK_MS;
    const next = Math.round((time + pause) / beat) * beat;
    timer = setTimeout(() => {
      wait();
      work();
    }, next - time).unref();
  };
  wait();
  return () => clearTimeout(timer);
}
