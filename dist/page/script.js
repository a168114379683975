((module, __dirname) => {
/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
var __webpack_exports__ = {};

;// CONCATENATED MODULE: ./build/js/model/errors.js
/** The result of `work`, or undefined if it throws. It is for work that may fail for reasons that need no telling. */
function ignoreErrors(work) {
    try {
        return work();
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./build/js/report/page/client/dom.js
// Elements are made here and filled with text nodes. Nothing on the page is ever parsed as HTML by the script.
function dom_element(tag, attributes = {}, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes))
        made.setAttribute(name, value);
    made.append(...children);
    return made;
}
function dom_button(label, onClick, attributes = {}) {
    const made = dom_element('button', attributes, label);
    made.addEventListener('click', onClick);
    return made;
}
function byId(id, type) {
    const found = document.getElementById(id);
    if (!(found instanceof type))
        throw new Error(`the page has no #${id}`);
    return found;
}
function tableHeading({ numeric }, content) {
    return dom_element('th', { scope: 'col', class: numeric ? 'number' : '' }, content);
}
/** A cell carries its column's title, which a narrow window shows in place of the headings. */
function tableCell({ title, numeric }, content) {
    return dom_element('td', { class: numeric ? 'number' : '', 'data-title': title }, content);
}
/** A path may break anywhere, and its line number nowhere. */
function placeText(place) {
    const [, path, line] = /^(.*)(:\d+)$/s.exec(place) ?? [];
    return path === undefined || line === undefined
        ? place
        : dom_element('span', {}, path, dom_element('span', { class: 'line' }, line));
}

;// CONCATENATED MODULE: ./build/js/report/page/data.js
const TICKS_PER_SECOND = 10_000;
/** For a row or an entry that an item does not have, and for what was not measured. */
const NONE = -1;
function toTicks(seconds) {
    return Math.round(seconds * TICKS_PER_SECOND);
}
/** The type of the data's element when it holds gzipped JSON in base64. */
const GZIPPED = 'application/gzip';
/** An entry's `role` is an index into this. A rerun is any attempt of a test but the first. */
const ROLES = ['test', 'rerun', 'shared'];

;// CONCATENATED MODULE: ./build/js/report/page/address.js
// What the page keeps after the `#` of its address. The script reads and writes it, and the tables link to it.

/** No name or command in a profile is longer. */
const LONGEST_SEARCH = 4096;
/** It is empty for a page on which nothing has been chosen. */
function formatAddress({ span, zoom, search, finding }) {
    const [from, to] = zoom ? [zoom.start, zoom.end].map((ticks) => Math.round(ticks) / TICKS_PER_SECOND) : [];
    const chosen = Object.entries({ span, from, to, search, finding }).filter(([, value]) => (value ?? '') !== '');
    const parts = new URLSearchParams(chosen.map(([key, value]) => [key, String(value)]));
    return chosen.length > 0 ? `#${parts.toString()}` : '';
}
/** Chat programs cut and mangle links, so a part that makes no sense is passed over and the others still count. */
function parseAddress(hash) {
    const parts = new URLSearchParams(hash.slice(1));
    const read = (key, form) => form.test(parts.get(key) ?? '') ? Number(parts.get(key)) : undefined;
    const [span, finding] = ['span', 'finding'].map((key) => read(key, /^\d{1,9}$/));
    const [from, to] = ['from', 'to'].map((key) => read(key, /^\d{1,9}(\.\d+)?$/));
    const isStretch = from !== undefined && to !== undefined && from < to;
    return {
        span,
        zoom: isStretch ? { start: from * TICKS_PER_SECOND, end: to * TICKS_PER_SECOND } : undefined,
        search: parts.get('search')?.slice(0, LONGEST_SEARCH),
        finding,
    };
}
/** A stretch with a little room on either side, so that both of its ends can be seen. */
function withMargin({ start, end }) {
    const margin = (end - start) * 0.08;
    return { start: Math.max(0, start - margin), end: end + margin };
}

;// CONCATENATED MODULE: ./build/js/report/page/client/history.js
// Keeps the state in the address, so that a reload, Back and a copied link restore it.

/** Browsers refuse a page that rewrites its address more than a few times a second, as a drag would. */
const REWRITE_MS = 350;
/** Marks the steps of the history that this script has seen. Any other was typed or pasted. */
const SEEN = 'seen';
function currentLink(state) {
    return location.href.replace(/#.*/s, '') + formatAddress(state.address);
}
function recordSteps(state) {
    let link = currentLink(state);
    let lastCause = 'restore';
    let timer;
    const cancelRewrite = () => {
        clearTimeout(timer);
        timer = undefined;
    };
    // This writes what is still waiting into the current step.
    const rewrite = () => {
        if (timer !== undefined)
            history.replaceState(SEEN, '', link);
        cancelRewrite();
    };
    // The reader may be on the way to the address bar.
    addEventListener('blur', rewrite);
    state.onChange((cause) => {
        if (cause === 'restore') {
            cancelRewrite();
            history.replaceState(SEEN, '');
        }
        else if (currentLink(state) === link) {
            return;
        }
        else if (cause === lastCause && ['zoom', 'walk', 'type'].includes(cause)) {
            timer ??= setTimeout(rewrite, REWRITE_MS);
        }
        else {
            rewrite();
            history.pushState(SEEN, '', currentLink(state));
        }
        link = currentLink(state);
        lastCause = cause;
    });
}
/** `onArrive` is called when the reader comes by an address that names something, rather than by Back or Forward. */
function bindHistory(state, onArrive) {
    recordSteps(state);
    const restore = (isArrival) => {
        state.change('restore', () => state.restore(parseAddress(location.hash)));
        if (isArrival && formatAddress(state.address) !== '')
            onArrive();
    };
    addEventListener('popstate', (event) => restore(event.state !== SEEN));
    document.addEventListener('click', (event) => {
        const link = event.target instanceof Element ? event.target.closest('a[href^="#"]') : null;
        if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey)
            return;
        event.preventDefault();
        // The link was written before the reader began to search.
        state.change('jump', () => state.restore({ ...parseAddress(link.hash), search: state.query }));
    });
    restore(true);
}

;// CONCATENATED MODULE: ./build/js/model/collections.js
const FEW_ITEMS = 100;
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
/** Splits items into rows. Each item joins the row of the one before it, if it `continues` that one. */
function chain(items, continues) {
    const rows = [];
    for (const item of items) {
        const row = rows.at(-1);
        if (row && continues(lastOf(row), item))
            row.push(item);
        else
            rows.push([item]);
    }
    return rows;
}
function lastOf(items) {
    return items.at(-1) ?? items[0];
}
/** Maps the items, and leaves out those that give undefined. */
function mapDefined(items, map) {
    const results = [];
    for (const item of items) {
        const result = map(item);
        if (result !== undefined)
            results.push(result);
    }
    return results;
}
function collections_sumBy(items, valueOf) {
    let sum = 0;
    for (const item of items)
        sum += valueOf(item);
    return sum;
}
/** Unlike `Math.max(...items)`, this cannot overflow the stack. It is 0 for no items, as `minBy` is. */
function collections_maxBy(items, valueOf) {
    let max;
    for (const item of items)
        max = Math.max(max ?? -Infinity, valueOf(item));
    return max ?? 0;
}
function minBy(items, valueOf) {
    return 0 - collections_maxBy(items, (item) => -valueOf(item));
}
/** The `count` largest, largest first; ties keep their order. */
function largest(items, count, valueOf) {
    const all = [...items];
    const values = all.map((item) => valueOf(item));
    // Bare numbers sort many times faster than items do, so only the items that reach the last place are sorted.
    const least = all.length > Math.max(count, FEW_ITEMS) ? (Float64Array.from(values).sort().at(-count) ?? 0) : -Infinity;
    const ranked = [];
    for (const [index, value] of values.entries()) {
        if (value < least)
            continue;
        ranked.push({ item: all[index], value });
    }
    return ranked
        .sort((a, b) => b.value - a.value)
        .slice(0, count)
        .map(({ item }) => item);
}
/** How many items pass the test, in a list where those come first. It takes a binary search. */
function countLeading(items, passes) {
    let low = 0;
    for (let high = items.length; low < high;) {
        const middle = (low + high) >>> 1;
        if (passes(items[middle]))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
function median(values) {
    const sorted = Float64Array.from(values).sort();
    const middle = (sorted.length - 1) / 2;
    return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}
function unique(items) {
    return [...new Set(items)];
}
/** The item, if there is exactly one. */
function only(items) {
    return items.length === 1 ? items[0] : undefined;
}
/** By code unit, so that no locale changes an output. */
function compareText(a, b) {
    return a < b ? -1 : Number(a > b);
}
function memoize(compute) {
    const known = new Map();
    return (key) => (known.has(key) ? known : known.set(key, compute(key))).get(key);
}
/** Like `memoize`, but it does not keep its keys alive. */
function rememberFor(compute) {
    const known = new WeakMap();
    return (key) => (known.has(key) ? known : known.set(key, compute(key))).get(key);
}

;// CONCATENATED MODULE: ./build/js/model/intervals.js

function toInterval(item) {
    const start = item.start_s ?? 0;
    return { start, end: start + item.duration_s };
}
/** An interval as it is published. */
function toPeriod({ start, end }) {
    return { start_s: roundToMicro(start), duration_s: roundToMicro(end - start) };
}
/** Leaves out what has no start time. */
function toIntervals(items) {
    return items.filter((item) => item.start_s !== undefined).map(toInterval);
}
/** Sorted and disjoint. Those that are at most `gap` apart become one. */
function union(intervals, gap = 0) {
    const merged = [];
    for (const { start, end } of intervals.toSorted((a, b) => a.start - b.start)) {
        const last = merged.at(-1);
        if (last && start <= last.end + gap)
            last.end = Math.max(last.end, end);
        else
            merged.push({ start, end });
    }
    return merged;
}
/** The parts of `intervals` that none of `holes` covers, sorted and disjoint. */
function subtract(intervals, holes) {
    const index = new IntervalIndex(union(holes));
    return union(intervals).flatMap((whole) => {
        const inside = index.overlapping(whole).reverse();
        const starts = [whole.start, ...inside.map(({ end }) => end)];
        return starts.map((start, at) => ({ start, end: inside[at]?.start ?? whole.end })).filter(intervalLength);
    });
}
/** The parts of `whole` that the intervals of the index cover, sorted and disjoint. */
function clip(whole, index) {
    const cut = ({ start, end }) => ({ start: Math.max(start, whole.start), end: Math.min(end, whole.end) });
    return union(index.overlapping(whole).map(cut)).filter(intervalLength);
}
function intervalLength({ start, end }) {
    return Math.max(0, end - start);
}
/** The time during which at least one interval is going on. */
function busyTime(intervals) {
    return sumBy(union(intervals), intervalLength);
}
function contains(interval, time) {
    return interval.start <= time && time <= interval.end;
}
/** Each start and end in order, with the number of intervals that are going on after it. */
function listEdges(intervals) {
    const starts = Float64Array.from(intervals, ({ start }) => start).sort();
    const ends = Float64Array.from(intervals, ({ end }) => end).sort();
    const edges = [];
    for (let started = 0, ended = 0; ended < ends.length || started < starts.length;) {
        const start = starts[started] ?? Infinity;
        const end = ends[ended] ?? Infinity;
        if (start < end || ended === ends.length)
            started++;
        else
            ended++;
        edges.push({ time: Math.min(start, end), open: started - ended });
    }
    return edges;
}
/** The most intervals that are going on at one instant. */
function peakOverlap(intervals) {
    return maxBy(listEdges(intervals), ({ open }) => open);
}
/** Finds the intervals that hold an instant without reading them all. */
class IntervalIndex {
    items;
    /** For each item, the nearest earlier one that ends later: those between cannot reach further than it does. */
    outlastedBy = [];
    constructor(items) {
        this.items = items.toSorted((a, b) => a.start - b.start);
        for (const [index, item] of this.items.entries()) {
            let earlier = index - 1;
            while (earlier >= 0 && (this.items[earlier]?.end ?? 0) <= item.end)
                earlier = this.outlastedBy[earlier] ?? -1;
            this.outlastedBy.push(earlier);
        }
    }
    /** Latest start first. */
    at(time) {
        return this.overlapping({ start: time, end: time });
    }
    /** One that holds the instant, or else the first that starts after it. */
    findFrom(time) {
        return this.at(time)[0] ?? this.items[countLeading(this.items, ({ start }) => start <= time)];
    }
    overlapping({ start, end }) {
        const found = [];
        let index = countLeading(this.items, (item) => item.start <= end) - 1;
        for (let item = this.items[index]; item; item = this.items[index]) {
            if (item.end >= start)
                found.push(item);
            index = item.end >= start ? index - 1 : (this.outlastedBy[index] ?? -1);
        }
        return found;
    }
}
/** Facts are kept to the microsecond. */
function roundToMicro(seconds) {
    return Math.round(seconds * 1e6) / 1e6;
}
/** Derived numbers are kept to the millisecond. */
function roundToMilli(seconds) {
    return Math.round(seconds * 1e3) / 1e3;
}

;// CONCATENATED MODULE: ./build/js/model/text.js
// Wording that messages in every layer share. In a message, `backticks` mark code.
function truncate(text, length) {
    if (text.length <= length)
        return text;
    return `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}
/** Puts a user's text into a message, where it cannot end its own quotation. */
function quote(text) {
    return `\`${truncate(text, 200).replaceAll('`', "'") || ' '}\``;
}
/** Lets a title go on a sentence. An abbreviation at its start stays as it is. */
function lowerFirst(text) {
    return text.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());
}
function pluralize(count, singular, plural = `${singular}s`) {
    return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}
function formatNumber(count) {
    return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
function formatList(items, conjunction = 'and') {
    return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1) ?? ''}`;
}
/** `420 ms`, `3.2 s`, `4 min 05 s`, `1 h 02 min`. */
function formatDuration(seconds) {
    if (seconds === 0)
        return '0 s';
    if (seconds < 0.0005)
        return '<1 ms';
    if (seconds < 0.9995)
        return `${Math.round(seconds * 1000)} ms`;
    if (seconds < 59.95)
        return `${seconds.toFixed(1)} s`;
    const twoUnits = (count, large, small) => `${Math.floor(count / 60)} ${large} ${String(count % 60).padStart(2, '0')} ${small}`;
    return seconds < 3599.5 ? twoUnits(Math.round(seconds), 'min', 's') : twoUnits(Math.round(seconds / 60), 'h', 'min');
}
function formatPercent(share) {
    return share > 0 && share < 0.005 ? '<1%' : `${Math.round(share * 100)}%`;
}
function formatMebibytes(bytes) {
    return `${Math.round(bytes / 1024 / 1024)} MiB`;
}
function errorMessage(error) {
    return error instanceof Error ? error.message : String(error);
}

;// CONCATENATED MODULE: ./build/js/report/page/client/profile.js
// The page's data, unpacked.




/** A stretch may cover only part of an item, such as the grace period of a stop. */
const SHARE_INSIDE = 0.3;
const NAME_LEFT_OUT = '(name left out)';
function timeText(ticks) {
    return ticks < 0 ? 'not measured' : formatDuration(ticks / TICKS_PER_SECOND);
}
/** Something that a test spent time on. That includes a stage, which is a wait for a container to start or stop. */
function isActivity({ look }) {
    return look.holds === undefined || look.holds === 'stage';
}
function itemLength({ start, end }) {
    return end - start;
}
function isOnTimeline({ row }) {
    return row !== NONE;
}
function byStart(a, b) {
    return a.start - b.start || a.row - b.row;
}
function findItems(stretches, entries) {
    const indexOf = memoize((at) => new IntervalIndex(entries[at]?.items.filter(isOnTimeline) ?? []));
    return stretches.flatMap(([entry, start, end]) => {
        const overlapOf = (item) => Math.min(end, item.end) - Math.max(start, item.start);
        const touched = indexOf(entry)
            .overlapping({ start, end })
            .filter((item) => overlapOf(item) > 0);
        const inside = touched.filter((item) => overlapOf(item) >= itemLength(item) * (isActivity(item) ? SHARE_INSIDE : 0.9));
        return inside.length > 0 ? inside : touched.filter(isActivity);
    });
}
function unzip(base64) {
    const binary = atob(base64);
    const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).text();
}
async function unpack({ type, text: packed }) {
    // The data was written with this script, by the same release.
    const data = JSON.parse(type === GZIPPED ? await unzip(packed) : packed);
    const text = (index) => data.strings[index] ?? '';
    const entries = data.entries.map(([name, note, elapsed, docker, sleep, calls, activities, role, file, place]) => ({
        name: text(name) || NAME_LEFT_OUT,
        note: text(note),
        role: ROLES[role] ?? 'shared',
        file: text(file),
        place: text(place),
        elapsed,
        docker,
        sleep,
        calls,
        activities,
        items: [],
    }));
    const items = data.items.map((item, id) => {
        const [index, row, start, length, name, detail, entry, place, note, wentWrong, through, containers] = item;
        const look = data.looks[index];
        if (!look)
            throw new Error('a span has no look');
        return {
            id,
            look,
            wentWrong: wentWrong === 1,
            row,
            start,
            end: start + length,
            name: text(name) || NAME_LEFT_OUT,
            detail: text(detail),
            place: text(place),
            through: text(through),
            containers: text(containers),
            note: text(note),
            entry: entries[entry],
        };
    });
    const rows = data.lanes.flatMap((lane) => Array.from({ length: lane.rows }, () => []));
    for (const item of items.toSorted((a, b) => byStart(a, b) || b.end - a.end)) {
        rows[item.row]?.push(item);
        item.entry?.items.push(item);
    }
    const findings = data.findings.map(({ stretches, ...texts }) => ({ ...texts, items: findItems(stretches, entries) }));
    return { end: Math.max(1, data.end), lanes: data.lanes, looks: data.looks, items, rows, entries, findings };
}

;// CONCATENATED MODULE: ./build/js/report/page/client/search-bar.js
// The search box, the count of what is highlighted, and the buttons that step through it.


function describeMatches({ highlight, selected, found, profile }) {
    if (!highlight)
        return '';
    const { inOrder } = highlight;
    const at = selected ? inOrder.indexOf(selected) : -1;
    const tests = [...(found?.entries ?? [])].filter(({ role }) => role === 'test').length;
    if (inOrder.length === 0 && !found?.entries.size)
        return 'Nothing matches';
    const spans = `${at < 0 ? '' : `${formatNumber(at + 1)} of `}${pluralize(inOrder.length, 'span')}`;
    return [profile.rows.length > 0 && spans, tests > 0 && pluralize(tests, 'test')].filter(Boolean).join(', ');
}
function bindSearchBar(state) {
    const input = byId('search', HTMLInputElement);
    const step = (direction) => state.change('walk', () => state.step(direction));
    input.addEventListener('input', () => {
        state.change('type', () => state.setQuery(input.value));
        // A long table that shrinks takes the search bar out of the window with it.
        if (input.getBoundingClientRect().top < 0)
            document.querySelector('.entries')?.scrollIntoView({ block: 'center' });
    });
    input.addEventListener('keydown', (event) => {
        if (event.key === 'Enter' && !event.isComposing)
            step(event.shiftKey ? -1 : 1);
    });
    const [previous, next] = [byId('previous', HTMLButtonElement), byId('next', HTMLButtonElement)];
    previous.addEventListener('click', () => step(-1));
    next.addEventListener('click', () => step(1));
    byId('clear', HTMLButtonElement).addEventListener('click', () => {
        state.change('pick', () => state.clearHighlight());
        // The button has hidden itself, and must hand the focus on.
        (document.getElementById('canvas') ?? input).focus({ preventScroll: true });
    });
    document.addEventListener('keydown', (event) => {
        if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing)
            return;
        if (event.key === 'Escape') {
            state.change('pick', () => {
                state.clearHighlight();
                state.select(undefined);
            });
        }
        else if (event.key === '/' && event.target !== input) {
            input.focus();
            input.select();
        }
        else
            return;
        event.preventDefault();
    });
    const count = () => {
        byId('matches', HTMLOutputElement).value = describeMatches(state);
    };
    state.watch(() => state.selected, count);
    state.watch(() => state.highlight, (highlight) => {
        count();
        byId('steps', HTMLSpanElement).hidden = !highlight;
        previous.hidden = next.hidden = !highlight?.inOrder.length;
    });
    state.onChange((cause) => {
        if (cause !== 'type')
            input.value = state.query;
    });
    byId('search-bar', HTMLDivElement).hidden = false;
}

;// CONCATENATED MODULE: ./build/js/report/page/client/search.js
/** The page shows a container's id as `docker ps` does, so a longer id is also looked for by its start. */
const LONG_ID = /\b([0-9a-f]{12})[0-9a-f]{1,52}\b/g;
/** The report shortens long text with `…`, so the pieces on either side of one are looked for separately. */
function makeMatcher(query, ending = '') {
    const pieces = query.split('…').map((piece, index, all) => {
        const literal = piece.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
        const source = literal.replace(LONG_ID, '(?:$&|$1\\b)');
        return new RegExp(index === all.length - 1 ? source + ending : source, 'i');
    });
    return (text) => text !== '' && pieces.every((piece) => piece.test(text));
}
/** A test that is found by its name or its place brings all of its spans with it. */
function search({ entries, items }, query) {
    // Exit code 1 is not 126, and line 16 is not line 160.
    const inText = makeMatcher(query, /\s\d+$/.test(query) ? '(?!\\w)' : '');
    const inPlace = /:\d+$/.test(query) ? makeMatcher(query, '$') : inText;
    const named = new Set(entries.filter(({ name, file, place }) => inText(name) || inPlace(file) || inPlace(place)));
    const found = items.filter(({ entry, name, detail, note, containers, place, through }) => named.has(entry) || [detail, name, note, containers].some(inText) || [place, through].some(inPlace));
    const owners = new Set(found.map(({ entry }) => entry));
    return {
        items: new Set(found),
        entries: new Set(entries.filter((entry) => named.has(entry) || owners.has(entry) || inText(entry.note))),
    };
}

;// CONCATENATED MODULE: ./build/js/report/page/client/view.js
// Which stretch of time is on screen, and where a time and a row are on the canvas.


const AXIS_HEIGHT = 26;
const ROW_HEIGHT = 22;
const LANE_GAP = 12;
const RIGHT_MARGIN = 12;
/** On a narrower canvas, the lanes' names get less room. */
const NARROW_PX = 600;
/** In ticks: 2 ms. */
const NARROWEST = 20;
/** A bar of one pixel must still be easy to point at. */
const REACH_PX = 3;
const FINGER_REACH_PX = 12;
class View {
    profile;
    start = 0;
    end;
    width = 1;
    /** How far the lanes are scrolled under the axis. */
    scrollTop = 0;
    rowTops = [];
    height;
    constructor(profile) {
        this.profile = profile;
        this.end = profile.end;
        let top = AXIS_HEIGHT + LANE_GAP / 2;
        for (const { rows } of profile.lanes) {
            for (let row = 0; row < rows; row++)
                this.rowTops.push(top + row * ROW_HEIGHT);
            top += rows * ROW_HEIGHT + LANE_GAP;
        }
        this.height = top - LANE_GAP / 2;
    }
    /** The room on the left for the lanes' names. */
    get labelWidth() {
        return this.width < NARROW_PX ? 68 : 88;
    }
    get isZoomed() {
        return this.end - this.start < this.profile.end - 0.5;
    }
    get ticksPerPixel() {
        return (this.end - this.start) / Math.max(1, this.width - this.labelWidth - RIGHT_MARGIN);
    }
    timeToX(time) {
        return this.labelWidth + (time - this.start) / this.ticksPerPixel;
    }
    rowToY(row) {
        return (this.rowTops[row] ?? 0) - this.scrollTop;
    }
    timeAt(x) {
        return this.start + (x - this.labelWidth) * this.ticksPerPixel;
    }
    show(start, end) {
        const length = Math.min(this.profile.end, Math.max(NARROWEST, end - start));
        this.start = Math.max(0, Math.min((start + end - length) / 2, this.profile.end - length));
        this.end = this.start + length;
    }
    zoom(wanted, around = (this.start + this.end) / 2) {
        const factor = Math.min(wanted, (this.end - this.start) / NARROWEST);
        const fixed = Math.min(this.end, Math.max(this.start, around));
        this.show(fixed - (fixed - this.start) / factor, fixed + (this.end - fixed) / factor);
    }
    pan(ticks) {
        this.show(this.start + ticks, this.end + ticks);
    }
    fill(stretch) {
        const { start, end } = withMargin(stretch);
        this.show(start, end);
    }
    reveal({ start, end }) {
        if (end < this.start || start > this.end)
            this.pan(start - (this.start + this.end) / 2);
    }
    itemAt(x, y, isFinger = false) {
        const row = this.rowTops.findIndex((top) => top <= y + this.scrollTop && y + this.scrollTop < top + ROW_HEIGHT);
        const time = this.timeAt(x);
        const item = x < this.labelWidth || y < AXIS_HEIGHT ? undefined : nearest(this.profile.rows[row] ?? [], time);
        return item && distance(item, time) <= (isFinger ? FINGER_REACH_PX : REACH_PX) * this.ticksPerPixel
            ? item
            : undefined;
    }
}
function distance({ start, end }, time) {
    return Math.max(0, start - time, time - end);
}
function nearest(items, time) {
    // Of two that are as near, the later is drawn on top.
    return largest(items.toReversed(), 1, (item) => -distance(item, time))[0];
}

;// CONCATENATED MODULE: ./build/js/report/page/client/state.js
// All that the reader has chosen. Controls change it, and each part of the page, the address too, follows it.




function toHighlight(items) {
    return { items, inOrder: [...items].filter(isOnTimeline).sort(byStart) };
}
class State {
    profile;
    view;
    selected;
    /** Either the search or one finding highlights, and choosing one clears the other. */
    query = '';
    found;
    /** Counted from 1. */
    finding;
    highlight;
    listeners = [];
    constructor(profile) {
        this.profile = profile;
        this.view = new View(profile);
    }
    get address() {
        const { view, selected, query, finding } = this;
        return { span: selected?.id, zoom: view.isZoomed ? view : undefined, search: query, finding };
    }
    /** Every change is made inside this, so that the listeners hear of it. */
    change(cause, apply) {
        apply();
        for (const listener of this.listeners)
            listener(cause);
    }
    onChange(listener) {
        this.listeners.push(listener);
    }
    /** Calls `listener` with the first value that `read` gives, and then whenever it gives another. */
    watch(read, listener) {
        let last = read();
        listener(last);
        this.onChange(() => {
            if (read() !== last)
                listener((last = read()));
        });
    }
    restore({ span, zoom, search: query = '', finding }) {
        this.setQuery(query);
        if (finding !== undefined && !this.found)
            this.setFinding(finding);
        this.view.show(zoom?.start ?? 0, zoom?.end ?? this.profile.end);
        const item = span === undefined ? undefined : this.profile.items[span];
        this.selected = item && isOnTimeline(item) ? item : undefined;
    }
    select(item) {
        this.selected = item;
        if (item)
            this.view.reveal(item);
    }
    setQuery(query) {
        if (query === this.query && this.finding === undefined)
            return;
        this.query = query;
        this.finding = undefined;
        this.found = query.trim() === '' ? undefined : search(this.profile, query.trim());
        this.highlight = this.found && toHighlight(this.found.items);
    }
    setFinding(number) {
        const items = this.profile.findings[number - 1]?.items ?? [];
        if (items.length === 0)
            return;
        this.clearHighlight();
        this.finding = number;
        this.highlight = toHighlight(new Set(items));
    }
    clearHighlight() {
        this.setQuery('');
    }
    showAll() {
        this.clearHighlight();
        this.view.show(0, this.profile.end);
    }
    /** Fills the view with items that are sorted by start. A highlight that would fade any of them is cleared. */
    show(items) {
        if (!items.every((item) => this.highlight?.items.has(item)))
            this.clearHighlight();
        this.view.fill({ start: items[0]?.start ?? 0, end: collections_maxBy(items, ({ end }) => end) });
        this.select(largest(items, 1, itemLength)[0]);
    }
    /** Selects the next or the previous highlighted span, and goes round at the ends. */
    step(direction) {
        const all = this.highlight?.inOrder ?? [];
        const at = this.selected ? all.indexOf(this.selected) : -1;
        if (all.length > 0)
            this.select(all.at(at < 0 ? Math.min(0, direction) : (at + direction) % all.length));
    }
}

;// CONCATENATED MODULE: ./build/js/report/page/clock.js
// Moments of the run, as a stopwatch shows them. A duration is rounded, but a start must tell neighbours apart.

/** `2.5 s`, `1:30`, `2:01:30`, with as many decimals as `step` seconds need. */
function markText(exact, step) {
    const digits = Math.max(0, Math.ceil(-Math.log10(step)));
    const seconds = Number(exact.toFixed(digits));
    const minutes = Math.floor(seconds / 60);
    const rest = (seconds - 60 * minutes).toFixed(digits);
    if (minutes <= 0)
        return `${seconds.toFixed(digits)} s`;
    const larger = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;
    return `${larger}:${rest.padStart(digits > 0 ? digits + 3 : 2, '0')}`;
}
/** To the millisecond, unless a coarser `step` in ticks is given. */
function startText(ticks, step = 0) {
    return ticks === 0 ? '0 s' : markText(ticks / TICKS_PER_SECOND, Math.max(0.001, step / TICKS_PER_SECOND));
}

;// CONCATENATED MODULE: ./build/js/report/page/client/calls-row.js
// What a row of the table of tests opens into.






const CALLS_AT_A_TIME = 200;
function linkToSpan(item) {
    if (!isOnTimeline(item))
        return '';
    const href = formatAddress({ span: item.id, zoom: withMargin(item) });
    return dom_element('a', { href, title: 'Show on the timeline' }, startText(item.start));
}
const COLUMNS = [
    { title: 'Start', numeric: true, has: isOnTimeline, cell: linkToSpan },
    { title: 'Duration', numeric: true, cell: (item) => timeText(itemLength(item)) },
    { title: 'Command', cell: ({ detail, name }) => dom_element('code', {}, detail || name) },
    { title: 'Note', has: ({ note }) => note !== '', cell: ({ note }) => note },
    { title: 'Place', has: ({ place }) => place !== '', cell: ({ place }) => placeText(place) },
];
/** `noun` is the title of the column that says what each is. */
function callsTable(calls, noun = 'Command') {
    const filled = COLUMNS.filter(({ has }) => !has || calls.some(has));
    const columns = filled.map((column) => (column.title === 'Command' ? { ...column, title: noun } : column));
    const toRow = (item) => dom_element('tr', {}, ...columns.map((column) => tableCell(column, column.cell(item))));
    const body = dom_element('tbody');
    const showMore = () => {
        body.append(...calls.slice(body.rows.length, body.rows.length + CALLS_AT_A_TIME).map(toRow));
        more.textContent = `Show more ${noun === 'Command' ? 'calls' : 'programs'} (${formatNumber(calls.length - body.rows.length)} left)`;
        more.hidden = body.rows.length === calls.length;
    };
    const more = dom_button('', showMore);
    showMore();
    const head = dom_element('thead', {}, dom_element('tr', {}, ...columns.map((column) => tableHeading(column, column.title))));
    return [dom_element('table', { class: 'wide' }, head, body), more];
}
function remarkOn({ activities, calls }, onPage, shown) {
    if (shown < onPage)
        return `The search matches ${formatNumber(shown)} of its ${formatNumber(onPage)} calls and sleeps.`;
    if (onPage < activities)
        return `This page left out ${pluralize(activities - onPage, 'short call or sleep', 'short calls and sleeps')} here.`;
    if (onPage > 0)
        return undefined;
    return calls === NONE ? 'Its docker calls were not measured.' : 'No docker call or sleep was recorded.';
}
function callsRow(entry, columns, state) {
    const all = entry.items.filter(({ look }) => look.holds === undefined);
    const matching = all.filter((item) => state.found?.items.has(item));
    const calls = matching.length > 0 ? matching : all;
    const timed = entry.items.filter(isOnTimeline);
    const remark = remarkOn(entry, all.length, calls.length);
    const inside = dom_element('div');
    if (remark)
        inside.append(dom_element('p', { class: 'muted' }, remark));
    if (calls.length > 0)
        inside.append(...callsTable(calls));
    if (timed.length > 0)
        inside.append(dom_button('Show on the timeline', () => state.change('jump', () => state.show(timed))));
    return dom_element('tr', { class: 'calls' }, dom_element('td', { colspan: String(columns) }, inside));
}

;// CONCATENATED MODULE: ./build/js/report/page/client/tests-table.js
// The table of tests, and the one of shared work: sortable, filtered by the search, and each row opens into its calls.






const FIRST_ROWS = { tests: 20, shared: 8 };
const MORE_ROWS = 100;
function listColumns(entries, holdsTests) {
    const columns = [
        { title: holdsTests ? 'Test' : 'Name', key: 'name' },
        entries.some(({ note }) => note) && { title: holdsTests ? 'Result' : 'Kind', key: 'note' },
        entries.some(({ elapsed }) => elapsed !== NONE) && { title: 'Elapsed', key: 'elapsed', numeric: true },
        { title: 'Docker', key: 'docker', numeric: true },
        { title: 'Sleep', key: 'sleep', numeric: true },
        { title: 'Calls', key: 'calls', numeric: true },
    ];
    return columns.filter((column) => column !== false);
}
/** A rerun has a row, but is not another test. */
function countEntries(entries) {
    if (entries[0]?.role === 'shared')
        return pluralize(entries.length, 'row');
    const reruns = entries.filter(({ role }) => role === 'rerun').length;
    return pluralize(entries.length - reruns, 'test') + (reruns > 0 ? ` and ${pluralize(reruns, 'rerun')}` : '');
}
class TestsTable {
    state;
    entries;
    columns;
    headers;
    body = dom_element('tbody');
    table;
    count = dom_element('p', { class: 'count muted' });
    more = dom_button('Show more', () => this.render(this.limit + MORE_ROWS));
    opened = new Set();
    order;
    limit = 0;
    constructor(root, holdsTests, state) {
        this.state = state;
        this.entries = state.profile.entries.filter(({ role }) => (role !== 'shared') === holdsTests);
        this.columns = listColumns(this.entries, holdsTests);
        this.order = { key: this.columns.find(({ numeric }) => numeric)?.key ?? 'docker', sign: -1 };
        this.headers = this.columns.map((column) => tableHeading(column, dom_button(column.title, () => this.sortBy(column))));
        const head = dom_element('thead', {}, dom_element('tr', {}, ...this.headers));
        this.table = dom_element('table', { class: 'wide sortable' }, head, this.body);
        root.replaceChildren(this.count, dom_element('div', { class: 'scrolls' }, this.table), this.more);
        state.watch(() => state.found, () => this.render(holdsTests ? FIRST_ROWS.tests : FIRST_ROWS.shared));
    }
    sortBy({ key, numeric }) {
        const first = numeric ? -1 : 1;
        this.order = { key, sign: this.order.key === key ? -this.order.sign : first };
        this.render(this.limit);
    }
    render(limit) {
        const { key, sign } = this.order;
        const rows = this.entries
            .filter((entry) => this.state.found?.entries.has(entry) ?? true)
            .sort((a, b) => sign * (key === 'name' || key === 'note' ? compareText(a[key], b[key]) : a[key] - b[key]));
        const direction = sign > 0 ? 'ascending' : 'descending';
        for (const [index, header] of this.headers.entries()) {
            header.ariaSort = this.columns[index]?.key === key ? direction : null;
        }
        this.limit = limit;
        this.body.replaceChildren(...rows.slice(0, limit).flatMap((entry) => this.makeRows(entry)));
        this.count.textContent = this.describeCount(rows.length);
        this.table.hidden = rows.length === 0;
        this.more.hidden = rows.length <= limit;
    }
    describeCount(rows) {
        const all = countEntries(this.entries);
        const count = this.state.found ? `The search matches ${rows > 0 ? formatNumber(rows) : 'none'} of ${all}` : all;
        return rows > this.limit ? `${count}. The first ${formatNumber(this.limit)} are shown.` : `${count}.`;
    }
    /** A row that was opened stays open through sorting and searching. */
    makeRows(entry) {
        const open = () => callsRow(entry, this.columns.length, this.state);
        const toggle = () => {
            if (this.opened.delete(entry)) {
                row.nextElementSibling?.remove();
            }
            else {
                this.opened.add(entry);
                row.after(open());
            }
            opener.ariaExpanded = String(this.opened.has(entry));
        };
        const opener = dom_button(dom_element('code', {}, entry.name), toggle, {
            class: 'opener',
            'aria-expanded': String(this.opened.has(entry)),
        });
        const content = ({ key }) => {
            if (key === 'name' || key === 'note')
                return key === 'name' ? opener : entry.note;
            return key === 'calls' && entry.calls !== NONE ? formatNumber(entry.calls) : timeText(entry[key]);
        };
        const row = dom_element('tr', { class: 'entry' }, ...this.columns.map((column) => tableCell(column, content(column))));
        return this.opened.has(entry) ? [row, open()] : [row];
    }
}

;// CONCATENATED MODULE: ./build/js/report/page/client/details.js
// The panel for the selected span, and the tooltip for the span under the pointer.






const LONGEST_TOOLTIP = 140;
const TOOLTIP_GAP_PX = 6;
function heading(item, longest = Infinity) {
    const { look, name, detail } = item;
    const title = look.holds === 'container' ? `${name}: ${detail}` : detail || name;
    const duration = dom_element('strong', {}, timeText(itemLength(item)));
    return dom_element('p', {}, duration, ' ', dom_element('code', {}, truncate(title, longest)));
}
function listFacts(item, lane) {
    const { look, name, detail, start, note, place, through, containers, entry } = item;
    const isOwn = !isActivity(item) && entry?.name === name;
    const isContainer = look.holds === 'container';
    // A shared entry's note says what it is, and it may be no fixture.
    const kind = look.holds === 'fixture' && note ? '' : look.holds;
    const facts = {
        Kind: isActivity(item) ? detail && name : kind,
        Start: startText(start),
        Worker: isContainer || look.holds === 'program' ? '' : lane,
        [look.holds === 'test' ? 'Result' : 'Note']: note,
        In: isOwn ? '' : entry?.name,
        Place: isOwn ? entry.place || entry.file : place,
        [isContainer ? 'Service' : 'Through']: through,
        Container: containers,
    };
    const known = Object.entries(facts).filter(([, value]) => value);
    const pairs = known.map(([term, value = '']) => dom_element('div', {}, dom_element('dt', {}, term), ' ', dom_element('dd', {}, placeText(value))));
    return dom_element('dl', {}, ...pairs);
}
/** A container opens into its programs, each with a link to its span. */
function listPrograms({ look, containers }, { profile }) {
    const own = look.holds === 'container'
        ? profile.items.filter((item) => item.look.holds === 'program' && item.containers === containers)
        : [];
    return own.length > 0 ? [dom_element('div', { class: 'calls' }, ...callsTable(own.sort(byStart), 'Program'))] : [];
}
/** The panel lies under the canvas and follows only the selection, so it neither covers a span nor moves on hover. */
function bindDetails(state) {
    const panel = byId('details', HTMLDivElement);
    const laneOfRow = state.profile.lanes.flatMap(({ name, rows }) => new Array(rows).fill(name));
    state.watch(() => state.selected, (item) => {
        panel.scrollTop = 0;
        if (!item) {
            panel.replaceChildren(dom_element('p', { class: 'muted' }, 'Select a span to see its details.'));
            return;
        }
        const zoom = dom_button('Zoom to span', () => state.change('pick', () => state.view.fill(item)));
        panel.replaceChildren(zoom, heading(item), listFacts(item, laneOfRow[item.row] ?? ''), ...listPrograms(item, state));
    });
}
/** Returns what shows an item's tooltip: under its row, or above it at the foot of the window. No item hides it. */
function bindTooltip(state, canvas) {
    const box = byId('tooltip', HTMLDivElement);
    const show = (item, clientX = 0) => {
        box.hidden = !item;
        if (!item)
            return;
        box.replaceChildren(heading(item, LONGEST_TOOLTIP));
        const top = canvas.getBoundingClientRect().top + state.view.rowToY(item.row);
        const below = top + ROW_HEIGHT + TOOLTIP_GAP_PX;
        const rightmost = document.documentElement.clientWidth - box.offsetWidth - TOOLTIP_GAP_PX;
        box.style.left = `${Math.max(TOOLTIP_GAP_PX, Math.min(clientX, rightmost))}px`;
        box.style.top = `${below + box.offsetHeight > innerHeight ? top - box.offsetHeight - TOOLTIP_GAP_PX : below}px`;
    };
    state.onChange(() => show(undefined));
    addEventListener('scroll', () => show(undefined), { capture: true, passive: true });
    return show;
}

;// CONCATENATED MODULE: ./build/js/report/page/client/findings.js
// The findings' buttons, and the note above the timeline that says what a finding highlights.




const KINDS_NAMED = 4;
/** Tests, calls and sleeps are what a finding counts. The other spans lie round them or inside them. */
function nameKind({ look, name, detail }) {
    if (look.holds === 'test')
        return 'test';
    return look.holds === undefined && (detail !== '' || name === 'sleep') ? name : '';
}
/** `6 × run, 6 × rm and 12 other spans`. One occasion is often several spans, so their bare number would puzzle. */
function countSpans(items) {
    const kinds = groupBy(items, nameKind);
    kinds.delete('');
    const named = largest(kinds, KINDS_NAMED, ([, same]) => collections_sumBy(same, itemLength));
    const others = items.length - collections_sumBy(named, ([, same]) => same.length);
    return formatList([
        ...named.map(([kind, same]) => `${formatNumber(same.length)} × ${kind}`),
        ...(others > 0 ? [pluralize(others, named.length > 0 ? 'other span' : 'span')] : []),
    ]);
}
function toggle(state, number) {
    if (state.finding === number) {
        state.change('pick', () => state.clearHighlight());
        return;
    }
    state.change('jump', () => {
        state.showAll();
        state.setFinding(number);
        const all = state.highlight?.inOrder ?? [];
        // The longest call says more than the test that holds it.
        state.select(largest(all.some(isActivity) ? all.filter(isActivity) : all, 1, itemLength)[0]);
    });
}
function bindFindings(state) {
    for (const [index, listItem] of document.querySelectorAll('#findings > li').entries()) {
        const [number, finding] = [index + 1, state.profile.findings[index]];
        if (!finding?.items.length)
            continue;
        const show = dom_button('Show on the timeline', () => toggle(state, number));
        listItem.append(show);
        const note = dom_element('div');
        byId('finding-note', HTMLDivElement).append(note);
        state.watch(() => state.finding === number, (isOn) => {
            show.ariaPressed = String(isOn);
            note.hidden = !isOn;
            if (!isOn)
                return;
            const counts = countSpans(state.highlight?.inOrder ?? []);
            note.replaceChildren(dom_element('strong', {}, `${finding.title}. `), `Highlighted: ${counts}. ${finding.note}`);
        });
    }
}

;// CONCATENATED MODULE: ./build/js/report/page/client/keys.js
// The timeline's keys, and the buttons above it.



const ZOOM_STEP = 2;
const PAN_STEP = 0.25;
function listActions(state) {
    const { view, profile } = state;
    const middle = () => {
        const { selected } = state;
        return selected && (Math.max(selected.start, view.start) + Math.min(selected.end, view.end)) / 2;
    };
    const neighbour = (rows, places) => {
        const { selected } = state;
        if (!selected)
            return state.highlight?.inOrder[0] ?? nearest(profile.rows[0] ?? [], view.start);
        const row = profile.rows[selected.row + rows] ?? [];
        return (rows === 0 ? row[row.indexOf(selected) + places] : nearest(row, middle() ?? 0)) ?? selected;
    };
    const move = (rows, places) => () => state.change('walk', () => state.select(neighbour(rows, places)));
    const zoom = (factor) => () => state.change('zoom', () => view.zoom(factor, middle()));
    const pan = (share) => () => state.change('zoom', () => view.pan((view.end - view.start) * share));
    return new Map(Object.entries({
        ArrowLeft: move(0, -1),
        ArrowRight: move(0, 1),
        ArrowUp: move(-1, 0),
        ArrowDown: move(1, 0),
        'Shift+ArrowLeft': pan(-PAN_STEP),
        'Shift+ArrowRight': pan(PAN_STEP),
        '+': zoom(ZOOM_STEP),
        '=': zoom(ZOOM_STEP),
        '-': zoom(1 / ZOOM_STEP),
        // Perfetto and the browser's performance panel have taught people these four.
        w: zoom(ZOOM_STEP),
        s: zoom(1 / ZOOM_STEP),
        a: pan(-PAN_STEP),
        d: pan(PAN_STEP),
        '0': () => state.change('pick', () => state.showAll()),
        Enter: () => state.change('pick', () => state.selected && view.fill(state.selected)),
    }));
}
function bindCopyLink(state) {
    const copy = byId('copy-link', HTMLButtonElement);
    const label = copy.textContent;
    const copyLink = async () => {
        try {
            await navigator.clipboard.writeText(currentLink(state));
            copy.textContent = 'Copied';
        }
        catch {
            copy.textContent = 'Copy the address instead';
        }
    };
    copy.addEventListener('click', () => void copyLink());
    state.onChange(() => {
        if (copy.textContent !== label)
            copy.textContent = label;
    });
}
function bindKeys(state, canvas) {
    const actions = listActions(state);
    canvas.addEventListener('keydown', (event) => {
        const action = actions.get(event.shiftKey && event.key.startsWith('Arrow') ? `Shift+${event.key}` : event.key);
        if (!action || event.ctrlKey || event.metaKey || event.altKey)
            return;
        event.preventDefault();
        action();
    });
    for (const [id, key] of Object.entries({ 'zoom-in': '+', 'zoom-out': '-', 'zoom-reset': '0' })) {
        byId(id, HTMLButtonElement).addEventListener('click', () => actions.get(key)?.());
    }
    bindCopyLink(state);
}

;// CONCATENATED MODULE: ./build/js/report/page/client/painter.js
// Draws the timeline. Bars that share a pixel are drawn once, so the cost follows the screen and not the data.





const BAR_HEIGHT = ROW_HEIGHT - 3;
const NARROWEST_LABELLED_PX = 28;
/** A bar this wide has room for its command, and not only its operation. */
const NARROWEST_WITH_COMMAND_PX = 160;
const FEWEST_LETTERS = 4;
const PIXELS_PER_MARK = 90;
const MARK_SECONDS = [
    0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600,
];
const FADED = 0.35;
/** What is highlighted or has failed must be seen, however short it is. */
const NARROWEST_NOTABLE_PX = 3;
function pickColour({ colours: [light, dark] }) {
    return document.documentElement.style.colorScheme === 'dark' ? dark : light;
}
/** Returns what gives each colour of the style sheet in the current theme. Only a property in use is resolved. */
function readColours() {
    return memoize((name) => {
        document.head.style.color = `var(--${name})`;
        return getComputedStyle(document.head).color;
    });
}
function shortName({ look, name, detail }, width) {
    if (look.holds === 'container')
        return detail ? `${name} (${detail})` : name;
    if (detail && width >= NARROWEST_WITH_COMMAND_PX)
        return detail.replace(/^docker /, '');
    return name.replace(/^.*?::/, '');
}
class Painter {
    canvas;
    profile;
    view;
    context;
    colour = readColours();
    constructor(canvas, profile, view) {
        this.canvas = canvas;
        this.profile = profile;
        this.view = view;
        const context = canvas.getContext('2d');
        if (!context)
            throw new Error('this browser has no canvas');
        this.context = context;
    }
    /** With a highlight, all else is faded. */
    draw(height, { highlight, selected }) {
        const { canvas, context, view } = this;
        canvas.style.height = `${height}px`;
        view.width = canvas.clientWidth;
        [canvas.width, canvas.height] = [view.width * devicePixelRatio, height * devicePixelRatio];
        context.scale(devicePixelRatio, devicePixelRatio);
        context.font = '12px system-ui, sans-serif';
        context.textBaseline = 'middle';
        this.colour = readColours();
        this.drawLanes();
        this.drawAxis(height);
        context.beginPath();
        context.rect(this.view.labelWidth, AXIS_HEIGHT, view.width, height);
        context.clip();
        for (const [row, items] of this.profile.rows.entries()) {
            if (view.rowToY(row) < 0 || view.rowToY(row) > height)
                continue;
            context.globalAlpha = highlight ? FADED : 1;
            this.drawRow(items, false);
            context.globalAlpha = 1;
            const notable = items.filter((item) => highlight ? highlight.items.has(item) : item.wentWrong && item.look.holds === 'test');
            this.drawRow(notable, true);
        }
        if (!selected)
            return;
        // The selected span is never faded.
        this.drawRow([selected], true);
        this.outline(selected, this.colour('accent'), 2.5);
    }
    drawLanes() {
        const { context, view } = this;
        let row = 0;
        for (const [index, { name, rows }] of this.profile.lanes.entries()) {
            const top = view.rowToY(row);
            context.fillStyle = this.colour(index % 2 === 0 ? 'panel' : 'page');
            context.fillRect(0, top - LANE_GAP / 2, view.width, rows * ROW_HEIGHT + LANE_GAP);
            context.fillStyle = this.colour('text');
            // The name stays in sight for as long as its lane does.
            const nameTop = Math.min(Math.max(top, AXIS_HEIGHT + 2), top + (rows - 1) * ROW_HEIGHT);
            context.fillText(name, 6, nameTop + BAR_HEIGHT / 2, view.labelWidth - 10);
            row += rows;
        }
    }
    drawAxis(height) {
        const { context, view } = this;
        context.fillStyle = this.colour('page');
        context.fillRect(0, 0, view.width, AXIS_HEIGHT);
        const wanted = (PIXELS_PER_MARK * view.ticksPerPixel) / TICKS_PER_SECOND;
        const step = MARK_SECONDS.find((seconds) => seconds >= wanted) ?? Math.ceil(wanted / 3600) * 3600;
        const ticks = step * TICKS_PER_SECOND;
        for (let mark = Math.ceil(view.start / ticks); mark * ticks <= view.end; mark++) {
            const x = Math.round(view.timeToX(mark * ticks));
            context.fillStyle = this.colour('line');
            context.fillRect(x, AXIS_HEIGHT - 18, 1, height);
            context.fillStyle = this.colour('muted');
            const text = markText(mark * step, step);
            if (x + 4 + context.measureText(text).width < view.width)
                context.fillText(text, x + 4, AXIS_HEIGHT / 2 + 1);
        }
    }
    box({ start, end, row }) {
        const left = Math.max(this.view.timeToX(start), this.view.labelWidth - 4);
        const right = Math.min(this.view.timeToX(end), this.view.width + 4);
        return [left, this.view.rowToY(row), Math.max(1, right - left - 1), BAR_HEIGHT];
    }
    drawRow(items, notable) {
        const { context, view } = this;
        let drawnTo = -Infinity;
        for (const item of items) {
            if (item.start > view.end)
                break;
            if (item.end < view.start)
                continue;
            const [x, y, width, height] = this.box(item);
            // Whole pixels, or a crowd of thin bars is washed out.
            const [left, pixels] = [Math.round(x), Math.max(notable ? NARROWEST_NOTABLE_PX : 1, Math.round(width))];
            if (left + pixels <= drawnTo && width <= 1)
                continue;
            drawnTo = left + pixels;
            context.fillStyle = pickColour(item.look);
            context.fillRect(left, y, pixels, height);
            if (item.look.pattern === 'hatched' && width > 3)
                this.hatch(x, y, width);
            if (item.look.pattern === 'outlined' && width > 3)
                this.outline(item, this.colour('pattern'), 1);
            if (notable && width > 3)
                this.outline(item, this.colour('text'), 1.5);
            if (width >= NARROWEST_LABELLED_PX)
                this.label(item, x, y, width);
        }
    }
    clipped(x, y, width, draw) {
        this.context.save();
        this.context.beginPath();
        this.context.rect(x, y, width, BAR_HEIGHT);
        this.context.clip();
        draw();
        this.context.restore();
    }
    hatch(x, y, width) {
        const { context } = this;
        this.clipped(x, y, width, () => {
            context.beginPath();
            for (let at = x - BAR_HEIGHT; at < x + width; at += 6) {
                context.moveTo(at, y + BAR_HEIGHT);
                context.lineTo(at + BAR_HEIGHT, y);
            }
            context.strokeStyle = this.colour('hatch');
            context.lineWidth = 1;
            context.stroke();
        });
    }
    label(item, x, y, width) {
        const text = (item.wentWrong ? '✕ ' : '') + shortName(item, width);
        const left = Math.max(x, this.view.labelWidth) + 4;
        const room = x + width - left - 2;
        const whole = this.context.measureText(text).width;
        const fitting = Math.floor((text.length * (room - 10)) / whole);
        if (whole > room && fitting < FEWEST_LETTERS)
            return;
        const shown = whole <= room ? text : truncate(text, fitting + 1);
        this.clipped(x, y, width, () => {
            this.context.fillStyle = this.colour('text');
            this.context.fillText(shown, left, y + BAR_HEIGHT / 2 + 0.5);
        });
    }
    outline(item, colour, thickness) {
        const [x, y, width, height] = this.box(item);
        this.context.strokeStyle = colour;
        this.context.lineWidth = thickness;
        this.context.strokeRect(x + 0.5, y + 0.5, Math.max(1, width - 1), height - 1);
    }
}

;// CONCATENATED MODULE: ./build/js/report/page/client/pointer.js
// Mouse, fingers and wheel on the timeline.


const DRAG_THRESHOLD_PX = 5;
/** Fingers that are closer than this would make the zoom jump. */
const CLOSEST_FINGERS_PX = 20;
/** The middle of the pointers that are down, and how far apart the first two are. */
function measure(pointers) {
    const [first, second] = pointers.values();
    const spread = first && second ? Math.hypot(first.x - second.x, first.y - second.y) : 0;
    return {
        middle: collections_sumBy(pointers.values(), ({ x }) => x) / pointers.size,
        spread: Math.max(CLOSEST_FINGERS_PX, spread),
    };
}
function bindWheel(state, canvas) {
    const { view } = state;
    // A plain turn of the wheel is left to scroll the page. A pinch on a touchpad arrives as Ctrl and the wheel.
    canvas.addEventListener('wheel', (event) => {
        const { deltaX, deltaY, offsetX } = event;
        if (event.ctrlKey || event.metaKey)
            state.change('zoom', () => view.zoom(Math.exp(-deltaY / 200), view.timeAt(offsetX)));
        else if (Math.abs(deltaX) > Math.abs(deltaY))
            state.change('zoom', () => view.pan(deltaX * view.ticksPerPixel));
        else
            return;
        event.preventDefault();
    });
}
function bindPointer(state, canvas) {
    const { view } = state;
    const showTooltip = bindTooltip(state, canvas);
    const down = new Map();
    let isDragging = false;
    const itemAt = (event) => view.itemAt(event.offsetX, event.offsetY, event.pointerType === 'touch');
    canvas.addEventListener('pointerdown', (event) => {
        // A context menu swallows the release, and the drag would never end.
        if (event.button !== 0)
            return;
        down.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
        isDragging = down.size > 1;
        canvas.setPointerCapture(event.pointerId);
    });
    canvas.addEventListener('pointermove', (event) => {
        const last = down.get(event.pointerId);
        if (!last) {
            showTooltip(itemAt(event), event.clientX);
            return;
        }
        isDragging ||= Math.abs(event.offsetX - last.x) >= DRAG_THRESHOLD_PX;
        if (!isDragging)
            return;
        const before = measure(down);
        const after = measure(down.set(event.pointerId, { x: event.offsetX, y: event.offsetY }));
        // The moment between the fingers stays between them.
        state.change('zoom', () => {
            view.zoom(after.spread / before.spread, view.timeAt(before.middle));
            view.pan((before.middle - after.middle) * view.ticksPerPixel);
        });
    });
    canvas.addEventListener('pointerup', (event) => {
        if (!down.delete(event.pointerId) || isDragging)
            return;
        state.change('pick', () => state.select(itemAt(event)));
        showTooltip(state.selected, event.clientX);
    });
    canvas.addEventListener('pointercancel', (event) => down.delete(event.pointerId));
    canvas.addEventListener('pointerleave', (event) => {
        // A finger leaves as it lifts, and the panel may be out of sight, so its tooltip stays.
        if (event.pointerType !== 'touch')
            showTooltip(undefined);
    });
    canvas.addEventListener('dblclick', () => {
        const { selected } = state;
        if (selected)
            state.change('pick', () => view.fill(selected));
    });
    bindWheel(state, canvas);
}

;// CONCATENATED MODULE: ./build/js/report/page/client/timeline.js









class Timeline {
    state;
    canvas = byId('canvas', HTMLCanvasElement);
    viewport = byId('viewport', HTMLDivElement);
    painter;
    drawScheduled = false;
    constructor(state) {
        this.state = state;
        byId('timeline', HTMLDivElement).hidden = false;
        byId('extent', HTMLDivElement).style.height = `${state.view.height}px`;
        this.painter = new Painter(this.canvas, state.profile, state.view);
        bindDetails(state);
        bindFindings(state);
        bindPointer(state, this.canvas);
        bindKeys(state, this.canvas);
        new ResizeObserver(() => this.redraw()).observe(this.viewport);
        this.viewport.addEventListener('scroll', () => this.redraw());
        state.watch(() => state.selected, (item) => this.scrollToRow(item));
        state.onChange((cause) => {
            if (cause === 'walk')
                this.keepInSight();
            this.redraw();
        });
    }
    /** Draws the legend and the spans in the colours of the current theme. */
    paint() {
        const { rows, looks } = this.state.profile;
        const present = new Set(rows.flat().map(({ look }) => look));
        const swatch = (look) => dom_element('span', { class: look.pattern ?? '', style: `background-color:${pickColour(look)}` });
        byId('legend', HTMLUListElement).replaceChildren(...looks.filter((look) => present.has(look)).map((look) => dom_element('li', {}, swatch(look), look.label)));
        this.draw();
    }
    scrollIntoView() {
        byId('explore', HTMLElement).scrollIntoView();
        this.scrollToRow(this.state.selected);
        this.canvas.focus({ preventScroll: true });
    }
    /** Where the window is too low for both, the span matters more than its details. */
    keepInSight() {
        this.scrollToRow(this.state.selected);
        byId('details', HTMLDivElement).scrollIntoView({ block: 'nearest' });
        this.viewport.scrollIntoView({ block: 'nearest' });
    }
    scrollToRow(item) {
        if (!item)
            return;
        const top = this.state.view.rowTops[item.row] ?? 0;
        const { scrollTop, clientHeight } = this.viewport;
        if (top < scrollTop + AXIS_HEIGHT || top + ROW_HEIGHT > scrollTop + clientHeight)
            this.viewport.scrollTop = top - clientHeight / 2;
    }
    redraw() {
        if (this.drawScheduled)
            return;
        this.drawScheduled = true;
        requestAnimationFrame(() => this.draw());
    }
    draw() {
        const { view } = this.state;
        this.drawScheduled = false;
        view.scrollTop = this.viewport.scrollTop;
        this.painter.draw(this.viewport.clientHeight, this.state);
        const length = view.end - view.start;
        byId('range', HTMLOutputElement).value = `${timeText(length)} from ${startText(view.start, length / 100)}`;
    }
}

;// CONCATENATED MODULE: ./build/js/report/page/client/index.js
// The page's script.








const THEME_KEY = 'docker-test-profile theme';
/** It starts as the system's. The button overrides that, and is remembered where the page may store things. */
function bindTheme(onChange) {
    const system = matchMedia('(prefers-color-scheme: dark)');
    const toggle = byId('theme', HTMLButtonElement);
    const apply = (dark) => {
        document.documentElement.style.colorScheme = dark ? 'dark' : 'light';
        toggle.textContent = dark ? 'Light theme' : 'Dark theme';
        onChange();
    };
    system.addEventListener('change', () => apply(system.matches));
    toggle.addEventListener('click', () => {
        apply(document.documentElement.style.colorScheme !== 'dark');
        ignoreErrors(() => localStorage.setItem(THEME_KEY, document.documentElement.style.colorScheme));
    });
    toggle.hidden = false;
    const chosen = ignoreErrors(() => localStorage.getItem(THEME_KEY));
    apply(chosen ? chosen === 'dark' : system.matches);
}
async function start() {
    document.getElementById('needs-script')?.remove();
    const state = new State(await unpack(byId('data', HTMLScriptElement)));
    const { rows, entries } = state.profile;
    if (rows.length + entries.length > 0)
        bindSearchBar(state);
    for (const root of document.querySelectorAll('.entries'))
        new TestsTable(root, root.id === 'tests', state);
    const timeline = rows.length > 0 ? new Timeline(state) : undefined;
    bindTheme(() => timeline?.paint());
    const scrollToTimeline = () => (timeline ?? byId('explore', HTMLElement)).scrollIntoView();
    bindHistory(state, scrollToTimeline);
    // This comes after the history has its step, so that Back returns to where the reader was.
    state.onChange((cause) => {
        if (cause === 'jump')
            scrollToTimeline();
    });
}
void start();

module.exports = __webpack_exports__;
/******/ })()
;
})({}, '');
