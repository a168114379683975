// Puts the top findings on their lines in the pull request's diff.
import * as core from '@actions/core';
import { inert, savingText } from '../app/rendering.js';
import type { Report } from '../app/report.js';
import { sourceLineOf } from './runner.js';

const ANNOTATED = 3;

export function annotate({ analysis }: Report, workingDirectory: string): void {
  for (const finding of analysis.findings.slice(0, ANNOTATED)) {
    const source = finding.location === null ? undefined : sourceLineOf(finding.location, workingDirectory);
    core.notice(inert(`${finding.evidence} ${finding.fix}`), {
      title: inert(`${savingText(finding)}: ${finding.title}`),
      file: source && inert(source.file),
      startLine: source?.line,
    });
  }
}
