// The markup that the script brings to life. It stays hidden until the script has run.
import { LONGEST_SEARCH } from './address.js';

export const SEARCH_BAR = `<div id="search-bar" role="search" hidden>
<input id="search" type="search" maxlength="${LONGEST_SEARCH}" autocomplete="off" autocapitalize="off" spellcheck="false" placeholder="Search tests, commands, files, ids" aria-label="Search the timeline and the tests" aria-keyshortcuts="/">
<output id="matches" for="search"></output>
<span id="steps" class="buttons" hidden><button id="previous" aria-label="Previous highlighted span">‹</button><button id="next" aria-label="Next highlighted span">›</button><button id="clear" aria-keyshortcuts="Escape">Clear</button></span>
</div>`;

// Not `<noscript>`, which stays hidden when the policy of the site that serves the page blocks the script.
export const TIMELINE = `<p id="needs-script" class="muted">The timeline needs JavaScript. If scripts are blocked here, save this page and open the file.</p>
<div id="timeline" hidden>
<div id="finding-note" role="status"></div>
<div class="toolbar">
<output id="range" aria-label="Visible range" aria-live="off"></output>
<span class="buttons"><button id="copy-link" aria-live="polite">Copy link</button><button id="zoom-in" aria-label="Zoom in">+</button><button id="zoom-out" aria-label="Zoom out">−</button><button id="zoom-reset">Show all</button></span>
</div>
<div id="viewport"><div id="extent"><canvas id="canvas" tabindex="0" role="application" aria-label="Timeline" aria-describedby="keys"></canvas></div></div>
<div id="tooltip" aria-hidden="true" hidden></div>
<div id="details" role="region" aria-label="The selected span" aria-live="polite" tabindex="0"></div>
<ul id="legend"></ul>
<p id="keys" class="muted">Drag to pan. Pinch, or hold Ctrl and scroll, to zoom. Double-click a span to fill the view. <span>Arrows select a span, <kbd>Enter</kbd> zooms to it, <kbd>+</kbd> <kbd>−</kbd> zoom, <kbd>Shift</kbd> and arrows pan, <kbd>0</kbd> shows all, <kbd>/</kbd> searches, <kbd>Esc</kbd> clears.</span></p>
</div>`;
