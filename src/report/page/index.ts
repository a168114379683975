// `docker-test-profile.html`: one file that makes no request. Without its script it still has the findings and tables.
import type { Analysis } from '../../analysis/analysis.js';
import { costOf, elapsedOf, totalsOf } from '../../analysis/totals.js';
import { largest } from '../../model/collections.js';
import { counted, grouped, listed } from '../../model/text.js';
import { code, type Linker, table } from '../document.js';
import { againstBaseline } from '../sections/baseline.js';
import { seconds, waitingColumns } from '../sections/cells.js';
import { containers, files, fixtures } from '../sections/details.js';
import { findingLines, findingsTotal } from '../sections/findings.js';
import { headline } from '../sections/headline.js';
import { operations } from '../sections/operations.js';
import { notes, warnings } from '../sections/problems.js';
import { slowestCalls } from '../sections/slowest.js';
import { titleOf } from '../summary.js';
import { Html, safe } from './blocks.js';
import { entryNote, FINDINGS_ON_PAGE, inlineJson, packPage } from './pack.js';

export interface PageAssets {
  script: string;
  /** Its SHA-256 in base64. The page's policy lets no other script run. */
  scriptHash: string;
  style: string;
}

const TESTS_WITHOUT_SCRIPT = 300;

const TIMELINE = `<noscript><p class="muted">The timeline needs JavaScript.</p></noscript>
<div id="timeline" hidden>
<div class="toolbar">
<input id="search" type="search" placeholder="Search tests, commands and files" aria-label="Search the timeline">
<output id="matches" for="search"></output>
<span class="buttons"><button id="zoom-in" aria-label="Zoom in">+</button><button id="zoom-out" aria-label="Zoom out">−</button><button id="zoom-reset">Show all</button></span>
<output id="range" aria-label="Visible range"></output>
</div>
<div id="viewport"><canvas id="canvas" tabindex="0" role="application" aria-label="Timeline" aria-describedby="keys"></canvas></div>
<div id="details" aria-live="polite"></div>
<ul id="legend"></ul>
<p id="keys" class="muted">Drag to pan, Ctrl and scroll to zoom, double-click a span to fill the view. Keys: arrows choose a span, Shift and arrows pan, + and − zoom, Enter zooms to the span, 0 shows all.</p>
</div>`;

const NO_TIMELINE =
  '<p class="muted">There is no timeline: these files have durations but no start times. Let the action run the suite, with <code>run</code>, to get one.</p>';

function findingsSection(analysis: Analysis, html: Html): string {
  const { findings } = analysis;
  if (findings.length === 0) return '';
  const items = findings
    .slice(0, FINDINGS_ON_PAGE)
    .map((finding) => `<li><div>${html.lines(findingLines(finding))}</div></li>`);
  const more =
    findings.length > FINDINGS_ON_PAGE
      ? `<p>The profile has ${counted(findings.length - FINDINGS_ON_PAGE, 'more finding')}.</p>`
      : '';
  return `<h2>What to change</h2><ol id="findings">${items.join('\n')}</ol>${more}<div class="muted">${html.blocks(findingsTotal(analysis))}</div>`;
}

function testsSection({ entries }: Analysis, html: Html): string {
  if (entries.length === 0) return '';
  const rows = largest(entries, TESTS_WITHOUT_SCRIPT, costOf).map((entry) => ({
    entry,
    entries: [entry],
    totals: totalsOf([entry]),
  }));
  const plain = table(rows, [
    { title: 'Test', cell: ({ entry }) => code(entry.name) },
    { title: 'Result', cell: ({ entry }) => entryNote(entry) },
    { title: 'Elapsed', numeric: true, cell: ({ entry }) => (entry.spans ? seconds(elapsedOf(entry)) : '') },
    ...waitingColumns<(typeof rows)[number]>(),
  ]);
  const cut =
    entries.length > rows.length
      ? `<p class="muted">These are the slowest ${rows.length} of ${grouped(entries.length)}.</p>`
      : '';
  return `<h2>Tests</h2><div id="tests">${html.blocks(plain)}${cut}</div>`;
}

export function* renderPage(analysis: Analysis, assets: PageAssets, link: Linker | undefined): Generator<string> {
  const html = new Html(link);
  const { data, leftOut } = packPage(analysis);
  const { problems } = analysis.profile;
  const policy = `default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-${assets.scriptHash}'`;
  yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<link rel="icon" href="data:,">
<title>${safe(titleOf(analysis))}</title>
<style>${assets.style}</style>
</head>
<body>
<main>
<header><h1>${safe(titleOf(analysis))}</h1><button id="theme" hidden></button></header>
<section id="headline">${html.blocks([...headline(analysis), ...warnings(problems)])}</section>
${findingsSection(analysis, html)}
<h2 id="timeline-heading">Timeline</h2>
${data.lanes.length > 0 ? TIMELINE : analysis.breakdown ? '<p class="muted">There is no timeline: nothing with a start time was recorded.</p>' : NO_TIMELINE}
${leftOut.length > 0 ? `<p class="warning">To stay small, this page left out ${safe(listed(leftOut))}. The totals count them, and docker-test-profile.json has them.</p>` : ''}
${html.blocks(againstBaseline(analysis.run?.baseline))}
${testsSection(analysis, html)}
${html.blocks([...operations(analysis), ...slowestCalls(analysis), ...fixtures(analysis), ...files(analysis), ...containers(analysis), ...notes(problems)])}
</main>
<script type="application/json" id="data">`;
  yield inlineJson(data);
  yield `</script>\n<script>${assets.script}</script>\n</body>\n</html>\n`;
}
