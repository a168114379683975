// Leaves out what a team has said is by design.
import picomatch from 'picomatch';
import { parseIgnoreLine } from '../../model/finding.js';
import { findTestFile } from '../../model/profile.js';
import type { Proposal } from './finding.js';

/** A glob matches a proposal's place, its helper's or its service's, or else the files of all its tests. */
export function makeIgnorer(lines: readonly string[]): (proposal: Proposal) => boolean {
  const entries = lines.map(parseIgnoreLine).map(({ rule, glob }) => {
    const folder = glob?.replace(/\/+$/, '');
    return { rule, isMatch: folder ? picomatch([folder, `${folder}/**`], { dot: true }) : undefined };
  });
  return ({ rule, location, related, cuts }) =>
    entries.some(({ rule: wanted, isMatch }) => {
      if (wanted !== rule || !isMatch) return wanted === rule;
      // One test's line does not speak for the other tests that use the same helper.
      const places = [location, ...related.flatMap((line) => (line.role === 'test' ? [] : line.location))];
      const files = cuts.map(({ entry, activity }) => [findTestFile(entry), activity?.origin?.path]);
      const matches = (path: string | undefined): boolean => path !== undefined && isMatch(path);
      return (
        places.some((place) => matches(place?.path)) || (files.length > 0 && files.every((own) => own.some(matches)))
      );
    });
}
