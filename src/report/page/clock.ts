// Moments of the run, as a stopwatch shows them. A duration is rounded, but a start must tell neighbours apart.
import { TICKS_PER_SECOND } from './data.js';

/** `2.5 s`, `1:30`, `2:01:30`, with as many decimals as `step` seconds need. */
export function markText(exact: number, step: number): string {
  const digits = Math.max(0, Math.ceil(-Math.log10(step)));
  const seconds = Number(exact.toFixed(digits));
  const minutes = Math.floor(seconds / 60);
  const rest = (seconds - 60 * minutes).toFixed(digits);
  if (minutes <= 0) return `${seconds.toFixed(digits)} s`;
  const larger = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;
  return `${larger}:${rest.padStart(digits > 0 ? digits + 3 : 2, '0')}`;
}

/** To the millisecond, unless a coarser `step` in ticks is given. */
export function startText(ticks: number, step = 0): string {
  return ticks === 0 ? '0 s' : markText(ticks / TICKS_PER_SECOND, Math.max(0.001, step / TICKS_PER_SECOND));
}
