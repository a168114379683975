// Puts the top findings on their lines in the pull request's diff.
import * as core from '@actions/core';
import { inert, savingText } from '../app/rendering.js';
import type { Report } from '../app/report.js';
import type { Checkout } from './checkout.js';

const ANNOTATED = 3;

export function annotate({ analysis }: Report, checkout: Checkout): void {
  for (const finding of analysis.findings.slice(0, ANNOTATED)) {
    const source = finding.location === null ? undefined : checkout.locate(finding.location);
    core.notice(inert(`${finding.evidence} ${finding.fix}`), {
      title: inert(`${savingText(finding)}: ${finding.title}`),
      file: source && inert(source.file),
      startLine: source?.line,
    });
  }
}
