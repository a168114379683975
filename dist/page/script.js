((module, __dirname) => {
/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
var __webpack_exports__ = {};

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

;// CONCATENATED MODULE: ./build/js/report/page/client/view.js
const LABEL_WIDTH = 88;
const AXIS_HEIGHT = 26;
const ROW_HEIGHT = 22;
const LANE_GAP = 12;
const RIGHT_MARGIN = 12;
/** In ticks: 2 ms. */
const NARROWEST = 20;
/** A bar of one pixel must still be easy to point at. */
const REACH_PX = 3;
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
    get ticksPerPixel() {
        return (this.end - this.start) / Math.max(1, this.width - LABEL_WIDTH - RIGHT_MARGIN);
    }
    timeToX(time) {
        return LABEL_WIDTH + (time - this.start) / this.ticksPerPixel;
    }
    rowToY(row) {
        return (this.rowTops[row] ?? 0) - this.scrollTop;
    }
    timeAt(x) {
        return this.start + (x - LABEL_WIDTH) * this.ticksPerPixel;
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
    fill({ start, end }) {
        const margin = (end - start) * 0.08;
        this.show(start - margin, end + margin);
    }
    reveal({ start, end }) {
        if (end < this.start || start > this.end)
            this.pan(start - (this.start + this.end) / 2);
    }
    itemAt(x, y) {
        const row = this.rowTops.findIndex((top) => top <= y + this.scrollTop && y + this.scrollTop < top + ROW_HEIGHT);
        const time = this.timeAt(x);
        const item = x < LABEL_WIDTH || y < AXIS_HEIGHT ? undefined : nearest(this.profile.rows[row] ?? [], time);
        return item && distance(item, time) <= REACH_PX * this.ticksPerPixel ? item : undefined;
    }
}
function distance({ start, end }, time) {
    return Math.max(0, start - time, time - end);
}
function nearest(items, time) {
    return items.reduce((best, item) => (!best || distance(item, time) <= distance(best, time) ? item : best), undefined);
}

;// CONCATENATED MODULE: ./build/js/report/page/client/controls.js
// Pointer, wheel, keys and buttons.


const ZOOM_STEP = 2;
const PAN_STEP = 0.25;
const DRAG_THRESHOLD_PX = 4;
function bindPointer(timeline) {
    const { canvas, view } = timeline;
    let drag;
    canvas.addEventListener('pointerdown', (event) => {
        // A context menu swallows the release, and the drag would never end.
        if (event.button !== 0)
            return;
        drag = { lastX: event.clientX, travelled: 0 };
        canvas.setPointerCapture(event.pointerId);
    });
    canvas.addEventListener('pointermove', (event) => {
        if (!drag) {
            timeline.showDetails(view.itemAt(event.offsetX, event.offsetY));
            return;
        }
        const moved = event.clientX - drag.lastX;
        drag = { lastX: event.clientX, travelled: drag.travelled + Math.abs(moved) };
        view.pan(-moved * view.ticksPerPixel);
        timeline.redraw();
    });
    canvas.addEventListener('pointerup', (event) => {
        if (drag && drag.travelled < DRAG_THRESHOLD_PX)
            timeline.select(view.itemAt(event.offsetX, event.offsetY));
        drag = undefined;
    });
    canvas.addEventListener('pointercancel', () => (drag = undefined));
    canvas.addEventListener('pointerleave', () => timeline.showDetails(undefined));
    canvas.addEventListener('dblclick', () => {
        if (timeline.selected)
            view.fill(timeline.selected);
        timeline.redraw();
    });
    // A plain turn of the wheel is left to scroll the page. A pinch arrives as Ctrl and the wheel.
    canvas.addEventListener('wheel', (event) => {
        if (event.ctrlKey || event.metaKey)
            view.zoom(Math.exp(-event.deltaY / 200), view.timeAt(event.offsetX));
        else if (Math.abs(event.deltaX) > Math.abs(event.deltaY))
            view.pan(event.deltaX * view.ticksPerPixel);
        else
            return;
        event.preventDefault();
        timeline.redraw();
    });
}
function listActions(timeline) {
    const { view, profile } = timeline;
    const middle = () => {
        const { selected } = timeline;
        return selected && (Math.max(selected.start, view.start) + Math.min(selected.end, view.end)) / 2;
    };
    const move = (rows, places) => () => {
        const { selected } = timeline;
        if (!selected) {
            timeline.select(timeline.highlighted?.[0] ?? nearest(profile.rows[0] ?? [], view.start));
            return;
        }
        const row = profile.rows[selected.row + rows] ?? [];
        timeline.select((rows === 0 ? row[row.indexOf(selected) + places] : nearest(row, middle() ?? 0)) ?? selected);
    };
    const zoom = (factor) => () => view.zoom(factor, middle());
    const pan = (share) => () => view.pan((view.end - view.start) * share);
    return {
        ArrowLeft: move(0, -1),
        ArrowRight: move(0, 1),
        ArrowUp: move(-1, 0),
        ArrowDown: move(1, 0),
        'Shift+ArrowLeft': pan(-PAN_STEP),
        'Shift+ArrowRight': pan(PAN_STEP),
        '+': zoom(ZOOM_STEP),
        '=': zoom(ZOOM_STEP),
        '-': zoom(1 / ZOOM_STEP),
        '0': () => view.show(0, profile.end),
        Enter: () => view.fill(timeline.selected ?? view),
        Escape: () => timeline.select(undefined),
    };
}
function bindControls(timeline) {
    bindPointer(timeline);
    const actions = listActions(timeline);
    const perform = (key) => {
        actions[key]?.();
        timeline.redraw();
        return key in actions;
    };
    timeline.canvas.addEventListener('keydown', (event) => {
        if (event.ctrlKey || event.metaKey || event.altKey)
            return;
        if (perform(event.shiftKey && event.key.startsWith('Arrow') ? `Shift+${event.key}` : event.key))
            event.preventDefault();
    });
    for (const [id, key] of Object.entries({ 'zoom-in': '+', 'zoom-out': '-', 'zoom-reset': '0' })) {
        byId(id, HTMLButtonElement).addEventListener('click', () => perform(key));
    }
}

;// CONCATENATED MODULE: ./build/js/report/page/data.js
const TICKS_PER_SECOND = 10_000;
/** For a row or an entry that an item does not have, and for what was not measured. */
const NONE = -1;
/** The type of the data's element when it holds gzipped JSON in base64. */
const GZIPPED = 'application/gzip';

;// CONCATENATED MODULE: ./build/js/report/page/client/data-element.js


function unzipped(base64) {
    const binary = atob(base64);
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < bytes.length; index++)
        bytes[index] = binary.charCodeAt(index);
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).text();
}
async function readData() {
    const { type, text } = byId('data', HTMLScriptElement);
    // The data was written with this script, by the same release.
    return JSON.parse(type === GZIPPED ? await unzipped(text) : text);
}

;// CONCATENATED MODULE: ./build/js/model/collections.js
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
function collections_sumBy(items, valueOf) {
    let sum = 0;
    for (const item of items)
        sum += valueOf(item);
    return sum;
}
/** Unlike `Math.max(...items)`, this cannot overflow the stack. It is 0 for no items. */
function maxBy(items, valueOf) {
    let max;
    for (const item of items)
        max = Math.max(max ?? -Infinity, valueOf(item));
    return max ?? 0;
}
/** The `count` largest, largest first; ties keep their order. */
function largest(items, count, valueOf) {
    const top = [];
    for (const item of items) {
        const value = valueOf(item);
        if (top.length === count && value <= (top.at(-1)?.value ?? Infinity))
            continue;
        top.splice(top.findLastIndex((other) => other.value >= value) + 1, 0, { item, value });
        if (top.length > count)
            top.pop();
    }
    return top.map(({ item }) => item);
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
/** Sorted and disjoint. */
function union(intervals) {
    const merged = [];
    for (const { start, end } of intervals.toSorted((a, b) => a.start - b.start)) {
        const last = merged.at(-1);
        if (last && start <= last.end)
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
/** The most intervals that are going on at one instant. */
function peakOverlap(intervals) {
    const edges = intervals.flatMap(({ start, end }) => [
        { time: start, step: 1 },
        { time: end, step: -1 },
    ]);
    let open = 0;
    let peak = 0;
    for (const { step } of edges.sort((a, b) => a.time - b.time || a.step - b.step)) {
        open += step;
        peak = Math.max(peak, open);
    }
    return peak;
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
    overlapping({ start, end }) {
        const found = [];
        let index = this.countStartedBy(end) - 1;
        for (let item = this.items[index]; item; item = this.items[index]) {
            if (item.end >= start)
                found.push(item);
            index = item.end >= start ? index - 1 : (this.outlastedBy[index] ?? -1);
        }
        return found;
    }
    countStartedBy(time) {
        let low = 0;
        let high = this.items.length;
        while (low < high) {
            const middle = (low + high) >>> 1;
            if ((this.items[middle]?.start ?? Infinity) <= time)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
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
function isActivity({ look }) {
    return look.holds === 'activity';
}
function itemLength({ start, end }) {
    return end - start;
}
function matches(item, lowerCaseText) {
    return [item.name, item.detail, item.place, item.note].some((text) => text.toLowerCase().includes(lowerCaseText));
}
function findItems(stretches, entries) {
    const indexOf = memoize((at) => new IntervalIndex(entries[at]?.items.filter(({ row }) => row !== NONE) ?? []));
    return stretches.flatMap(([entry, start, end]) => {
        const overlapOf = (item) => Math.min(end, item.end) - Math.max(start, item.start);
        const touched = indexOf(entry)
            .overlapping({ start, end })
            .filter((item) => overlapOf(item) > 0);
        const inside = touched.filter((item) => overlapOf(item) >= itemLength(item) * (isActivity(item) ? SHARE_INSIDE : 0.9));
        return inside.length > 0 ? inside : touched.filter(isActivity);
    });
}
function unpack(data) {
    const text = (index) => data.strings[index] ?? '';
    const entries = data.entries.map(([name, note, elapsed, docker, sleep, calls, activities]) => {
        return {
            name: text(name) || NAME_LEFT_OUT,
            note: text(note),
            elapsed,
            docker,
            sleep,
            calls,
            activities,
            items: [],
        };
    });
    const rows = data.lanes.flatMap((lane) => Array.from({ length: lane.rows }, () => []));
    for (const [index, row, start, length, name, detail, entry, place, note, wentWrong] of data.items) {
        const look = data.looks[index];
        if (!look)
            continue;
        const texts = { name: text(name) || NAME_LEFT_OUT, detail: text(detail), place: text(place), note: text(note) };
        const item = { look, wentWrong: wentWrong === 1, row, start, end: start + length, entry: entries[entry], ...texts };
        rows[row]?.push(item);
        item.entry?.items.push(item);
    }
    const findings = data.findings.map((stretches) => findItems(stretches, entries));
    return { end: Math.max(1, data.end), lanes: data.lanes, looks: data.looks, rows, entries, findings };
}

;// CONCATENATED MODULE: ./build/js/report/page/client/highlights.js
// The search box and the findings' buttons. One of them highlights at a time.



function bindHighlights(timeline) {
    const { profile, view } = timeline;
    const search = byId('search', HTMLInputElement);
    const buttons = [];
    const press = (chosen) => {
        for (const other of buttons)
            other.ariaPressed = String(other === chosen);
    };
    search.addEventListener('input', () => {
        const text = search.value.trim().toLowerCase();
        press();
        timeline.highlight(text === '' ? undefined : profile.rows.flat().filter((item) => matches(item, text)));
    });
    search.addEventListener('keydown', (event) => {
        const { highlighted = [], selected } = timeline;
        if (event.key !== 'Enter' || highlighted.length === 0)
            return;
        timeline.select(highlighted[((selected ? highlighted.indexOf(selected) : -1) + 1) % highlighted.length]);
    });
    for (const [index, finding] of document.querySelectorAll('#findings > li').entries()) {
        const items = profile.findings[index] ?? [];
        if (items.length === 0)
            continue;
        const toggle = () => {
            const isOn = show.ariaPressed !== 'true';
            search.value = '';
            press(isOn ? show : undefined);
            timeline.highlight(isOn ? items : undefined);
            if (!isOn)
                return;
            view.show(0, profile.end);
            timeline.select(largest(items, 1, itemLength)[0]);
            timeline.scrollIntoView();
        };
        const show = dom_button('Show on the timeline', toggle, { 'aria-pressed': 'false' });
        buttons.push(show);
        finding.append(show);
    }
}

;// CONCATENATED MODULE: ./build/js/report/page/client/calls-row.js
// What a row of the table of tests opens into.





const CALLS_AT_A_TIME = 200;
function callRow(item) {
    const { row, start, detail, name, note, place } = item;
    return dom_element('tr', {}, dom_element('td', { class: 'number muted' }, row === NONE ? '' : `at ${timeText(start)}`), dom_element('td', { class: 'number' }, timeText(itemLength(item))), dom_element('td', {}, dom_element('code', {}, detail || name)), dom_element('td', { class: 'muted' }, [note, place].filter(Boolean).join(' · ')));
}
function callsTable(calls) {
    const body = dom_element('tbody');
    const showMore = () => {
        body.append(...calls.slice(body.rows.length, body.rows.length + CALLS_AT_A_TIME).map(callRow));
        more.textContent = `Show more calls (${formatNumber(calls.length - body.rows.length)} left)`;
        more.hidden = body.rows.length === calls.length;
    };
    const more = dom_button('', showMore);
    showMore();
    return [dom_element('table', {}, body), more];
}
function remarkOn({ activities, calls }, shown) {
    if (shown < activities)
        return `This page left out ${pluralize(activities - shown, 'short call or sleep', 'short calls and sleeps')} here.`;
    if (shown > 0)
        return undefined;
    return calls === NONE ? 'Its docker calls were not measured.' : 'No docker call or sleep was recorded.';
}
function showButton(timed, timeline) {
    return dom_button('Show on the timeline', () => {
        timeline.view.fill({ start: timed[0]?.start ?? 0, end: maxBy(timed, ({ end }) => end) });
        timeline.select(largest(timed, 1, itemLength)[0]);
        timeline.scrollIntoView();
    });
}
function callsRow(entry, columns, timeline) {
    // Those without a start time come longest first.
    const calls = entry.items.filter(isActivity).sort((a, b) => a.start - b.start || itemLength(b) - itemLength(a));
    const timed = entry.items.filter(({ row }) => row !== NONE);
    const remark = remarkOn(entry, calls.length);
    const inside = dom_element('td', { colspan: String(columns) });
    if (remark)
        inside.append(dom_element('p', { class: 'muted' }, remark));
    if (calls.length > 0)
        inside.append(...callsTable(calls));
    if (timeline && timed.length > 0)
        inside.append(showButton(timed, timeline));
    return dom_element('tr', { class: 'calls' }, inside);
}

;// CONCATENATED MODULE: ./build/js/report/page/client/tests-table.js
// The table of tests: sortable, filterable, and each row opens into its calls.






const ROWS_AT_A_TIME = 50;
const COLUMNS = [
    { title: 'Test', key: 'name' },
    { title: 'Result', key: 'note' },
    { title: 'Elapsed', key: 'elapsed' },
    { title: 'Docker', key: 'docker' },
    { title: 'Sleep', key: 'sleep' },
    { title: 'Calls', key: 'calls' },
];
function isNumeric({ key }) {
    return key !== 'name' && key !== 'note';
}
function cell(column, ...children) {
    return dom_element('td', isNumeric(column) ? { class: 'number' } : {}, ...children);
}
class TestsTable {
    entries;
    timeline;
    columns;
    headers;
    body = dom_element('tbody');
    filter = dom_element('input', {
        id: 'filter',
        type: 'search',
        placeholder: 'Filter by name, result or command',
        'aria-label': 'Filter the tests',
    });
    count = dom_element('output', { id: 'count' });
    more = dom_button('Show more', () => this.render(this.body.querySelectorAll(':scope > .entry').length + ROWS_AT_A_TIME));
    opened = new Set();
    order;
    constructor(root, entries, timeline) {
        this.entries = entries;
        this.timeline = timeline;
        const isTimed = entries.some(({ elapsed }) => elapsed !== NONE);
        this.columns = COLUMNS.filter(({ key }) => key === 'elapsed' ? isTimed : key !== 'note' || entries.some(({ note }) => note));
        this.order = { key: isTimed ? 'elapsed' : 'docker', sign: -1 };
        this.headers = this.columns.map((column) => dom_element('th', { scope: 'col', class: isNumeric(column) ? 'number' : '' }, dom_button(column.title, () => this.sortBy(column))));
        this.filter.addEventListener('input', () => this.render());
        const table = dom_element('table', {}, dom_element('thead', {}, dom_element('tr', {}, ...this.headers)), this.body);
        root.replaceChildren(dom_element('div', { class: 'toolbar' }, this.filter, this.count), dom_element('div', { class: 'scrolls' }, table), this.more);
        this.render();
    }
    sortBy(column) {
        const first = isNumeric(column) ? -1 : 1;
        this.order = { key: column.key, sign: this.order.key === column.key ? -this.order.sign : first };
        this.render();
    }
    render(limit = ROWS_AT_A_TIME) {
        const { key, sign } = this.order;
        const text = this.filter.value.trim().toLowerCase();
        const holds = (candidate) => candidate.toLowerCase().includes(text);
        const found = this.entries
            .filter(({ name, note, items }) => holds(name) || holds(note) || items.some(({ detail }) => holds(detail)))
            .sort((a, b) => sign * (key === 'name' || key === 'note' ? compareText(a[key], b[key]) : a[key] - b[key]));
        for (const [index, header] of this.headers.entries()) {
            header.ariaSort = this.columns[index]?.key !== key ? null : sign > 0 ? 'ascending' : 'descending';
        }
        this.body.replaceChildren(...found.slice(0, limit).flatMap((entry) => this.makeRows(entry)));
        this.count.value =
            found.length === 0
                ? 'Nothing matches'
                : `${formatNumber(Math.min(limit, found.length))} of ${formatNumber(found.length)}`;
        this.more.hidden = found.length <= limit;
    }
    /** A row that was opened stays open through sorting and filtering. */
    makeRows(entry) {
        const open = () => callsRow(entry, this.columns.length, this.timeline);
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
        const row = dom_element('tr', { class: 'entry' }, ...this.columns.map((column) => cell(column, content(column))));
        return this.opened.has(entry) ? [row, open()] : [row];
    }
}

;// CONCATENATED MODULE: ./build/js/report/page/client/labels.js
/** A bar this wide has room for its command, and not only its operation. */
const NARROWEST_WITH_COMMAND_PX = 160;
/** `2.5 s`, `1:30`, `2:01:30`. */
function markText(seconds, step) {
    const digits = Math.max(0, Math.ceil(-Math.log10(step)));
    const minutes = Math.floor(seconds / 60 + 1e-9);
    const rest = Math.max(0, seconds - 60 * minutes).toFixed(digits);
    if (minutes === 0)
        return `${rest} s`;
    const larger = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;
    return `${larger}:${rest.padStart(digits > 0 ? digits + 3 : 2, '0')}`;
}
function shortName({ look, name, detail }, width) {
    if (look.holds === 'container')
        return detail ? `${name} (${detail})` : name;
    if (detail && width >= NARROWEST_WITH_COMMAND_PX)
        return detail.replace(/^docker /, '');
    return name.replace(/^.*?::/, '');
}
function barLabel(item, width) {
    return (item.wentWrong ? '✕ ' : '') + shortName(item, width);
}

;// CONCATENATED MODULE: ./build/js/report/page/client/painter.js
// Draws the timeline. Bars that share a pixel are drawn once, so the cost follows the screen and not the data.





const BAR_HEIGHT = ROW_HEIGHT - 3;
const NARROWEST_LABELLED_PX = 28;
const FEWEST_LETTERS = 4;
const PIXELS_PER_MARK = 90;
const MARK_SECONDS = [
    0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600,
];
const FADED = 0.4;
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
    draw(height, { highlighted, selected }) {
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
        context.rect(LABEL_WIDTH, AXIS_HEIGHT, view.width, height);
        context.clip();
        for (const [row, items] of this.profile.rows.entries()) {
            if (view.rowToY(row) < 0 || view.rowToY(row) > height)
                continue;
            context.globalAlpha = highlighted ? FADED : 1;
            this.drawRow(items, false);
            context.globalAlpha = 1;
            const notable = items.filter((item) => highlighted ? highlighted.has(item) : item.wentWrong && item.look.holds === 'test');
            this.drawRow(notable, true);
        }
        if (selected)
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
            context.fillText(name, 10, nameTop + BAR_HEIGHT / 2, LABEL_WIDTH - 16);
            row += rows;
        }
    }
    drawAxis(height) {
        const { context, view } = this;
        context.fillStyle = this.colour('page');
        context.fillRect(0, 0, view.width, AXIS_HEIGHT);
        const wanted = (PIXELS_PER_MARK * view.ticksPerPixel) / TICKS_PER_SECOND;
        const step = MARK_SECONDS.find((seconds) => seconds >= wanted) ?? Math.ceil(wanted / 3600) * 3600;
        for (let mark = Math.ceil(view.start / TICKS_PER_SECOND / step); mark * step * TICKS_PER_SECOND <= view.end; mark++) {
            const x = Math.round(view.timeToX(mark * step * TICKS_PER_SECOND));
            context.fillStyle = this.colour('line');
            context.fillRect(x, AXIS_HEIGHT - 18, 1, height);
            context.fillStyle = this.colour('muted');
            const text = markText(mark * step, step);
            if (x + 4 + context.measureText(text).width < view.width)
                context.fillText(text, x + 4, AXIS_HEIGHT / 2 + 1);
        }
    }
    box({ start, end, row }) {
        const left = Math.max(this.view.timeToX(start), LABEL_WIDTH - 4);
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
                this.label(barLabel(item, width), x, y, width);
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
    label(text, x, y, width) {
        const left = Math.max(x, LABEL_WIDTH) + 4;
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

;// CONCATENATED MODULE: ./build/js/report/page/client/timeline.js
// The timeline's state: what is on screen, chosen and highlighted.





function describe({ look: { holds }, name, detail, start, end, note, place, entry }) {
    const owner = entry && entry.name !== name ? `in ${entry.name}` : '';
    // A shared entry's note says what it is, and it may be no fixture.
    const what = holds === 'activity' ? name : holds === 'fixture' && note ? '' : holds;
    const facts = [what, `from ${timeText(start)}`, note, owner, place].filter(Boolean);
    const title = holds === 'container' ? `${name}: ${detail}` : detail || name;
    return [
        dom_element('p', {}, dom_element('strong', {}, timeText(end - start)), ' ', dom_element('code', {}, title)),
        dom_element('p', { class: 'muted' }, facts.join(' · ')),
    ];
}
class Timeline {
    profile;
    canvas = byId('canvas', HTMLCanvasElement);
    view;
    selected;
    highlighted;
    highlightedSet;
    painter;
    viewport = byId('viewport', HTMLDivElement);
    drawScheduled = false;
    described = null;
    constructor(profile) {
        this.profile = profile;
        byId('timeline', HTMLDivElement).hidden = false;
        this.view = new View(profile);
        byId('extent', HTMLDivElement).style.height = `${this.view.height}px`;
        this.painter = new Painter(this.canvas, profile, this.view);
        this.showDetails(undefined);
        new ResizeObserver(() => this.redraw()).observe(this.viewport);
        this.viewport.addEventListener('scroll', () => this.redraw());
    }
    /** Draws the legend and the spans in the colours of the current theme. */
    paint() {
        const present = new Set(this.profile.rows.flat().map(({ look }) => look));
        const swatch = (look) => dom_element('span', { class: look.pattern ?? '', style: `background-color:${pickColour(look)}` });
        const legend = this.profile.looks.filter((look) => present.has(look));
        byId('legend', HTMLUListElement).replaceChildren(...legend.map((look) => dom_element('li', {}, swatch(look), look.label)));
        this.draw();
    }
    redraw() {
        if (this.drawScheduled)
            return;
        this.drawScheduled = true;
        requestAnimationFrame(() => this.draw());
    }
    showDetails(item) {
        const shown = item ?? this.selected;
        // A screen reader reads every change out.
        if (shown === this.described)
            return;
        this.described = shown;
        const hint = dom_element('p', { class: 'muted' }, 'Point at a span, or focus the timeline and use the arrow keys.');
        byId('details', HTMLDivElement).replaceChildren(...(shown ? describe(shown) : [hint]));
    }
    select(item) {
        this.selected = item;
        if (item) {
            this.view.reveal(item);
            const top = this.view.rowTops[item.row] ?? 0;
            const { scrollTop, clientHeight } = this.viewport;
            if (top < scrollTop + AXIS_HEIGHT || top + ROW_HEIGHT > scrollTop + clientHeight)
                this.viewport.scrollTop = top - clientHeight / 2;
        }
        this.showDetails(item);
        this.redraw();
    }
    highlight(items) {
        this.highlightedSet = items && new Set(items);
        this.highlighted = this.highlightedSet && [...this.highlightedSet].sort((a, b) => a.start - b.start);
        byId('matches', HTMLOutputElement).value = this.highlighted
            ? `${pluralize(this.highlighted.length, 'span')} highlighted`
            : '';
        this.redraw();
    }
    scrollIntoView() {
        byId('timeline-heading', HTMLHeadingElement).scrollIntoView();
        this.canvas.focus({ preventScroll: true });
    }
    draw() {
        this.drawScheduled = false;
        this.view.scrollTop = this.viewport.scrollTop;
        this.painter.draw(this.viewport.clientHeight, { highlighted: this.highlightedSet, selected: this.selected });
        const { start, end } = this.view;
        byId('range', HTMLOutputElement).value = `${timeText(end - start)} from ${timeText(start)}`;
    }
}

;// CONCATENATED MODULE: ./build/js/report/page/client/index.js
// The page's script.







/** It starts as the system's, and the button overrides that. */
function bindTheme(onChange) {
    const system = matchMedia('(prefers-color-scheme: dark)');
    const toggle = byId('theme', HTMLButtonElement);
    const apply = (dark) => {
        document.documentElement.style.colorScheme = dark ? 'dark' : 'light';
        toggle.textContent = dark ? 'Light theme' : 'Dark theme';
        onChange();
    };
    system.addEventListener('change', () => apply(system.matches));
    toggle.addEventListener('click', () => apply(document.documentElement.style.colorScheme !== 'dark'));
    toggle.hidden = false;
    apply(system.matches);
}
async function start() {
    document.getElementById('needs-script')?.remove();
    const profile = unpack(await readData());
    const timeline = profile.rows.length > 0 ? new Timeline(profile) : undefined;
    bindTheme(() => timeline?.paint());
    if (timeline) {
        bindControls(timeline);
        bindHighlights(timeline);
    }
    const tests = document.getElementById('tests');
    if (tests)
        new TestsTable(tests, profile.entries, timeline);
}
void start();

module.exports = __webpack_exports__;
/******/ })()
;
})({}, '');
