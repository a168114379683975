export const id = 108;
export const ids = [108];
export const modules = {

/***/ 9108:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  printOutcome: () => (/* binding */ printOutcome)
});

// EXTERNAL MODULE: ./build/js/model/profile.js
var profile = __webpack_require__(7349);
// EXTERNAL MODULE: ./build/js/report/sections/headline.js
var headline = __webpack_require__(5884);
;// CONCATENATED MODULE: ./build/js/app/reporter/short-summary.js
// What can be said of a run whose report could not be made.


/** The sentence that says why there is no report, with secrets masked. */
function describeTrouble(trouble, host) {
    return `Could not finish the report: ${host.redactor.text(trouble).replace(/\.$/, '')}.`;
}
/** The suite's verdict and elapsed time, where a suite was run. */
function shortSummary(suite, { label }) {
    if (!suite)
        return [{ kind: 'title', text: (0,headline/* nameProfile */.je)((0,profile/* unrecordedRun */.td)(label)) }];
    const { exitCode, signal, interrupted } = suite.verdict;
    const interruption = interrupted && { reason: interrupted, at_s: suite.elapsedSeconds };
    const run = { ...(0,profile/* unrecordedRun */.td)(label), exit_code: exitCode, signal, interrupted: interruption };
    return [{ kind: 'title', text: (0,headline/* describeEnd */.lA)(run, suite.elapsedSeconds) }];
}

// EXTERNAL MODULE: ./build/js/cli/terminal.js + 1 modules
var terminal = __webpack_require__(7572);
;// CONCATENATED MODULE: ./build/js/cli/outcome.js


function printOutcome({ summary, trouble }, suite, host) {
    (0,terminal/* print */.y)(summary ?? shortSummary(suite, host));
    if (trouble !== undefined)
        (0,terminal.complain)(describeTrouble(trouble, host));
}


/***/ }),

/***/ 7572:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  complain: () => (/* binding */ complain),
  g: () => (/* binding */ indented),
  y: () => (/* binding */ print)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./node_modules/string-width/index.js + 6 modules
var string_width = __webpack_require__(4668);
// EXTERNAL MODULE: ./build/js/model/collections.js
var collections = __webpack_require__(5933);
// EXTERNAL MODULE: ./build/js/report/document.js
var report_document = __webpack_require__(9060);
;// CONCATENATED MODULE: ./build/js/report/terminal.js
// Blocks to lines of plain text that fit a width.



/** Nearly all of a report is made of these, which are one cell wide. The general way takes 40 ms to set up. */
const NARROW = /^[ -~▁-█░…×·−–]*$/;
function measure(text) {
    return NARROW.test(text) ? text.length : (0,string_width/* default */.A)(text);
}
const GAP = '  ';
/** Optional columns go before a name gets narrower than this. */
const ROOM_FOR_A_NAME = 32;
/** It would join the padding before it, and change that padding's width. */
const MARK_WITHOUT_BASE = /(?<=^|[ \p{Cf}])[\p{M}\p{Emoji_Modifier}]/gu;
/** In a workflow's log, `##[` anywhere and `::` at the start of a line are commands. */
function escapeWorkflowCommands(text) {
    return (0,report_document/* escapeControls */.UN)(text).replaceAll('##[', '##\\[');
}
function guardStart(line) {
    return line.replace(/^(\s*):(?=:)/, '$1\u2236');
}
function flatten(text) {
    return escapeWorkflowCommands((0,report_document/* inlines */.b1)(text).map(report_document/* plainText */.wh).join('')).replace(MARK_WITHOUT_BASE, '◌$&');
}
/** It is made only when needed, since that takes 10 ms before a suite can start. */
let segmenter;
/** As a reader sees them: an emoji of several code points is wider than its parts, and must not be split. */
function splitCharacters(text) {
    if (/^[ -~]*$/.test(text))
        return text.split('');
    segmenter ??= new Intl.Segmenter('en');
    return Array.from(segmenter.segment(text), ({ segment }) => segment);
}
/** The longest run of characters from the front that fits. */
function fitting(characters, width) {
    let used = 0;
    const tooWide = characters.findIndex((character) => (used += measure(character)) > width);
    return tooWide < 0 ? [...characters] : characters.slice(0, tooWide);
}
/** Keeps both ends: a test's name differs at its end, and a command at its start. */
function shorten(text, width) {
    if (measure(text) <= width)
        return text;
    const characters = splitCharacters(text);
    const head = fitting(characters, Math.floor((width - 1) * 0.4)).join('');
    const tail = fitting(characters.reverse(), width - 1 - measure(head));
    return `${head}…${tail.reverse().join('')}`;
}
function wrap(text, width) {
    const lines = [];
    for (const word of text.split(' ')) {
        const last = lines.at(-1);
        if (last !== undefined && measure(`${last} ${word}`) <= width) {
            lines[lines.length - 1] = `${last} ${word}`;
            continue;
        }
        for (const rest = splitCharacters(word); rest.length > 0;) {
            lines.push(rest.splice(0, Math.max(1, fitting(rest, width).length)).join(''));
        }
    }
    return lines;
}
function tableLines({ columns, rows }, width) {
    const shown = columns.map((column, index) => {
        const cells = [escapeWorkflowCommands(column.title), ...rows.map((row) => flatten(row[index] ?? ''))];
        return { ...column, cells, width: (0,collections/* maxBy */.Sk)(cells, (cell) => measure(cell)) };
    });
    const excess = (cap = Infinity) => (0,collections/* sumBy */.xu)(shown, (column) => GAP.length + (column.numeric ? column.width : Math.min(column.width, cap))) -
        GAP.length -
        width;
    while (excess(ROOM_FOR_A_NAME) > 0 && shown.some(({ optional }) => optional)) {
        shown.splice(shown.findLastIndex(({ optional }) => optional), 1);
    }
    while (excess(8) > 0 && shown.length > 2)
        shown.pop();
    let cap = width;
    while (excess(cap) > 0 && cap > 1)
        cap--;
    const formatRow = (row) => {
        const cells = shown.map(({ cells: texts, numeric, wraps, width: widest }) => {
            const room = numeric ? widest : Math.min(widest, cap);
            const text = texts[row] ?? '';
            return { numeric, room, lines: wraps && measure(text) > room ? wrap(text, room) : [shorten(text, room)] };
        });
        return Array.from({ length: (0,collections/* maxBy */.Sk)(cells, ({ lines }) => lines.length) }, (_, line) => {
            const padded = cells.map(({ numeric, room, lines }) => {
                const cell = lines[line] ?? '';
                const padding = ' '.repeat(Math.max(0, room - measure(cell)));
                return numeric ? padding + cell : cell + padding;
            });
            return shorten(padded.join(GAP).trimEnd(), width);
        });
    };
    return Array.from({ length: rows.length + 1 }, (_, row) => formatRow(row)).flat();
}
function listLines(items, ordered, width) {
    return items.flatMap((lines, index) => {
        const bullet = ordered ? `${index + 1}. ` : '- ';
        return lines
            .flatMap((line) => wrap(flatten(line), width - bullet.length))
            .map((line, row) => (row === 0 ? bullet : ' '.repeat(bullet.length)) + line);
    });
}
function blockLines(block, { width, style = (_, text) => text }) {
    const wrapped = (text) => wrap(flatten(text), width).map(guardStart);
    switch (block.kind) {
        case 'title':
        case 'heading':
            return wrapped(block.text).map((line) => style('bold', line));
        case 'paragraph':
            return wrapped(block.text);
        case 'warning':
            return wrapped(['Warning: ', ...(0,report_document/* inlines */.b1)(block.text)]).map((line) => style('yellow', line));
        case 'list':
            return listLines(block.items, block.ordered ?? false, width).map(guardStart);
        case 'table':
            return tableLines(block, width).map((line, row) => row === 0 ? style('dim', guardStart(line)) : guardStart(line));
        case 'details':
            return [];
    }
}
function renderTerminal(blocks, terminal) {
    return blocks
        .flatMap((block) => (block.kind === 'details' && block.brief ? (0,report_document/* section */.uW)(block.title, block.blocks) : block))
        .flatMap((block) => {
        const lines = blockLines(block, terminal);
        return lines.length === 0 || block.kind === 'heading' ? lines : [...lines, ''];
    })
        .join('\n');
}

;// CONCATENATED MODULE: ./build/js/cli/terminal.js
// What this terminal can show.


const WIDTH_OF_A_PIPE = 120;
const NARROWEST = 20;
function width() {
    const columns = Number(process.env.COLUMNS) || (process.stdout.isTTY && process.stdout.columns) || WIDTH_OF_A_PIPE;
    return Math.max(NARROWEST, Math.floor(columns));
}
/** Only later versions of Node have `styleText` decide this. */
function hasColour() {
    const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
    if (NO_COLOR)
        return false;
    return FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY && TERM !== 'dumb';
}
function print(blocks) {
    const style = (format, text) => (0,external_node_util_.styleText)(format, text, { validateStream: false });
    process.stdout.write(renderTerminal(blocks, { width: width(), style: hasColour() ? style : undefined }));
}
function complain(message) {
    process.stderr.write(`docker-test-profile: ${escapeWorkflowCommands(message)}\n`);
}
function indented(text, indent) {
    return wrap(text, Math.min(width(), 100) - indent)
        .map((line) => ' '.repeat(indent) + line)
        .join('\n');
}


/***/ })

};
