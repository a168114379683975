export const id = 814;
export const ids = [814];
export const modules = {

/***/ 7814:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseJournal: () => (/* reexport */ journal_journal/* parseJournal */.z),
  readJournal: () => (/* binding */ readJournal)
});

// EXTERNAL MODULE: ./build/js/model/identity.js
var identity = __webpack_require__(41052);
// EXTERNAL MODULE: ./build/js/model/intervals.js
var intervals = __webpack_require__(75190);
// EXTERNAL MODULE: ./build/js/model/restored-results.js
var restored_results = __webpack_require__(28519);
// EXTERNAL MODULE: ./build/js/redact/index.js
var redact = __webpack_require__(54038);
// EXTERNAL MODULE: ./build/js/redact/redactor.js
var redact_redactor = __webpack_require__(26684);
// EXTERNAL MODULE: ./build/js/docker/operations.js
var operations = __webpack_require__(67985);
// EXTERNAL MODULE: ./build/js/model/collections.js
var collections = __webpack_require__(55933);
// EXTERNAL MODULE: ./build/js/model/kinds.js
var model_kinds = __webpack_require__(90635);
// EXTERNAL MODULE: ./build/js/model/problems.js
var problems = __webpack_require__(69610);
// EXTERNAL MODULE: ./build/js/model/text.js
var model_text = __webpack_require__(16533);
// EXTERNAL MODULE: ./build/js/model/profile.js
var profile = __webpack_require__(17349);
// EXTERNAL MODULE: ./build/js/model/retries.js
var retries = __webpack_require__(91746);
;// CONCATENATED MODULE: ./build/js/journal/entries.js



/** Gives an activity to its owner, and says of each other test that could be the owner that its own are not all known. */
function addActivity({ entry, among = [] }, activity) {
    entry.activities.push(activity);
    for (const { entry: other } of among)
        other.measured[activity.kind] &&= 'concurrent';
}
/** Makes an activity a part of another, which belongs to the same entry. */
function addPart(entry, whole, part) {
    // Its place in the list tells it from all others, since the list only grows.
    whole.id ??= entry.activities.length;
    entry.activities.push(Object.assign(part, { parent: whole.id, phase: whole.phase, fixture: whole.fixture }));
}
class Entries {
    runId;
    callsMeasured;
    byKey = new Map();
    provenances = new Map();
    constructor(runId, callsMeasured) {
        this.runId = runId;
        this.callsMeasured = callsMeasured;
    }
    find(key) {
        return this.byKey.get(key);
    }
    /** `kinds` are those that are measured for it, if the run has the recorders for them. */
    get(key, head, kinds = ['call', 'sleep']) {
        let entry = this.byKey.get(key);
        if (!entry) {
            const measured = (0,model_kinds/* byKind */.Sb)((kind) => kinds.includes(kind) && (kind !== 'call' || this.callsMeasured) ? 'all' : undefined);
            const { provenance, ...facts } = head;
            entry = { run_id: this.runId, measured, activities: [], ...facts };
            this.byKey.set(key, entry);
            if (provenance)
                this.provenances.set(entry, provenance);
        }
        return entry;
    }
    /** All attempts, in the order in which they started. */
    tests() {
        const startOf = (test) => (0,profile/* findStart */.kI)(test) ?? 0;
        return [...this.byKey.values()].filter((entry) => entry.role === 'test').sort((a, b) => startOf(a) - startOf(b));
    }
    /** Numbers the attempts of each test. That is done once, when all are known. */
    joinAttempts() {
        return (0,retries/* joinAttempts */.b)(this.tests(), (entry) => this.provenances.get(entry) ?? {});
    }
    shared() {
        return [...this.byKey.values()].filter((entry) => entry.role !== 'test' && (entry.spans ?? entry.activities[0]) !== undefined);
    }
}

// EXTERNAL MODULE: ./build/js/docker/image.js
var docker_image = __webpack_require__(49118);
// EXTERNAL MODULE: ./build/js/journal/source/templates.js
var templates = __webpack_require__(47513);
// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
// EXTERNAL MODULE: ./build/js/docker/command.js
var docker_command = __webpack_require__(70402);
// EXTERNAL MODULE: ./build/js/docker/flags.js
var flags = __webpack_require__(27256);
;// CONCATENATED MODULE: ./build/js/journal/builds/wishes.js
// What a call asked to have built, as far as its command line or its request says.




const DRY_RUN_FLAGS = ['--help', '--print', '--list', '--dry-run'];
function listValues(flags, ...names) {
    return (0,collections/* mapDefined */.Gt)(flags, ({ name, value }) => (names.includes(name) ? value : undefined));
}
/** Undefined for stdin, for a URL, and where the call's folder is not known. */
function resolvePath(folder, path) {
    if (path === undefined || path === '-' || /^\w+:\/\/|^git@/.test(path))
        return undefined;
    if (path.startsWith('/'))
        return (0,posix_.resolve)(path);
    return folder?.startsWith('/') ? (0,posix_.resolve)(folder, path) : undefined;
}
function describeWish({ observed: { line, command, facts } }) {
    if (line.k === 'request')
        return { isDryRun: false, images: facts.image ? [facts.image] : [], folders: [] };
    const { operation, groupFlags, rest } = (0,docker_command/* splitCommand */.GW)(command);
    const args = (0,flags/* parseArguments */.We)(rest, (0,flags/* chooseGrammar */.dC)(operation));
    const files = listValues(operation === 'buildx bake' ? args.flags : groupFlags, '-f', '--file');
    const folders = ['.', ...files.map((file) => `${file}/..`), ...listValues(groupFlags, '--project-directory')];
    const wish = {
        isDryRun: [...groupFlags, ...args.flags].some(({ name }) => DRY_RUN_FLAGS.includes(name)),
        images: [],
        folders: (0,collections/* mapDefined */.Gt)(folders, (folder) => resolvePath(line.cwd, folder)),
        project: listValues(groupFlags, '-p', '--project-name').at(-1),
    };
    if (operation !== 'build')
        return wish;
    const context = resolvePath(line.cwd, args.operands[0]);
    const file = (0,flags/* flagValue */.y6)(args, '-f', '--file');
    return {
        ...wish,
        images: listValues(args.flags, '-t', '--tag'),
        context,
        dockerfile: context && (file === undefined ? `${context}/Dockerfile` : resolvePath(line.cwd, file)),
        target: (0,flags/* flagValue */.y6)(args, '--target') ?? '',
        buildArgs: listValues(args.flags, '--build-arg'),
    };
}

;// CONCATENATED MODULE: ./build/js/journal/builds/buildkit-calls.js
// Finds the call that caused each of BuildKit's builds. The history does not say, and on a shared engine it also
// lists other people's builds. So a build has to lie within its call, and agree with what the call asked for.






/** The builder's times and ours come from two clocks. */
const CLOCK_SLACK_S = 0.25;
function compare(ours, theirs) {
    return ours === undefined || theirs === undefined ? undefined : ours === theirs;
}
function isInside(path, folder) {
    return `${path}/`.startsWith(folder.replace(/\/?$/, '/'));
}
function hasImage({ images }, image) {
    return images.some((own) => (0,docker_image/* normaliseImage */.W)(own) === (0,docker_image/* normaliseImage */.W)(image));
}
function listContainersOf(build, journal) {
    return journal.all('container').filter(({ action, image }) => action === 'create' && hasImage(build, image));
}
/** Compose 2.38 sends no labels with a build, but it names an image `PROJECT-SERVICE` unless the file has a name. */
function isOfProject({ project, images }, name) {
    if (project !== undefined)
        return project === name;
    return images.some((image) => (0,docker_image/* normaliseImage */.W)(image).startsWith(`${name}-`));
}
/** The engine's events also tell of other jobs' containers. */
function isOfComposeFiles({ compose, compose_files }, { folders }) {
    if (!compose || compose_files === undefined)
        return compose === true;
    // Compose also looks for its file in the folders above.
    const isNear = (home) => folders.some((folder) => isInside(home, folder) || isInside(folder, home));
    return compose_files.split(',').some((file) => isNear((0,posix_.resolve)('/', file, '..')));
}
function isConnection({ observed }) {
    return observed.facts.open_ended === true;
}
function makesOneBuild(owned) {
    return owned.call.operation === 'build' && !isConnection(owned);
}
/** Undefined if `docker build`, or a request for `/build`, cannot have asked for this build. */
function weighSingle(build, wish, { observed }) {
    const [tag] = wish.images;
    const image = tag === undefined || build.images.length === 0 ? undefined : hasImage(build, tag);
    const context = compare(wish.context, build.context);
    const given = new Map(wish.buildArgs?.map((arg) => [arg.replace(/=.*/s, ''), /=(.*)/s.exec(arg)?.[1]]));
    const args = [...given].map(([name, value]) => compare(value, build.build_args[name]));
    const required = [image, compare(wish.target, build.target ?? ''), ...args];
    // A path can differ only by a link, so the image's name outweighs it.
    if (required.includes(false) || (context === false && !image))
        return undefined;
    if (observed.line.k === 'request' && build.context !== undefined)
        return undefined;
    if (!image && !context && build.images.length > 0 && tag === undefined)
        return undefined;
    return [...required, context, compare(wish.dockerfile, build.dockerfile)];
}
/** Undefined if a call that can make any number of builds cannot have asked for this one. */
function weighSeveral(build, wish, owned, journal) {
    const { context, project } = build;
    if (compare(wish.project, project) === false)
        return undefined;
    const isNamed = wish.project !== undefined && isOfProject(build, wish.project);
    const isNear = context !== undefined && wish.folders.some((folder) => isInside(context, folder));
    const isNamedAfterFolder = wish.folders.some((folder) => isOfProject(build, folder.replace(/.*\//, '').toLowerCase()));
    const { operation } = owned.call;
    const made = listContainersOf(build, journal);
    const ofProject = made.filter((container) => isOfComposeFiles(container, wish));
    const isUsed = ((0,operations/* isCompose */.NJ)(operation) ? ofProject : made).some(({ t }) => (0,intervals/* contains */.gR)(owned, t));
    const isByCompose = project !== undefined || ofProject.length > 0;
    // The paths are not known for a URL, for an SDK, and for a client with another configuration folder.
    const isPlausible = context === undefined
        ? isNamedAfterFolder || ((0,operations/* does */.YL)(operation, 'builds') && (0,operations/* isCompose */.NJ)(operation) === isByCompose)
        : isInside(context, journal.root) || wish.folders.some((folder) => isInside(folder, context));
    return isNamed || isNear || isUsed || isPlausible ? [isNamed, isNear, isNamedAfterFolder, isUsed] : undefined;
}
function findCallsOfBuilds(calls, journal) {
    const index = new intervals/* IntervalIndex */._K(calls.map((owned) => ({ owned, wish: describeWish(owned), start: owned.start - CLOCK_SLACK_S, end: owned.end })));
    const pairs = journal.all('buildkit-build').flatMap((build) => {
        const start = journal.toClock(build.start_ms);
        const end = build.end_ms === undefined ? Infinity : journal.toClock(build.end_ms);
        return (0,collections/* mapDefined */.Gt)(index.at(start), ({ owned, wish }) => {
            const isSingle = makesOneBuild(owned);
            const evidence = isSingle ? weighSingle(build, wish, owned) : weighSeveral(build, wish, owned, journal);
            // A build goes on for a moment after its client is killed, but never after one that succeeded.
            const outlivesCall = owned.call.returncode === 0 && Number.isFinite(end) && end > owned.end + CLOCK_SLACK_S;
            if (!evidence || outlivesCall)
                return undefined;
            const distance = Math.abs(start - owned.start) + (isSingle && Number.isFinite(end) ? Math.abs(owned.end - end) : 0);
            return { build, owned, isSingle, distance, score: evidence.filter(Boolean).length };
        });
    });
    pairs.sort((a, b) => b.score - a.score || Number(b.isSingle) - Number(a.isSingle) || a.distance - b.distance);
    const found = new Map();
    const taken = new Map();
    for (const { build, owned, isSingle } of pairs) {
        const others = taken.get(owned) ?? [];
        // Compose builds one project, and each of its services once. `compose watch` builds them again.
        const isRival = ({ project, service }) => (0,operations/* isCompose */.NJ)(owned.call.operation) &&
            (compare(project, build.project) === false ||
                (compare(service, build.service) === true && owned.call.operation !== 'compose watch'));
        if (found.has(build) || others.some((other) => isSingle || isRival(other)))
            continue;
        found.set(build, owned);
        taken.set(owned, [...others, build]);
    }
    return found;
}

;// CONCATENATED MODULE: ./build/js/journal/builds/buildkit-order.js
// Gives each of BuildKit's steps one stretch of time, so that sorting by start puts a step after those it builds on.
// BuildKit's own times do not: it finds the last cached step first, and then marks the earlier ones, backwards.


/** The pauses between its stretches of work do not count, so a step is placed to end where the last of them does. */
function measureStep({ times }, buildEnd, journal) {
    const stretches = times.map(({ start_ms, end_ms }) => ({
        start: journal.toClock(start_ms),
        end: end_ms === undefined ? buildEnd : journal.toClock(end_ms),
    }));
    const end = (0,collections/* maxBy */.Sk)(stretches, (stretch) => stretch.end);
    return { start: end - (0,intervals/* busyTime */.Vk)(stretches), end };
}
/** A step that never began, as after one that failed, is left out. */
function placeSteps(steps, buildEnd, journal) {
    const placed = [];
    const starts = new Map();
    const place = (step) => {
        if (!step)
            return -Infinity;
        const known = starts.get(step);
        if (known !== undefined)
            return known;
        // This ends a circle of inputs, which only a damaged journal has.
        starts.set(step, -Infinity);
        let start = Math.max(...(step.inputs ?? []).map((index) => place(steps[index])));
        if (step.times.length > 0) {
            const own = measureStep(step, buildEnd, journal);
            start = Math.max(start, own.start);
            placed.push({ step, time: { start, end: start + (0,intervals/* intervalLength */.sp)(own) } });
        }
        starts.set(step, start);
        return start;
    };
    for (const step of steps)
        place(step);
    return placed;
}

// EXTERNAL MODULE: ./build/js/journal/builds/dockerfile.js
var builds_dockerfile = __webpack_require__(48358);
// EXTERNAL MODULE: ./build/js/model/location.js
var model_location = __webpack_require__(16573);
;// CONCATENATED MODULE: ./build/js/journal/builds/upload.js
// What an SDK sent with its request for `/build`. The context comes as an archive, so its folder is not known.


/**
 * The Dockerfile is looked for from the caller's folder up to the root of the repository. `fits` says whether a file
 * has the very instructions that the builder named. Undefined for a call that is no such request.
 */
function describeUpload({ observed }, fits, journal) {
    const sent = journal.all('build-progress').find(({ call, step }) => call === observed.line.id && step === undefined);
    if (!sent)
        return undefined;
    const folders = [];
    let path = (0,model_location/* parseLocation */.zS)(observed.site.caller)?.path ?? '';
    while (journal.path(path) !== path && path !== '/') {
        path = (0,posix_.dirname)(path);
        folders.push(path);
    }
    const dockerfile = [...folders, journal.root]
        .map((folder) => (0,posix_.resolve)(folder, sent.dockerfile ?? 'Dockerfile'))
        .find((candidate) => journal.readDockerfile(candidate).length > 0 && fits(journal.readDockerfile(candidate)));
    return { context_bytes: sent.context_bytes, dockerfile };
}

;// CONCATENATED MODULE: ./build/js/journal/builds/buildkit.js
// The builds of BuildKit, with their steps.











/** `[internal]`, or for an instruction `[2/3]`, `[stage 2/3]` or `[linux/arm64 stage 2/3]`. */
const PREFIX = /^\[([^\]]*)\] /;
const PLACE_IN_STAGE = /(?:(\S+) +)?\d+\/\d+$/;
const VARIABLE = /\$\{[^}]*\}|\$\w+/;
const QUOTING = /["'\\]/g;
/** BuildKit's own chores, such as reading `.dockerignore`, are left out if they are shorter than this. */
const SHORTEST_CHORE_S = 0.05;
const ALWAYS_KEPT = /^(?:load build context|exporting to )/;
/** Shorter values, such as `1`, turn up in names by chance. */
const SHORTEST_HIDDEN_VALUE = 4;
/** Whether a step's name could be this instruction with its variables filled in. BuildKit may drop the quotes. */
function couldShow({ text }, shown) {
    return (0,templates/* isMadeFrom */.o)(shown.replace(QUOTING, ''), text.replace(QUOTING, ''), VARIABLE);
}
/** A build that failed has no source map. A step gets a line if just one instruction of its stage fits its name. */
function findByText(name, stage, instructions) {
    const isKnownStage = instructions.some((instruction) => instruction.stage === stage);
    const ofStage = instructions.filter((instruction) => !isKnownStage || instruction.stage === stage);
    if (name.startsWith('FROM '))
        return (0,collections/* only */.j6)(ofStage.filter(({ keyword }) => keyword === 'FROM'));
    return (0,collections/* only */.j6)(ofStage.filter(({ text }) => text === name)) ?? (0,collections/* only */.j6)(ofStage.filter((one) => couldShow(one, name)));
}
/**
 * BuildKit fills build arguments into a step's name, and any of them may be a secret that no command line showed.
 * So such a step is named as it is written, and by its keyword alone where that is not known, since a Dockerfile can
 * take a value apart. In other names, each value gives way to its argument's name.
 */
function hideBuildArgs(name, isInstruction, written, args) {
    const values = Object.entries(args).flatMap(([arg, whole]) => [whole, ...whole.split('\n')].map((value) => ({ arg, value: (0,builds_dockerfile/* squeezeSpaces */.iu)(value) })));
    if (values.length === 0 || name === written?.text)
        return name;
    const [keyword = ''] = name.split(' ', 1);
    if (isInstruction && written?.keyword !== keyword)
        return `${keyword} …`;
    if (isInstruction && written && (keyword !== 'FROM' || written.text.includes('$')))
        return written.text;
    return values
        .filter(({ arg, value }) => value.length >= ((0,redact_redactor/* isSecretName */.eh)(arg) ? 1 : SHORTEST_HIDDEN_VALUE))
        .sort((a, b) => b.value.length - a.value.length)
        .reduce((text, { arg, value }) => text.split(value).join(`\${${arg}}`), name);
}
function listSteps(build, buildEnd, journal) {
    const { source, dockerfile, steps } = build;
    const instructions = source === undefined ? journal.readDockerfile(dockerfile) : (0,builds_dockerfile/* listInstructions */.Kk)(source);
    return (0,collections/* mapDefined */.Gt)(placeSteps(steps, buildEnd, journal), ({ step, time }) => {
        const place = PLACE_IN_STAGE.exec(PREFIX.exec(step.name)?.[1] ?? '');
        const name = (place ? builds_dockerfile/* normaliseInstruction */.Pe : builds_dockerfile/* squeezeSpaces */.iu)(step.name.replace(PREFIX, ''));
        if (!place && (0,intervals/* intervalLength */.sp)(time) < SHORTEST_CHORE_S && !ALWAYS_KEPT.test(name))
            return undefined;
        const line = step.line ?? (place ? findByText(name, place[1], instructions)?.line : undefined);
        const written = instructions.find((instruction) => instruction.line === line);
        const unfinished = step.times.some(({ end_ms }) => end_ms === undefined);
        // BuildKit calls a FROM cached only when a later step has to run on it, even if the image was there all along.
        const hadImage = name.startsWith('FROM ') && step.transferred === false && !unfinished;
        return {
            name: hideBuildArgs(name, place !== null, written, build.build_args),
            cached: step.cached || hadImage,
            time,
            dockerfile,
            line,
            unfinished,
        };
    });
}
/** Compose 2.38 sends no labels with a build. Where several services run its image, nothing says which was built. */
function findService(build, journal) {
    const made = listContainersOf(build, journal).filter(({ compose }) => compose);
    return (0,collections/* only */.j6)((0,collections/* unique */.Am)(made.map(({ service }) => service)));
}
function findBuildKitBuilds(calls, journal) {
    return [...findCallsOfBuilds(calls, journal)].map(([build, owned]) => {
        const end = build.end_ms === undefined ? owned.end : journal.toClock(build.end_ms);
        const fits = (instructions) => JSON.stringify(instructions) === JSON.stringify((0,builds_dockerfile/* listInstructions */.Kk)(build.source ?? ''));
        const upload = describeUpload(owned, fits, journal);
        const [image] = build.images;
        // A client without buildx leaves no note of its paths, so the command has to tell.
        const dockerfile = build.dockerfile ?? upload?.dockerfile ?? describeWish(owned).dockerfile;
        return {
            owned,
            start: journal.toClock(build.start_ms),
            end,
            image: owned.call.image ?? (image && (0,docker_image/* normaliseImage */.W)(image)),
            service: build.service ?? ((0,operations/* isCompose */.NJ)(owned.call.operation) ? findService(build, journal) : undefined),
            context_bytes: upload?.context_bytes ?? build.context_bytes,
            unfinished: build.end_ms === undefined,
            fingerprints: [build.digest, build.inputs],
            steps: listSteps({ ...build, dockerfile }, end, journal),
        };
    });
}

;// CONCATENATED MODULE: ./build/js/journal/builds/classic-api.js
// The builds that an SDK asked of the classic builder, whose steps the relay saw go by.



function findStreamedBuilds(calls, journal) {
    const progress = (0,collections/* groupBy */.$z)(journal.all('build-progress'), ({ call }) => call);
    return (0,collections/* mapDefined */.Gt)(calls, (owned) => {
        const lines = progress.get(owned.observed.line.id);
        if (!lines)
            return undefined;
        const begun = lines
            .filter(({ name }) => name !== undefined)
            .map(({ step = 0, t, name = '' }) => ({ step, t, name: (0,builds_dockerfile/* normaliseInstruction */.Pe)(name) }))
            .sort((a, b) => a.step - b.step);
        // The builder adds a step for each label that the request gives.
        const fits = (instructions) => begun.every(({ name }, index) => instructions[index]?.text === name || (index > 0 && name.startsWith('LABEL ')));
        const { context_bytes, dockerfile } = describeUpload(owned, fits, journal) ?? {};
        const steps = begun.map(({ step, t, name }, index) => {
            const instruction = journal.readDockerfile(dockerfile)[index];
            return {
                name,
                cached: lines.some((line) => line.step === step && line.cached),
                time: { start: t, end: begun[index + 1]?.t ?? owned.end },
                dockerfile,
                line: instruction?.text === name ? instruction.line : undefined,
                unfinished: index === begun.length - 1 && owned.call.unfinished,
            };
        });
        const { image, unfinished } = owned.call;
        return { owned, start: owned.start, end: owned.end, image, context_bytes, unfinished, steps };
    });
}

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(77934);
;// CONCATENATED MODULE: ./build/js/journal/creators.js
// Which recorded call made a container, or sent it a signal.



/** An event can arrive after the call that caused it has returned. */
const EVENT_LAG_S = 0.25;
const CHOOSES_PROJECT = /^(?:-f|--file|--project-directory)/;
/** The CLI's exit code when the engine, or the CLI itself, refuses a `run`. */
const REFUSED = 125;
function makesSeveral(operation) {
    return (0,operations/* isCompose */.NJ)(operation) && (0,operations/* does */.YL)(operation, 'creates');
}
function isAbout({ targets = [] }, { id, name }) {
    return targets.some((target) => target === name || id.startsWith(target));
}
class CreatorIndex {
    journal;
    index;
    byMadeId;
    byTarget;
    spent = new Set();
    /** When compose made a container from a file of this repository. */
    ownProjects;
    constructor(calls, journal) {
        this.journal = journal;
        const own = journal.all('container').filter((event) => this.isFromRepository(event));
        this.ownProjects = new intervals/* IntervalIndex */._K(own.map(({ t }) => ({ start: t, end: t })));
        this.index = new intervals/* IntervalIndex */._K(calls.map((owned) => ({ ...owned, end: owned.end + EVENT_LAG_S })));
        this.byMadeId = (0,collections/* groupBy */.$z)(calls, ({ made }) => made);
        const uses = calls.flatMap((user) => (user.call.targets ?? []).map((target) => ({ target, user })));
        this.byTarget = (0,collections/* groupBy */.$z)(uses, ({ target }) => target);
    }
    /** The calls that could have made it, narrowed to one where the evidence allows. */
    findCreators(created) {
        const exact = this.byMadeId.get(created.id);
        if (exact)
            return exact;
        const open = this.index.at(created.t).reverse();
        const composing = created.compose ? open.filter(({ call }) => makesSeveral(call.operation)) : [];
        // Compose's labels can also come from an image that was committed from one of its containers.
        if (composing.length > 0) {
            // A call has one project. If that is this repository's, a container from elsewhere is another job's.
            const isElsewhere = created.compose_files !== undefined && !this.isFromRepository(created);
            const mayBeOurs = ({ start, end, observed }) => observed.command.some((word) => CHOOSES_PROJECT.test(word)) ||
                this.journal.path(observed.exec?.cwd.concat('/')) === observed.exec?.cwd.concat('/') ||
                this.ownProjects.overlapping({ start, end }).length === 0;
            return isElsewhere ? composing.filter(mayBeOurs) : composing;
        }
        const starts = open.filter((owned) => (0,operations/* does */.YL)(owned.call.operation, 'creates') &&
            !(0,operations/* isCompose */.NJ)(owned.call.operation) &&
            owned.made === undefined &&
            !this.spent.has(owned));
        const named = starts.filter(({ call }) => call.targets?.includes(created.name)).slice(-1);
        const unnamed = starts.filter(({ call }) => !call.targets && call.image === created.image);
        const users = new Set(this.byTarget.get(created.id)?.map(({ user }) => user.entry));
        const used = unnamed.filter(({ entry }) => users.has(entry));
        const accepted = unnamed.filter(({ call }) => call.returncode !== REFUSED);
        const candidates = [named, used, accepted, unnamed].find((found) => found.length > 0) ?? [];
        const [first] = candidates;
        if (!first || candidates.some(({ entry }) => entry !== first.entry))
            return candidates;
        this.spent.add(first);
        return [first];
    }
    isFromRepository({ compose_files }) {
        return this.journal.path(compose_files) !== compose_files;
    }
    /** buildx may start a builder, and the classic builder runs each step in a container of an unnamed image. */
    isOfBuilder({ t, name, image }) {
        return this.index
            .at(t)
            .some(({ call: { operation } }) => (0,operations/* does */.YL)(operation, 'builds') ||
            name.startsWith('buildx_buildkit_') ||
            (makesSeveral(operation) && image.startsWith('sha256:')));
    }
    /** `docker kill --signal HUP` looks like the start of a stop, but nobody waits for the container to end. */
    onlySignals(event) {
        const calls = this.index.at(event.t).filter(({ call }) => (0,operations/* isCompose */.NJ)(call.operation) || isAbout(call, event));
        const isAny = (effect) => calls.some(({ call }) => (0,operations/* does */.YL)(call.operation, effect));
        return isAny('kills') && !isAny('stops');
    }
}

;// CONCATENATED MODULE: ./build/js/journal/builds/classic-cli.js
// The builds that `docker` or compose asked of the classic builder. Its steps show only as containers and as layers,
// which are laid against the Dockerfile.







const FILE_KEYWORDS = ['RUN', 'COPY', 'ADD'];
/** The builder marks each layer that no command made with `#(nop)`. */
const LAYER_WITHOUT_FILES = /#\(nop\) +(?!COPY |ADD )\S/;
const execFormSchema = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* parseJson */.qFJ(), dist/* array */.YOg(dist/* string */.YjP()));
function isDuring({ start, end }, t) {
    return start <= t && t <= end + EVENT_LAG_S;
}
function readCommand({ text }) {
    const body = text.slice('RUN '.length);
    const execForm = dist/* safeParse */.xLC(execFormSchema, body);
    return execForm.success ? (0,builds_dockerfile/* squeezeSpaces */.iu)(execForm.output.join(' ')) : body;
}
function runs({ command }, instruction) {
    const spellings = [command.join(' '), command.at(-1) ?? ''].map(builds_dockerfile/* squeezeSpaces */.iu);
    return instruction.keyword === 'RUN' && spellings.includes(readCommand(instruction));
}
/**
 * A step lasts from its container's start until its layer is saved and the container is removed. The container of a
 * step that failed is kept, so it has no `destroy`.
 */
function listStepContainers(journal) {
    const events = (0,collections/* groupBy */.$z)(journal.all('container'), ({ id }) => id);
    const containers = (0,collections/* mapDefined */.Gt)(journal.all('step-container'), ({ id, command }) => {
        const find = (wanted) => events.get(id)?.find(({ action }) => action === wanted);
        const created = find('create');
        if (!created)
            return undefined;
        const end = (find('destroy') ?? find('die'))?.t ?? Infinity;
        return { command, parent: created.image, start: (find('start') ?? created).t, end };
    });
    return containers.sort((a, b) => a.start - b.start);
}
function listCandidates(owned, journal) {
    const { images, dockerfile, target } = describeWish(owned);
    const wanted = owned.call.operation === 'build'
        ? [{ image: images.at(-1), dockerfile, target }]
        : (journal.all('compose-builds').find(({ call }) => call === owned.observed.line.id)?.builds ?? []);
    return wanted.map(({ target, ...candidate }) => {
        const all = journal.readDockerfile(candidate.dockerfile);
        const last = target ? all.findLastIndex(({ stage }) => stage === target.toLowerCase()) : all.length;
        const tags = journal
            .all('classic-image')
            .filter(({ t, image }) => isDuring(owned, t) && (0,docker_image/* normaliseImage */.W)(image) === (0,docker_image/* normaliseImage */.W)(candidate.image ?? ''));
        const [built] = (0,collections/* largest */.nQ)(tags, 1, ({ t }) => -Math.abs(t - owned.end));
        return { ...candidate, owned, instructions: all.slice(0, last + 1), built, steps: [] };
    });
}
/** A step that came from the cache has no time. */
function addStep({ steps, dockerfile, owned }, { text, line }, ran) {
    const time = ran ?? { start: owned.start, end: owned.start };
    steps.push({ name: text, cached: !ran, time, dockerfile, line, unfinished: time.end === Infinity });
}
/** Each RUN, COPY and ADD of the last stage is a layer of the image. One that is older than the call was cached. */
function addLayers(candidate, containers, journal) {
    const { owned, instructions, built } = candidate;
    const layers = (built?.layers ?? []).map((layer, index, all) => ({ ...layer, parent: all[index + 1] }));
    const withFiles = layers.filter(({ created_by }) => !LAYER_WITHOUT_FILES.test(created_by));
    const ofLastStage = instructions.slice(instructions.findLastIndex(({ keyword }) => keyword === 'FROM'));
    const newestFirst = ofLastStage.filter(({ keyword }) => FILE_KEYWORDS.includes(keyword)).reverse();
    for (const [index, instruction] of newestFirst.entries()) {
        const layer = withFiles[index];
        const isRun = instruction.keyword === 'RUN';
        const shown = (0,builds_dockerfile/* squeezeSpaces */.iu)(layer?.created_by ?? '');
        // The Dockerfile has changed since, or is another one.
        if (!layer || !(isRun ? shown.endsWith(readCommand(instruction)) : shown.includes(`) ${instruction.keyword} `)))
            return;
        const end = journal.toClock(layer.created_ms);
        const start = Math.max(owned.start, journal.toClock(layer.parent?.created_ms ?? 0));
        const own = [...containers].filter((one) => one.parent === layer.parent?.id && runs(one, instruction));
        const [container] = end < owned.start ? [] : (0,collections/* largest */.nQ)(own, 1, (one) => -Math.abs(one.end - end));
        if (container)
            containers.delete(container);
        addStep(candidate, instruction, end < owned.start ? undefined : (container ?? { start, end }));
    }
}
/** What is left are the steps of earlier stages, and those of builds that failed or gave their image no name. */
function addContainer(container, candidates) {
    for (const candidate of candidates.filter(({ owned }) => isDuring(owned, container.start))) {
        const isFree = ({ line }) => !candidate.steps.some((step) => step.line === line);
        const instruction = candidate.instructions.find((one) => runs(container, one) && isFree(one));
        if (instruction) {
            addStep(candidate, instruction, container);
            return;
        }
        if (candidate.instructions.length > 0 || !candidate.built?.layers.some(({ id }) => id === container.parent))
            continue;
        // The Dockerfile came on stdin or is gone, but the image shows that this step is its own.
        const command = container.command[1] === '-c' ? container.command.slice(2) : container.command;
        candidate.steps.push({ name: (0,builds_dockerfile/* squeezeSpaces */.iu)(`RUN ${command.join(' ')}`), cached: false, time: container });
        return;
    }
}
/** A RUN of an earlier stage that had no container came from the cache, or was missed; we cannot tell which. */
function listStages({ instructions, steps }) {
    const isSeen = ({ keyword, line }) => keyword !== 'RUN' || steps.some((step) => step.line === line);
    if (!instructions.every(isSeen))
        return [];
    return instructions.filter(({ keyword }) => keyword === 'FROM').map(({ text }) => text);
}
function toBuild(candidate, isAlone) {
    const { owned, image, service, built, steps } = candidate;
    steps.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
    // A COPY is timed from the layer below it, which may be older than the steps of earlier stages.
    let done = owned.start;
    for (const step of steps) {
        // A step from the cache is put where the step before it ended, since readers sort by start.
        const end = step.cached ? done : step.time.end;
        step.time = { start: Math.min(Math.max(step.time.start, done), end), end };
        done = end;
    }
    const onlyBuilds = (0,operations/* does */.YL)(owned.call.operation, 'builds');
    const end = built?.t ?? (onlyBuilds && isAlone ? owned.end : done);
    const start = onlyBuilds && isAlone ? owned.start : (steps.find(({ cached }) => !cached)?.time.start ?? end);
    const unfinished = !built && owned.call.unfinished;
    // A layer's instruction names the checksum of the files that it copied.
    const recipe = built && JSON.stringify([built.layers.at(-1)?.id, built.layers.map(({ created_by }) => created_by)]);
    const stages = listStages(candidate);
    return { owned, start, end, image, service, steps, stages, unfinished, fingerprints: [recipe] };
}
function findClassicBuilds(calls, journal) {
    const containers = new Set(listStepContainers(journal));
    const candidates = calls.flatMap((owned) => listCandidates(owned, journal));
    for (const candidate of candidates)
        addLayers(candidate, containers, journal);
    // A service that was not asked for is a candidate too, so those that gave an image choose first.
    const likeliestFirst = candidates.toSorted((a, b) => Number(!a.built) - Number(!b.built));
    for (const container of containers)
        addContainer(container, likeliestFirst);
    const real = candidates.filter(({ built, steps }) => built !== undefined || steps.length > 0);
    return [...(0,collections/* groupBy */.$z)(real, ({ owned }) => owned).values()].flatMap((own) => own.map((candidate) => toBuild(candidate, own.length === 1)));
}

;// CONCATENATED MODULE: ./build/js/journal/builds/index.js
// Makes each build a part of the call that caused it, and each step a part of its build.










/** A connection to BuildKit that is shorter than this has only asked a question. */
const SHORTEST_BUILD_S = 0.25;
const BASE_IMAGE = /^FROM (?:--\S+ )*(\S+)/;
/** Times come from two clocks, and two builds can share a step, so a part may seem to reach beyond its whole. */
function clip({ start, end }, whole) {
    const within = (time) => Math.min(Math.max(time, whole.start), whole.end);
    return { start: within(start), end: within(end) };
}
function addBuild(found, journal) {
    const { owned, image, service, context_bytes, steps } = found;
    const { entry, call } = owned;
    // The call's own duration ends where its owner died.
    const whole = clip(found, { start: owned.start, end: owned.start + call.duration_s });
    const instructions = found.stages ?? steps.map(({ name }) => name);
    const bases = (0,collections/* mapDefined */.Gt)(instructions, (text) => BASE_IMAGE.exec(text)?.[1]);
    const build = {
        kind: 'build',
        image,
        service,
        context_bytes,
        base_images: bases.length > 0 ? bases : undefined,
        ...journal.timing(whole),
        caller: call.caller,
        origin: call.origin,
        unfinished: found.unfinished === true || (call.unfinished && journal.wasInterrupted(found)) ? true : undefined,
    };
    addPart(entry, call, build);
    const inOrder = steps.toSorted((a, b) => a.time.start - b.time.start);
    for (const { name, cached, time, dockerfile, line, unfinished } of inOrder) {
        addPart(entry, build, {
            kind: 'build-step',
            name,
            cached,
            ...journal.timing(clip(time, whole)),
            caller: dockerfile === undefined || line === undefined ? undefined : journal.locate(`${dockerfile}:${line}`),
            unfinished: unfinished === true || journal.wasInterrupted(time) ? true : undefined,
        });
    }
}
/** A client may open a connection to BuildKit only to ask what it can do, or beside the one that builds. */
function surelyBuilds(owned, found) {
    const { call, observed } = owned;
    if (!observed.facts.open_ended)
        return (0,operations/* does */.YL)(call.operation, 'builds');
    if (call.stream || call.duration_s < SHORTEST_BUILD_S)
        return false;
    return !found.some((other) => other.owned.start < owned.end && owned.start < other.owned.end);
}
function explainMissingSteps(builds, journal) {
    const count = builds.filter(({ steps, owned: { call } }) => steps.length === 0 && !(0,model_kinds/* hasFailed */.WN)(call) && !call.unfinished).length;
    const cause = journal.suite.recorders.includes('events')
        ? 'The builder may keep no history, as before Docker Engine 23, or be a remote one; or there was nothing to build.'
        : 'That needs the `events` recorder.';
    return count > 0
        ? [(0,problems/* note */.N4)('build-steps-missing', `The steps of ${(0,model_text/* pluralize */.td)(count, 'build')} could not be read. ${cause}`)]
        : [];
}
/** Returns what each call built, and a note if the steps of some builds are not known. */
function addBuilds(calls, journal) {
    // A request for `/session` only serves a build that another request asks for.
    let left = calls.filter((owned) => (0,operations/* mayBuild */.U6)(owned.call.operation) && !owned.observed.facts.follows && !describeWish(owned).isDryRun);
    const builds = [];
    for (const find of [findBuildKitBuilds, findStreamedBuilds, findClassicBuilds]) {
        builds.push(...find(left, journal));
        const explained = new Set(builds.map(({ owned }) => owned));
        left = left.filter((owned) => !explained.has(owned));
    }
    for (const owned of left.filter((call) => surelyBuilds(call, builds))) {
        const { image, unfinished } = owned.call;
        builds.push({ owned, start: owned.start, end: owned.end, image, unfinished, steps: [] });
    }
    for (const build of builds.sort((a, b) => a.start - b.start))
        addBuild(build, journal);
    const products = builds
        .filter(({ owned }) => (0,operations/* does */.YL)(owned.call.operation, 'builds'))
        .map(({ owned, fingerprints = [] }) => ({ call: owned.call, fingerprints }));
    return { products, problems: explainMissingSteps(builds, journal) };
}

;// CONCATENATED MODULE: ./build/js/journal/bypass.js
// What a container that no recorded call explains says about the calls of a run.

/**
 * Either a client passed the recorders by, or another job shares the engine. So the calls that were recorded stay,
 * and those who may have made such a container no longer claim to have all of theirs. `times` are its creations.
 */
function markBypassed(times, entries, owners) {
    if (times.length === 0)
        return;
    // With no call at all, nothing shows that the recorders can see this suite's client.
    const sawNoCall = entries.every((entry) => (0,profile/* listActivities */.s3)(entry, 'call').length === 0);
    const running = new Set(times.flatMap((time) => owners.runningAt(time).map(({ entry }) => entry)));
    for (const entry of entries) {
        const mayHaveRun = running.has(entry) || (entry.role === 'test' && !entry.spans);
        if (sawNoCall || mayHaveRun)
            entry.measured.call = 'bypassed';
    }
}

;// CONCATENATED MODULE: ./build/js/journal/waiting/stretches.js
// Turns the many short waits for one call into the stretch that is published for it.


/** The watcher and the hooks note the same instant a little apart. */
const stretches_CLOCK_SLACK_S = 0.05;
/** What follows an event this soon is a reaction to it. A gap or a wait that is shorter is not told apart. */
const MOMENT_S = 0.1;
/** Equal for the lines that one test of a hooked process wrote, or the whole process where its tests run in turn. */
function nameStarter({ proc, within = '' }) {
    return proc && `${proc} ${within}`;
}
function indexBy(items, keyOf) {
    return new Map([...(0,collections/* groupBy */.$z)(items, keyOf)].map(([key, own]) => [key, new intervals/* IntervalIndex */._K(own)]));
}
function intersect(some, others) {
    const index = new intervals/* IntervalIndex */._K(others);
    return some.flatMap((one) => (0,intervals/* clip */.$Q)(one, index));
}
/** A call is published as one stretch, so the longest counts. A mere moment of a longer call is not a wait for it. */
function chooseStretch(life, stretches) {
    const parts = (0,intervals/* union */.KC)(stretches, MOMENT_S)
        .map(({ start, end }) => ({
        start: start < life.start + MOMENT_S ? life.start : start,
        end: end > life.end - stretches_CLOCK_SLACK_S ? life.end : end,
    }))
        .filter(({ start, end }) => end - start >= Math.min(MOMENT_S, (0,intervals/* intervalLength */.sp)(life)));
    return parts.sort((a, b) => (0,intervals/* intervalLength */.sp)(b) - (0,intervals/* intervalLength */.sp)(a))[0];
}

;// CONCATENATED MODULE: ./build/js/journal/calls.js
// Turns observed calls into the calls of their owners.




/** A call or sleep has the time that was waited for it. When its owner died, that is the time so far. */
function placeInOwner(item, owner, journal, waited = item) {
    const { ending } = item;
    const { start, end } = waited;
    const lastSpan = owner.entry.outcome === 'unfinished' ? owner.entry.spans?.at(-1) : undefined;
    const death = lastSpan ? journal.window.start + (0,intervals/* toInterval */.ZQ)(lastSpan).end : Infinity;
    const wasCutOff = item.end > death || ((ending?.code ?? 0) !== 0 && item.end > death - stretches_CLOCK_SLACK_S);
    // A wait that was over before the suite died is finished, whatever became of the call.
    const wasOver = end < Math.min(item.end, death, journal.interrupt?.t ?? Infinity) - stretches_CLOCK_SLACK_S;
    const unfinished = !wasOver && (!ending || ending.interrupted === true || wasCutOff || journal.wasInterrupted(item));
    return {
        ...journal.timing({ start, end: Math.min(end, Math.max(death, start)) }),
        phase: owner.phase,
        fixture: owner.fixture,
        unfinished: unfinished || undefined,
    };
}
function locateSite({ caller, origin }, journal) {
    return { caller: journal.locate(caller), origin: origin === caller ? undefined : journal.locate(origin) };
}
/** A test may wait for what a fixture started, and the time is then the test's. */
function findWaiter({ owner, spawn, request, start }, waited, owners) {
    const { proc, within } = request ?? spawn ?? {};
    return ((proc !== undefined && waited.start > start ? owners.inProcess(proc, waited.start, within) : undefined) ?? owner);
}
function addCalls(observedCalls, { journal, owners }, waiting, redactor) {
    const byEntry = (0,collections/* groupBy */.$z)(observedCalls, ({ owner }) => owner.entry);
    return [...byEntry.values()].flat().map((observed) => {
        const { facts, ending } = observed;
        const { entry } = observed.owner;
        const waited = waiting.findPart(observed);
        const owner = findWaiter(observed, waited ?? observed, owners);
        const call = {
            kind: 'call',
            argv: redactor.command(observed.command),
            operation: facts.operation,
            returncode: ending?.code ?? null,
            ...placeInOwner(observed, owner, journal, waited),
            ...locateSite(observed.site, journal),
            seen_by: observed.seenBy,
            job_step: observed.step?.id,
            status: ending?.status,
            stream: !waited || undefined,
            image: facts.image,
            targets: ending?.container === undefined ? facts.targets : [...(facts.targets ?? []), ending.container],
            grace_s: facts.grace_s,
            detached: facts.detached,
            follows: facts.follows === true || undefined,
        };
        addActivity(owner, call);
        return { start: observed.start, end: observed.end, call, entry, observed, made: ending?.container };
    });
}

// EXTERNAL MODULE: ./build/js/model/errors.js
var errors = __webpack_require__(90237);
// EXTERNAL MODULE: ./build/js/journal/source/yaml-value.js
var yaml_value = __webpack_require__(60991);
;// CONCATENATED MODULE: ./build/js/journal/source/compose-services.js
// The line on which a compose file defines a service.



function listServices(source) {
    const services = yaml_value/* YamlValue */.r.parse(source)?.get('services').pairs ?? [];
    return new Map(services.map(({ key }) => [key.text, key.line]));
}
/** Gives `path:line` in the first of the project's files that has the service, if that is under `root`. */
function makeServiceFinder(read) {
    const servicesOf = (0,collections/* memoize */.Bj)((path) => (0,errors/* ignoreErrors */.y)(() => listServices(read(path) ?? '')));
    return ({ compose_files = '', service = '' }, root) => {
        const paths = compose_files.split(',').filter((path) => path.startsWith(`${root}/`));
        const path = paths.find((one) => servicesOf(one)?.has(service));
        return path && `${path}:${servicesOf(path)?.get(service) ?? ''}`;
    };
}

;// CONCATENATED MODULE: ./build/js/journal/containers.js
// The life of each container that a recorded call made. Others count only on an engine that is the job's own.





/** A longer delay than this is taken for a step of one of the two clocks. */
const LONGEST_DELAY_S = 10;
const SIGKILL = '9';
/** This many equal containers, whose times differ by at most this share, did the same work. */
const ALIKE = { containers: 3, spread: 0.2 };
/** A stop is a signal, then death. One that timed out has a SIGKILL between them; `rm -f` has only that. */
function findStops(events, journal) {
    const stops = [];
    let signals = [];
    for (const event of events) {
        if (event.action === 'kill')
            signals.push(event);
        if (event.action !== 'die')
            continue;
        const polite = signals.findLast(({ signal }) => signal !== SIGKILL);
        const last = signals.at(-1);
        if (polite && last) {
            const killed = last.signal === SIGKILL;
            const grace_s = killed ? (0,intervals/* roundToMicro */.g)(last.t - polite.t) : undefined;
            stops.push({ ...journal.timing({ start: polite.t, end: event.t }), killed, grace_s });
        }
        signals = [];
    }
    return stops;
}
function describeLife(created, events, isUnreaped, journal) {
    const first = (action) => events.find((event) => event.action === action);
    const [started, exited, removed] = ['start', 'die', 'destroy'].map(first);
    const sinceStart = (event) => started && event && (0,intervals/* roundToMicro */.g)(Math.max(0, event.t - started.t));
    const stops = findStops(events, journal);
    const left_behind = !removed && (!created.stays || isUnreaped);
    return {
        created_s: journal.offset(created.t),
        started_s: started && journal.offset(started.t),
        lifetime_s: journal.timing({ start: created.t, end: removed?.t ?? Infinity }).duration_s,
        running_s: sinceStart(exited),
        exited: (exited && !events.some(({ action, t }) => action === 'kill' && t <= exited.t)) || undefined,
        time_to_healthy_s: sinceStart(first('healthy')),
        time_to_unhealthy_s: sinceStart(first('unhealthy')),
        stops,
        killed: stops.some((stop) => stop.killed),
        left_behind,
        left_running: left_behind && events.findLast(({ action }) => action === 'start' || action === 'die')?.action === 'start',
    };
}
function describeSettings(facts) {
    return {
        architecture: facts.architecture,
        fixed_ports: facts.fixed_ports,
        sync_off: facts.sync_off,
        health_probes: facts.health_probes,
        health_gap_s: facts.health_gap,
        health_start_period: facts.health_start_period || undefined,
        health_interval_s: facts.health_interval,
        health_retries: facts.health_retries,
    };
}
/** The sampler has a line for each time that the container ran. Times count from its first start. */
function describeSamples(lines, started, sharesFiles) {
    const runs = lines.filter(({ cpu }) => cpu !== undefined);
    const since = (time) => time && started && (0,intervals/* roundToMicro */.g)(Math.max(0, time - started.t));
    const sum = (key) => runs.some((run) => run[key] !== undefined) ? (0,intervals/* roundToMicro */.g)((0,collections/* sumBy */.xu)(runs, (run) => run[key] ?? 0)) : undefined;
    return {
        time_to_listen_s: since(runs[0]?.listened),
        entrypoint_s: since(runs[0]?.entrypoint_ended),
        silent_s: runs.length === 1 && !sharesFiles ? since(runs[0]?.silent_until) : undefined,
        first_used_s: since(runs[0]?.first_used),
        cpu_s: sum('cpu') || undefined,
        throttled_s: sum('throttled') || undefined,
        disk_wait_s: sum('disk_wait'),
        packets: sum('packets'),
    };
}
/**
 * Events are stamped on arrival, which on a busy machine is late by varying amounts. The one with the least lag shows
 * how the engine's clock stands to ours, and so how late each of the others was.
 */
function orderEvents(journal) {
    const events = journal.all('container');
    const leastLag = -(0,collections/* maxBy */.Sk)(events, ({ lag = Infinity }) => -lag);
    return events
        .map((event) => {
        const delay = event.lag === undefined ? Infinity : event.lag - leastLag;
        return delay < LONGEST_DELAY_S ? { ...event, t: event.t - delay } : event;
    })
        .sort((a, b) => a.t - b.t);
}
/**
 * A command can end too soon to be seen. If equal containers all took as long, and nothing was at work on their
 * commands, then the time did not depend on the command and was the entrypoint's.
 */
function addUnseenHandOvers(found) {
    const known = found.filter(({ container, facts }) => facts.command_unseen ?? container.entrypoint_s !== undefined);
    for (const [config, same] of (0,collections/* groupBy */.$z)(known, ({ facts }) => facts.config)) {
        if (config === undefined || same.length < ALIKE.containers)
            continue;
        const lengths = same.map(({ container }) => container.entrypoint_s ?? container.running_s ?? 0);
        const usual = (0,collections/* median */.JZ)(lengths);
        const alike = same.filter((_, index) => Math.abs((lengths[index] ?? 0) - usual) <= usual * ALIKE.spread);
        if (alike.length < ALIKE.containers)
            continue;
        for (const { container } of alike)
            container.entrypoint_s ??= container.running_s;
    }
}
/** The command of one that runs to its end is its work, and not a part of what it is. */
function fingerprintContainer({ container, creator, facts: { config, cmd = '' } }) {
    return config && (container.exited && creator?.operation !== 'compose up' ? config : `${config} ${cmd}`);
}
function findSharingVolumes(journal) {
    const mounts = journal
        .all('container-facts')
        .flatMap(({ id, volumes = [] }) => volumes.map((volume) => ({ id, volume })));
    const shared = [...(0,collections/* groupBy */.$z)(mounts, ({ volume }) => volume).values()].filter((users) => users.length > 1);
    return new Set(shared.flat().map(({ id }) => id));
}
function findContainers(journal, calls, owners, read) {
    const creators = new CreatorIndex(calls, journal);
    const factLines = (0,collections/* groupBy */.$z)(journal.all('container-facts'), ({ id }) => id);
    const sharing = findSharingVolumes(journal);
    const findService = makeServiceFinder(read);
    const found = [];
    const unexplainedAt = [];
    for (const [id, events] of (0,collections/* groupBy */.$z)(orderEvents(journal), (event) => event.id)) {
        const created = events.find(({ action }) => action === 'create');
        if (!created)
            continue;
        const candidates = creators.findCreators(created);
        const unexplained = candidates.length === 0;
        if (unexplained && creators.isOfBuilder(created))
            continue;
        if (unexplained)
            unexplainedAt.push(created.t);
        if (unexplained && !journal.suite.own_engine)
            continue;
        const creator = (0,collections/* only */.j6)(candidates)?.call;
        const makers = (0,collections/* unique */.Am)((unexplained ? owners.runningAt(created.t) : candidates).map(({ entry }) => entry));
        const life = events.filter((one) => one.action !== 'kill' || one.signal === SIGKILL || !creators.onlySignals(one));
        const lines = factLines.get(id) ?? [];
        // A container that is started again repeats some facts, and those of its first start count.
        const facts = lines.reduceRight((later, line) => ({ ...later, ...line }), {});
        const started = events.find(({ action }) => action === 'start');
        const container = {
            id,
            run_id: journal.suite.id,
            name: created.name,
            image: created.image,
            service: created.compose ? created.service : undefined,
            service_location: journal.locate(findService(created, journal.root)),
            depends_on: created.compose ? created.depends_on : undefined,
            owner: (0,collections/* only */.j6)(makers)?.name ?? profile/* OUTSIDE_ANY_TEST */.Qs,
            unexplained: unexplained || undefined,
            fixture: creator?.fixture,
            location: creator?.origin ?? creator?.caller,
            ...describeSettings(facts),
            ...describeLife(created, life, facts.unreaped === true, journal),
            ...(facts.lost && { left_behind: false, left_running: false }),
            ...describeSamples(lines, started, sharing.has(id)),
        };
        found.push({ container, creator, facts });
    }
    addUnseenHandOvers(found);
    const products = [];
    for (const [call, own] of (0,collections/* groupBy */.$z)(found, ({ creator }) => creator)) {
        if (!call)
            continue;
        const names = own.flatMap(({ container }) => [container.name, container.id]);
        call.targets = (0,collections/* unique */.Am)([...(call.targets ?? []), ...names]);
        for (const one of own)
            products.push({ call, fingerprints: [fingerprintContainer(one)] });
    }
    return { containers: found.map(({ container }) => container), products, unexplainedAt };
}
/** A container that was up before the suite is not one of the run's. The calls about it still say what it is. */
function nameEarlierContainers(journal, calls) {
    const made = new Set(journal.all('container').flatMap(({ action, id, name }) => (action === 'create' ? [id, name] : [])));
    const pairs = journal
        .all('container-address')
        .flatMap(({ id, name, title }) => [[id, title], [name, title]]);
    const titles = new Map(pairs.filter(([reference]) => !made.has(reference)));
    for (const { call } of calls)
        call.image ??= titles.get((0,collections/* only */.j6)(call.targets ?? []));
}

// EXTERNAL MODULE: ./build/js/runners/index.js + 3 modules
var runners = __webpack_require__(80286);
// EXTERNAL MODULE: ./build/js/runners/unhooked.js
var unhooked = __webpack_require__(58825);
;// CONCATENATED MODULE: ./build/js/journal/gaps.js
// What the journal shows to be missing from it, and the remedy.





const RUNS_PYTHON_TESTS = new RegExp(String.raw `(?:^|[\s/])(?:${(0,runners/* matchCommandsOf */.fJ)('pytest')})(?:\s|$)`);
const ONLY_NAMES_IT = /\b(?:docker|podman|ssh|install|add|echo|which)\b|--version/;
/** Whether the suite's own command runs Python's tests on this machine. */
function commandRunsPythonTests({ suite }) {
    const script = [suite.command].flat().join(' ').replaceAll('\\\n', ' ');
    return script.split(/[\n;&|]/).some((one) => RUNS_PYTHON_TESTS.test(one) && !ONLY_NAMES_IT.test(one));
}
/** Whether a command ran under one of the runners that this hook follows. */
function ranUnder(journal, hook) {
    const variables = (0,runners/* listRunnersWith */.Wc)(hook).flatMap((runner) => runner.variables ?? []);
    return journal.all('exec').some(({ env }) => variables.some((name) => name in env));
}
function hasProblem(journal, code) {
    return journal.all('problem').some(({ problem }) => problem.code === code);
}
function findWithheld(journal, variable) {
    return journal.all('variable').find(({ name }) => name === variable)?.withheld;
}
/** Says what we decided about the hook's variable, since the program must have been started past its shim. */
function adviseOn(journal, program, variable, extension) {
    const pastShim = 'by its path, under `sudo`, or from a folder that a script puts first on `PATH`';
    const remedy = `Start ${program} by its name, from a folder that an earlier step has put on \`PATH\`.`;
    const withheld = findWithheld(journal, variable);
    if (withheld !== undefined) {
        return `Only a shim adds our part of \`${variable}\`, because ${withheld}, and no shim sees a ${program} that is started ${pastShim}. ${remedy}`;
    }
    return (`\`${variable}\` was replaced or not passed on, and ${program} was then started ${pastShim}. ${remedy} ` +
        `A script may also add to the variable, as in \`${extension}\`.`);
}
function findPytestGap(journal, tests) {
    if (!journal.suite.recorders.includes('pytest') || hasProblem(journal, 'pytest-off'))
        return undefined;
    const hasUnmeasuredTest = ranUnder(journal, 'pytest') && tests.some((test) => !test.spans && !test.measured.sleep);
    // A pytest that makes no docker command leaves no other sign of itself.
    const isMissed = (findWithheld(journal, 'PYTHONPATH') !== undefined || journal.all('finish')[0]?.exit_code === 0) &&
        commandRunsPythonTests(journal) &&
        !journal.all('process').some(({ recorder }) => recorder === 'pytest');
    if (!hasUnmeasuredTest && !isMissed)
        return undefined;
    const remedy = adviseOn(journal, 'Python', 'PYTHONPATH', 'PYTHONPATH=src:$PYTHONPATH');
    return (0,problems/* warning */.$e)('pytest-not-loaded', `The pytest recorder did not load, so sleeps and fixtures were not measured. ${remedy}`);
}
function findNodeGap(journal) {
    if (!journal.suite.recorders.includes('node') || !ranUnder(journal, 'node'))
        return undefined;
    const hooked = new Set(journal.all('open').map(({ proc }) => proc));
    if (journal.all('process').some(({ recorder, proc }) => recorder === 'node' && hooked.has(proc)))
        return undefined;
    const remedy = adviseOn(journal, 'Node', 'NODE_OPTIONS', 'NODE_OPTIONS="$NODE_OPTIONS --flag"');
    return (0,problems/* warning */.$e)('node-not-loaded', `The Node preload did not load, so tests and sleeps were not measured. ${remedy}`);
}
function findUnexplainedGap(journal, count) {
    if (count === 0)
        return undefined;
    const hasDockerHost = journal.all('variable').some(({ name, withheld }) => name === 'DOCKER_HOST' && !withheld);
    const withheld = findWithheld(journal, 'DOCKER_HOST');
    const cause = withheld ? ` Only shims added \`DOCKER_HOST\`, because ${withheld}.` : '';
    const remedy = hasDockerHost || hasProblem(journal, 'api-off')
        ? "They may be another user's, or come from `sudo` or from a client that went straight to the engine."
        : "They may be another user's. If they come from an SDK, or from a docker that is called by its path, set `record: all`.";
    const seen = `The engine made ${(0,model_text/* pluralize */.td)(count, 'container')} that no recorded call explains.`;
    return (0,problems/* note */.N4)('unexplained-containers', `${seen}${cause} ${remedy}`);
}
const IN_CONTAINER = 'if they run inside a container, have them write JUnit XML to a folder that is mounted from the working directory.';
const UNKNOWN_RUNNER = 'no test runner that we know ran. Have yours write JUnit XML, or export `DOCKER_TEST_NAME` for each test.';
function runsToItsEnd({ argv }) {
    return (0,docker_command/* parseOperation */.$$)(argv) === 'compose run' || argv.some((word) => /^--(?:exit-code-from|abort-on)/.test(word));
}
/** The runner that was seen last is the likeliest to have run the tests. */
function findNoTestsGap(journal) {
    const sighted = journal.all('sample').findLast(({ runner }) => runner)?.runner;
    const runner = journal.all('go-package').length > 0 ? unhooked.GO : (0,runners/* findRunner */.C)(sighted);
    const hasCalls = journal.all('exec').some(({ argv }) => (0,docker_command/* isDockerProgram */.Xm)(argv[0] ?? '')) || journal.all('request').length > 0;
    const why = runner?.toSeeTests ?? (journal.all('exec').some(runsToItsEnd) ? IN_CONTAINER : UNKNOWN_RUNNER);
    // A runner that a hook followed has run no test, and a suite that was stopped may not have got to its first.
    const isUnexplained = journal.all('open').length === 0 && journal.interrupt === undefined;
    return hasCalls && isUnexplained ? (0,problems/* note */.N4)(problems/* NO_TESTS */.q0, `No tests were seen: ${why}`) : undefined;
}
/** `tests` leaves out those that a result file only lists. */
function findGaps(journal, tests, hasAnyTest, unexplainedContainers) {
    // Lost lines look like each of these gaps, whose remedies would then mislead.
    if (hasProblem(journal, 'journal-unwritable'))
        return [];
    const sawNoTest = !hasProblem(journal, 'journal-torn') && !hasAnyTest && !ranUnder(journal, 'node');
    const gaps = [
        findPytestGap(journal, tests),
        findNodeGap(journal),
        sawNoTest ? findNoTestsGap(journal) : undefined,
        findUnexplainedGap(journal, unexplainedContainers),
    ];
    return gaps.filter((problem) => problem !== undefined);
}

// EXTERNAL MODULE: ./build/js/journal/schema.js + 5 modules
var schema = __webpack_require__(81760);
;// CONCATENATED MODULE: ./build/js/journal/idle.js
// When nothing was at work, from the sampler's lines.



/** Shares of a core. The kernel counts in ticks of 10 ms, so one sample is allowed more than a whole stretch is. */
const BUSY = { sample: schema/* BUSY_SHARE */.gF, stretch: 0.05 };
const SHORTEST_IDLE_S = 0.4;
/** A health check or a timer wakes something for a moment, and the wait then goes on. */
const LONGEST_BLIP_S = 0.05;
/** The stretches, in seconds since the suite started, in which `readCpu` finds next to no work. */
function findQuiet(journal, readCpu) {
    const samples = journal.all('sample').map((sample) => {
        const start = journal.offset(sample.since);
        const end = journal.offset(sample.t);
        return { start, end, cpu: sample.pressing ? end - start : readCpu(sample) };
    });
    const all = new intervals/* IntervalIndex */._K(samples);
    const calm = (0,intervals/* union */.KC)(samples.filter((sample) => sample.cpu <= (0,intervals/* intervalLength */.sp)(sample) * BUSY.sample));
    const grown = (0,collections/* mapDefined */.Gt)(calm, ({ start, end }) => {
        const touched = all.overlapping({ start, end });
        const inside = touched.filter((sample) => sample.start >= start && sample.end <= end);
        if ((0,collections/* sumBy */.xu)(inside, ({ cpu }) => cpu) > (end - start) * BUSY.stretch)
            return undefined;
        // The work in a neighbouring sample did not fill it, and is taken to lie at its far side.
        const spare = (edge, time) => (0,collections/* sumBy */.xu)(touched.filter((sample) => sample[edge] === time), (sample) => Math.max(0, (0,intervals/* intervalLength */.sp)(sample) - sample.cpu));
        return { start: start - spare('end', start), end: end + spare('start', end) };
    });
    return (0,intervals/* union */.KC)(grown, LONGEST_BLIP_S);
}
/** When the suite's own processes did nothing, whatever its containers did. */
function findHostQuiet(journal) {
    return new intervals/* IntervalIndex */._K(findQuiet(journal, ({ cpu = 0 }) => cpu));
}
/** Gives each container the times at which the suite may have been waiting for it in a way that we cannot see. */
function addQuietTimes(containers, journal) {
    const quiet = findHostQuiet(journal);
    for (const container of containers) {
        const { started_s: start = 0, time_to_healthy_s: healthy = 0, time_to_listen_s: listens = 0 } = container;
        // No call shows that the suite was waiting for an unexplained one to end.
        const end = start + Math.max(healthy, listens, container.unexplained && container.exited ? (container.running_s ?? 0) : 0);
        const periods = (0,intervals/* clip */.$Q)({ start, end }, quiet).map(intervals/* toPeriod */.L7);
        container.quiet = periods.length > 0 ? periods : undefined;
    }
}
/** Adds the time in which nothing worked or was downloaded, and no call, sleep or request was going on. */
function addIdleTime(journal, sampled, entries) {
    const quiet = findQuiet(journal, ({ cpu = 0, containers = {}, downloading, since, t }) => {
        const ours = Object.entries(containers).filter(([id]) => !sampled.isForeign(id));
        return downloading ? t - since : (0,collections/* sumBy */.xu)(ours, ([, seconds]) => seconds) + cpu;
    });
    const explained = (0,intervals/* toIntervals */.UC)(entries.flatMap(({ activities }) => activities.filter(({ stream }) => !stream)));
    const stretches = (0,intervals/* subtract */.Re)(quiet, explained).filter((one) => (0,intervals/* intervalLength */.sp)(one) >= SHORTEST_IDLE_S);
    for (const part of stretches.flatMap((whole) => sampled.cut(whole))) {
        const { entry, phase, fixture } = sampled.findOwner(part);
        if ((0,intervals/* intervalLength */.sp)(part) >= LONGEST_BLIP_S)
            entry.activities.push({ kind: 'idle', ...(0,intervals/* toPeriod */.L7)(part), phase, fixture });
    }
}

;// CONCATENATED MODULE: ./build/js/journal/job/services.js
// The job's `services:` as containers, and the runner's wait for them as an entry.



/** The runner looks at a service's health about these many seconds after it has turned to that service. */
const RUNNER_LOOKS_S = [0, 2, 6, 14, 30, 62, 94];
function findLook(firstLook, healthy) {
    return RUNNER_LOOKS_S.map((after) => firstLook + after).find((time) => time >= healthy) ?? healthy;
}
/**
 * Until when each service held the job, by its id. The runner starts all services, and then waits for one after the
 * other, each time with a new back-off. One that got healthy before its turn counts as if it had been the first.
 */
function findWaits(services, offset) {
    const allStarted = (0,collections/* maxBy */.Sk)(services, ({ started_ms }) => offset(started_ms));
    const waits = new Map();
    let turn = allStarted;
    for (const { id, healthy_ms } of services.toSorted((a, b) => a.created_ms - b.created_ms)) {
        if (healthy_ms === undefined)
            continue;
        const healthy = offset(healthy_ms);
        const seen = findLook(turn, healthy);
        waits.set(id, healthy > turn ? seen : Math.min(seen, findLook(allStarted, healthy)));
        turn = seen;
    }
    return waits;
}
function addServices(journal, entries) {
    const services = journal.all('service');
    const { id: run_id, job } = journal.suite;
    if (!job || services.length === 0)
        return [];
    const offset = (epoch) => journal.offset(journal.toClock(epoch));
    const waits = findWaits(services, offset);
    const firstStep = journal.offset(job.recording_from);
    const containers = services.map(({ id, name, image, service, healthy_ms, ...line }) => {
        const created_s = offset(line.created_ms);
        const started_s = offset(line.started_ms);
        const healthy = healthy_ms === undefined ? undefined : offset(healthy_ms);
        const waitedUntil = waits.get(id);
        const workflow = journal.all('workflow').find(({ services: lines }) => Object.hasOwn(lines, service));
        return {
            ...{ id, run_id, name, image, service, created_s, started_s, owner: profile/* JOB_SERVICES */.dW },
            service_location: workflow && journal.locate(`${workflow.path}:${String(workflow.services[service])}`),
            lifetime_s: (0,intervals/* roundToMicro */.g)(journal.offset(journal.window.end) - created_s),
            time_to_healthy_s: healthy && (0,intervals/* roundToMicro */.g)(healthy - started_s),
            runner_waited_s: waitedUntil === undefined ? 0 : (0,intervals/* roundToMicro */.g)(Math.min(waitedUntil, firstStep) - started_s),
            health_probes: line.health_probes,
            health_gap_s: line.health_gap,
            health_start_period: line.health_start_period,
            cpu_s: journal.all('container-facts').find((facts) => facts.id === id && facts.cpu)?.cpu,
            ...{ stops: [], killed: false, left_behind: false, left_running: false },
        };
    });
    const duration_s = (0,collections/* maxBy */.Sk)(containers, ({ started_s = 0, runner_waited_s = 0 }) => started_s + runner_waited_s);
    entries.get(profile/* JOB_SERVICES */.dW, { name: profile/* JOB_SERVICES */.dW, role: 'fixture', scope: 'job', spans: [{ start_s: 0, duration_s }] });
    return containers;
}

// EXTERNAL MODULE: ./build/js/journal/job/step-scripts.js
var step_scripts = __webpack_require__(71247);
;// CONCATENATED MODULE: ./build/js/journal/job/step-sightings.js
// The moments at which a job's steps were seen, grouped into one list for each time that a step ran.


/** The runner starts the next step of a composite action sooner than this. */
const LONGEST_PAUSE_S = 1;
function sightStep({ name, t, epoch = '', pid, script }, journal) {
    // bash writes the decimal mark of its locale.
    const start = t ?? journal.toClock(parseFloat(epoch.replace(',', '.')) * 1000);
    const ending = journal.all('step-end').find((line) => line.pid === pid && line.t >= start);
    return { id: name, start, pid, ending, script };
}
function sightCommand({ id, env, t, job, script, ancestors }, journal) {
    // The list of ancestors ends with the process that the runner started.
    const isInStepsShell = job === undefined && ancestors.length === 2;
    return {
        id: env.GITHUB_ACTION ?? '',
        start: t,
        script: isInStepsShell ? script : undefined,
        busyUntil: job === undefined ? journal.findEnd(id)?.t : undefined,
    };
}
/** Whether a new process is the next one of a composite action, and not the `post` of a step that is over. */
function goesOn(earlier, { id, start }, processes) {
    const last = earlier.findLast(({ pid }) => pid !== undefined) ?? earlier[0];
    const lastSeen = last.ending?.since ?? last.start;
    const isAnotherBetween = processes.some((other) => other.id !== id && other.start > lastSeen && other.start < start);
    return start - (last.ending?.t ?? last.start) < LONGEST_PAUSE_S && !isAnotherBetween;
}
/** A process that an earlier step left behind still has that step's id, so only the runner can start a step again. */
function splitRuns([first, ...later], processes) {
    let current = [first];
    const runs = [current];
    for (const sighting of later) {
        if (sighting.pid === undefined || goesOn(current, sighting, processes)) {
            current.push(sighting);
        }
        else {
            current = [sighting];
            runs.push(current);
        }
    }
    return runs;
}
/** The lists, and the sightings in each, are in order of time. */
function groupSightings(journal, ownStep) {
    const sightings = [
        ...journal.all('step').map((line) => sightStep(line, journal)),
        ...journal.all('exec').map((line) => sightCommand(line, journal)),
    ]
        .filter(({ id, start }) => id !== '' && id !== ownStep && (0,intervals/* contains */.gR)(journal.window, start))
        .sort((a, b) => a.start - b.start);
    const processes = sightings.filter(({ pid }) => pid !== undefined);
    return [...(0,collections/* groupBy */.$z)(sightings, ({ id }) => id).values()]
        .flatMap((own) => splitRuns(own, processes))
        .sort(([a], [b]) => a.start - b.start);
}

;// CONCATENATED MODULE: ./build/js/journal/job/step-runs.js
// When each step of a job ran, and which step made a call or a sleep. Steps may overlap.




/** A process's start is known to a clock tick, and a sample takes a moment. */
const SLACK_S = 0.1;
function describe(sightings, journal) {
    const [{ id, start }] = sightings;
    const script = sightings.find((one) => one.script)?.script;
    const last = sightings.findLast(({ pid }) => pid !== undefined);
    const steps = journal.all('workflow')[0]?.steps ?? [];
    return {
        id,
        start,
        sightings,
        defined: (0,step_scripts/* findDefinedStep */.R)(id, script && journal.readSource(script), steps),
        pids: sightings.map(({ pid }) => pid).filter((pid) => pid !== undefined),
        aliveUntil: last && (last.ending?.since ?? Math.max(last.start, journal.all('sample').at(-1)?.t ?? 0)),
        ending: last?.ending,
    };
}
/** In a `container:` job a timeout does not reach the step's process, and the runner just goes on to the next step. */
function findAbandonment({ defined, start, aliveUntil = start }, others) {
    if (!defined || defined.flow !== undefined)
        return undefined;
    const next = others.find((other) => other.start > start && other.defined && (other.defined.flow ?? 'parallel') === 'parallel');
    return next && next.start + SLACK_S < aliveUntil ? next.start : undefined;
}
function findEnd(step, others, jobEnd) {
    const { start, aliveUntil, ending, sightings, defined } = step;
    const abandonedAt = findAbandonment(step, others);
    if (abandonedAt !== undefined)
        return { end: abandonedAt, cutOffAt: abandonedAt };
    const isBesideOthers = defined?.flow !== undefined || others.some((other) => other.start < start && start < (other.aliveUntil ?? 0));
    // The start of another step then says nothing of this one's end, and its own commands are all that does.
    if (aliveUntil === undefined && isBesideOthers)
        return { end: (0,collections/* maxBy */.Sk)(sightings, (one) => one.busyUntil ?? one.start) };
    const next = others.find((other) => other.start > Math.max(start, (aliveUntil ?? start) - SLACK_S));
    const end = Math.min(ending?.t ?? jobEnd, next?.start ?? jobEnd);
    return { end, cutOffAt: ending?.cut_off ? ending.since : undefined };
}
class StepRuns {
    journal;
    /** In the order of their starts. There are none unless the job action recorded. */
    all;
    ancestorsByProc;
    constructor(journal) {
        this.journal = journal;
        const { job } = journal.suite;
        const seen = (job ? groupSightings(journal, job.own_step) : []).map((one) => describe(one, journal));
        this.all = seen.map((step) => {
            const others = seen.filter((other) => other !== step);
            const { id, start, defined, pids } = step;
            return { id, start, defined, pids, ...findEnd(step, others, journal.window.end) };
        });
        this.ancestorsByProc = new Map(journal.all('process').map(({ proc, ancestors }) => [proc, ancestors]));
    }
    /** The step that started a hooked process. */
    findByProc(proc) {
        const ancestors = this.ancestorsByProc.get(proc) ?? [];
        return this.all.findLast(({ pids }) => pids.some((pid) => ancestors.includes(pid)));
    }
    /**
     * Gives a call or a sleep its step. If that step was cut off meanwhile, it is unfinished and ends there, whatever
     * became of it later.
     */
    place(item, line) {
        const step = this.findMaker(line);
        if (!step)
            return item;
        const t = step.cutOffAt;
        if (t === undefined || !(0,intervals/* contains */.gR)(item, t) || !this.wasWaitingFor(line))
            return { ...item, step };
        return { ...item, step, end: t, leftRunning: false, ending: { k: 'end', id: line.id, t, interrupted: true } };
    }
    findMaker(line) {
        if (line.k !== 'exec')
            return this.findByProc(line.proc);
        return this.all.findLast(({ id, start }) => id === line.env.GITHUB_ACTION && start <= line.t);
    }
    /** A program that is no shell may mean to leave its command behind, so then the job has to have gone wrong too. */
    wasWaitingFor(line) {
        return (line.k === 'exec' && line.under_shells === true) || this.journal.all('finish')[0]?.exit_code !== 0;
    }
}

;// CONCATENATED MODULE: ./build/js/journal/job/steps.js
// The steps of a job as they are published: their names, and whether each had to do with docker or tests.


/** The sample in which a test runner is first seen can begin in the step before. */
const SAMPLE_SLACK_S = 0.15;
/** A step with no `name` goes by its own `id`. One that has neither is named as GitHub names it. */
function nameStep(step, redactor) {
    if (step?.name !== undefined)
        return step.name;
    if (!step?.id.startsWith('__'))
        return null;
    const [firstLine = ''] = redactor.command(step.uses ?? step.run?.text.trim() ?? '').split('\n', 1);
    return `Run ${firstLine}`;
}
function findMaker(activity) {
    return 'job_step' in activity ? activity.job_step : undefined;
}
function isOnlyWait(activity) {
    return activity.kind === 'requests' ? activity.service === undefined : ['sleep', 'idle'].includes(activity.kind);
}
function toInstant({ start }) {
    return { start, end: start };
}
/** The calls, and the sleeps during which a container was up. Pulls and builds are parts of calls. */
function listDockerWork(entries, containers) {
    const up = new intervals/* IntervalIndex */._K(containers.map(({ created_s, lifetime_s }) => (0,intervals/* toInterval */.ZQ)({ start_s: created_s, duration_s: lifetime_s })));
    return entries
        .flatMap(({ activities }) => activities)
        .filter((one) => (one.kind === 'sleep' ? up.at(one.start_s ?? 0).length > 0 : !isOnlyWait(one)));
}
/** The moments of docker work that does not say whose it is, and that no step's call explains. */
function listUnclaimedWork({ journal }, work) {
    const claimed = new intervals/* IntervalIndex */._K((0,intervals/* toIntervals */.UC)(work.filter((one) => findMaker(one) !== undefined && !one.stream)));
    // Under `sudo`, only the engine's events show that a step used docker.
    const changes = journal
        .all('container')
        .filter(({ action }) => journal.suite.own_engine && ['create', 'destroy'].includes(action))
        .map(({ t }) => ({ start: journal.offset(t), end: journal.offset(t) }));
    return [...(0,intervals/* toIntervals */.UC)(work.filter((one) => findMaker(one) === undefined)), ...changes]
        .filter(({ start }) => claimed.at(start).length === 0)
        .map(toInstant);
}
/** The times of tests and runners that are not known to be those of the steps in `testing`. */
function listUnclaimedTests({ journal }, entries, runnerPeriods, testing) {
    const spans = entries.filter(({ role }) => role === 'test').flatMap((test) => test.spans ?? []);
    const times = [
        ...(0,intervals/* toIntervals */.UC)(spans).map(toInstant),
        ...runnerPeriods.map(({ start, end }) => ({ start: Math.min(end, start + SAMPLE_SLACK_S), end })),
    ];
    // A runner that has no hook may have run in any step.
    if (journal.all('sample').some(({ runner }) => runner))
        return times;
    const claimed = new intervals/* IntervalIndex */._K((0,intervals/* toIntervals */.UC)(testing.map((step) => journal.timing(step))));
    return times.filter(({ start }) => claimed.at(start).length === 0);
}
/** Sleeps and idle time outside the steps about docker or tests are no waits of the suite's. */
function removeUnrelatedWaits(entries, steps) {
    const related = new intervals/* IntervalIndex */._K(steps.filter(({ unrelated }) => !unrelated).map((step) => ({ ...(0,intervals/* toInterval */.ZQ)(step), id: step.id })));
    const isRelated = (wait) => {
        const { start, end } = (0,intervals/* toInterval */.ZQ)(wait);
        return related.at((start + end) / 2).some(({ id }) => id === (findMaker(wait) ?? id));
    };
    for (const entry of entries) {
        entry.activities = entry.activities.filter((one) => !isOnlyWait(one) || isRelated(one));
    }
}
/**
 * A step is about docker or tests if it made a call or a container, ran a test runner, or slept while a container was
 * up. The sleeps and the idle time of the other steps are removed from the entries.
 */
function findJobSteps(context, entries, containers, runnerPeriods, redactor) {
    const { journal, steps: runs } = context;
    if (!journal.suite.job)
        return undefined;
    const work = listDockerWork(entries, containers);
    // These are the steps in which a hook followed a test runner.
    const testing = (0,collections/* unique */.Am)((0,collections/* mapDefined */.Gt)(journal.all('open'), ({ proc }) => runs.findByProc(proc)));
    // These count for each step that was running.
    const unclaimed = new intervals/* IntervalIndex */._K([
        ...listUnclaimedWork(context, work),
        ...listUnclaimedTests(context, entries, runnerPeriods, testing),
    ]);
    const steps = runs.all.map((run) => {
        const timing = journal.timing(run);
        const own = (0,intervals/* toInterval */.ZQ)(timing);
        const isRelated = testing.includes(run) ||
            work.some((one) => findMaker(one) === run.id && (0,intervals/* contains */.gR)(own, one.start_s ?? 0)) ||
            unclaimed.overlapping(own).some(({ start }) => start < own.end);
        return { id: run.id, name: nameStep(run.defined, redactor), ...timing, unrelated: !isRelated || undefined };
    });
    removeUnrelatedWaits(entries, steps);
    return steps;
}

// EXTERNAL MODULE: ./build/js/journal/journal.js
var journal_journal = __webpack_require__(18845);
// EXTERNAL MODULE: ./build/js/docker/spawned-command.js
var spawned_command = __webpack_require__(52345);
;// CONCATENATED MODULE: ./build/js/journal/observed-calls.js
// Docker calls as the shim, the hooks and the relay saw them, each call once.




/** An id is `RECORDER:serial`, and the recorder's own end has the id `RECORDER:`. */
function writerId({ id }) {
    return id.replace(/:.*/, ':');
}
/** If the watcher or relay died, what it had open is known only up to its death. */
function measureLife(line, journal) {
    const ending = journal.findEnd(line.id);
    const lastSeen = ending ?? journal.findEnd(writerId(line));
    const end = Math.max(line.t, lastSeen?.t ?? journal.window.end);
    // The time of an end says nothing here: a recorder may stamp it after the suite, which waited for it, has ended.
    return { start: line.t, end, ending, leftRunning: !ending && end >= journal.window.end };
}
/** The life of a command that went through a shim. `spawn` is how a hooked process started it, or its script. */
function measureCommand(exec, spawn, { journal, processes }) {
    const life = measureLife(exec, journal);
    // A watcher that was killed before it could write its last ends does not know what was still running.
    life.leftRunning &&= journal.findEnd(writerId(exec)) !== undefined;
    const waited = spawn && journal.findEnd(spawn.id);
    if (!life.ending || !waited)
        return life;
    // The watcher may wake late, and before Linux 6.15 miss the exit code. The process that waited knows both.
    const depth = processes.findDepth(spawn, exec.ancestors);
    const isSpawned = depth === 0 || (0,spawned_command/* findDockerCommand */.T)(spawn.argv ?? []) !== undefined;
    if (isSpawned)
        life.ending.code ??= waited.code;
    life.ending.interrupted ??= waited.interrupted;
    // A script that is killed leaves its command running.
    const endedAfterIt = isSpawned || (depth <= (exec.waiting ?? 0) && (waited.code ?? 0) >= 0);
    if (endedAfterIt)
        life.end = Math.max(life.start, Math.min(life.end, waited.t));
    return life;
}
/** `docker-compose` may itself run `docker`. The time is the outer call's. */
function outermost(execs, journal) {
    const byPid = (0,collections/* groupBy */.$z)(execs, (exec) => exec.ancestors[0]);
    return execs.filter((exec) => !exec.ancestors.some((pid) => byPid.get(pid)?.some((outer) => outer.t < exec.t && exec.t <= measureLife(outer, journal).end)));
}
/** Whether every process between a command and its spawn, or the suite if it has none, is a shell that waits for it. */
function isInForeground(exec, spawn, processes) {
    const { job, waiting = 0, ancestors } = exec;
    if (job !== undefined)
        return false;
    if (spawn)
        return processes.findDepth(spawn, ancestors) <= waiting;
    return exec.under_shells === true && (waiting > 0 || ancestors.length === 1);
}
function fromShim(context, seen) {
    const { journal, processes, owners } = context;
    const execs = journal.all('exec').filter((exec) => (0,docker_command/* isDockerProgram */.Xm)(exec.argv[0] ?? ''));
    return outermost(execs, journal).map((exec) => {
        const join = processes.join(exec.ancestors, exec.t);
        const spawn = join?.spawn;
        if (spawn)
            seen.add(spawn);
        const life = measureCommand(exec, spawn, context);
        const owner = owners.ofCommand(exec, join) ?? owners.byTime(life, join?.proc, exec.under_shells === true);
        const site = spawn?.caller === undefined ? { caller: journal.findScript(exec) } : spawn;
        const hooks = spawn && (0,spawned_command/* findDockerCommand */.T)(spawn.argv ?? []) ? processes.listRecorders(spawn.proc) : [];
        const facts = (0,docker_command/* describeCommand */.vL)(exec.argv, exec.cwd);
        const inForeground = isInForeground(exec, spawn, processes);
        return {
            ...life,
            line: exec,
            exec,
            spawn,
            inForeground,
            command: exec.argv,
            facts,
            owner,
            site,
            seenBy: ['cli', ...hooks],
        };
    });
}
function fromHooks({ journal, owners, processes }, seen) {
    return journal.all('spawn').flatMap((spawn) => {
        const command = seen.has(spawn) ? undefined : (0,spawned_command/* findDockerCommand */.T)(spawn.argv ?? []);
        const life = measureLife(spawn, journal);
        if (!command || life.ending?.unawaited)
            return [];
        const owner = owners.inProcess(spawn.proc, spawn.t, spawn.within) ?? owners.outside(true);
        const seenBy = processes.listRecorders(spawn.proc);
        const facts = (0,docker_command/* describeCommand */.vL)(command, spawn.cwd);
        return [{ ...life, line: spawn, spawn, inForeground: true, command, facts, owner, site: spawn, seenBy }];
    });
}
function fromRelay({ journal, owners }, commands) {
    const recordedCommands = new intervals/* IntervalIndex */._K(commands);
    return journal
        .all('request')
        .filter((request) => !request.from_cli || recordedCommands.at(request.t).length === 0)
        .map((request) => {
        const { proc } = request;
        const life = measureLife(request, journal);
        const owner = (proc === undefined ? undefined : owners.inProcess(proc, request.t, request.within)) ??
            owners.byTime(life, proc, proc !== undefined);
        return {
            ...life,
            line: request,
            request,
            command: request.argv,
            facts: request,
            owner,
            site: request,
            seenBy: ['api'],
        };
    });
}
function findObservedCalls(context) {
    const seen = new Set();
    const shimmed = fromShim(context, seen);
    const direct = fromHooks(context, seen);
    // The shim keeps a command off the relay, unless the command names it: `docker -H "$DOCKER_HOST"`.
    const namingSocket = shimmed.filter(({ command }) => command.some((word) => word.includes('unix://')));
    return [...shimmed, ...direct, ...fromRelay(context, [...direct, ...namingSocket])]
        .filter(({ start }) => start <= context.journal.window.end)
        .map((call) => context.steps.place(call, call.line))
        .sort((a, b) => a.start - b.start);
}

// EXTERNAL MODULE: ./build/js/model/test-results.js
var test_results = __webpack_require__(91469);
;// CONCATENATED MODULE: ./build/js/journal/concurrent-lanes.js
/**
 * Gives the lane, from 2 on, of each attempt that is not in the first. Only the attempts in `toldApart` have calls or
 * sleeps of their own, so only they need one. A subtest stays in its parent's lane if that is free.
 */
function assignLanes(spans, toldApart) {
    const lanes = new Map();
    const stacks = [];
    const tests = spans.filter(({ kind, attempt = '' }) => kind === 'test' && toldApart.has(attempt));
    for (const test of tests.sort((a, b) => a.start - b.start)) {
        for (const stack of stacks)
            while ((stack.at(-1)?.end ?? Infinity) <= test.start)
                stack.pop();
        const underParent = stacks.findIndex((stack) => stack.length > 0 && stack.at(-1)?.attempt === test.parent);
        const free = underParent >= 0 ? underParent : stacks.findIndex((stack) => stack.length === 0);
        const index = free >= 0 ? free : stacks.length;
        (stacks[index] ??= []).push(test);
        if (index > 0)
            lanes.set(test.attempt, index + 1);
    }
    return lanes;
}

;// CONCATENATED MODULE: ./build/js/journal/launches.js
// Which start of a test runner an attempt belongs to, and what that start's environment was.

/** Returns what gives the launch at a time in the life of a process. A script may call its runner several times. */
function makeLaunchFinder(process, processes, journal) {
    const launchAt = ({ proc }, moment) => processes.launches.get(proc)?.findLast(({ t }) => t <= moment);
    const describe = (0,collections/* memoize */.Bj)((own) => {
        // A worker inherits what the runner's main process has set up, such as a container's port, which is new each time.
        const main = process.ancestors
            .toReversed()
            .flatMap((pid) => processes.listThreads(pid, own.t))
            .find(({ proc, runner }) => runner === process.runner && processes.launches.has(proc));
        const environment = (main && launchAt(main, own.t))?.environment ?? own.environment;
        return { id: own.id, start: journal.offset(own.t), environment, variant: own.variant };
    });
    return (time) => {
        const own = launchAt(process, time);
        return own && describe(own);
    };
}

;// CONCATENATED MODULE: ./build/js/journal/process-spans.js
// What one hooked process was doing at each instant: a test, a fixture or collection.



/** A shorter stretch between two fixtures is the runner's bookkeeping, and joins the span before it. */
const SHORTEST_SPAN_S = 0.001;
class ProcessSpans {
    ranBy;
    launchAt;
    spans;
    lanes;
    journal;
    entries;
    index;
    runner;
    /** The spans of one fixture, and the cases of one test, share one location. */
    locate = (0,collections/* memoize */.Bj)((place) => this.journal.locate(place));
    shorten = (0,collections/* memoize */.Bj)((file) => this.journal.path(file));
    constructor(ranBy, launchAt, spans, 
    /** The lanes of concurrent tests, by attempt. The first lane is the process's own, and is not listed. */
    lanes, journal, entries) {
        this.ranBy = ranBy;
        this.launchAt = launchAt;
        this.spans = spans;
        this.lanes = lanes;
        this.journal = journal;
        this.entries = entries;
        this.index = new intervals/* IntervalIndex */._K(spans);
        this.runner = (0,runners/* findRunner */.C)(ranBy.runner);
    }
    /** More than one when tests run concurrently. */
    runningAt(time) {
        // The innermost span comes first.
        const open = this.index.at(time).filter((span) => span.kind !== 'file');
        const leftOver = this.runner?.tearsDownLate ? open[0] : undefined;
        const innermost = open.find((span) => !isFunctionFixture(span)) ?? leftOver;
        if (!innermost)
            return [];
        if (innermost.kind !== 'test') {
            const fixture = innermost.kind === 'fixture' ? innermost.name : undefined;
            return [{ entry: this.sharedEntry(innermost), phase: innermost.phase, fixture, until: innermost.end }];
        }
        if (open.length === 1)
            return [this.describeOwner(innermost)];
        const parents = new Set(open.map(({ parent }) => parent));
        const tests = open.filter((span) => span.kind === 'test' && !parents.has(span.attempt));
        const fixtures = open.filter(isFunctionFixture);
        const attempts = [...(0,collections/* groupBy */.$z)(tests, ({ attempt }) => attempt).values()];
        return attempts.map(([span]) => {
            const hook = fixtures.find(({ within }) => attempts.length === 1 || within === span.attempt);
            return this.describeOwner(span, hook);
        });
    }
    /** Never guesses between two tests: unless `within` names one, their file takes it. */
    ownerAt(time, within) {
        const running = this.runningAt(time);
        const [first, second] = running;
        if (first && !second)
            return first;
        const named = running.find(({ entry }) => within !== undefined && entry === this.entries.find(within));
        if (named)
            return named;
        const file = this.journal.path(first?.entry.file ?? this.index.at(time).find(({ kind }) => kind === 'file')?.file);
        if (file === undefined)
            return undefined;
        return { entry: this.getShared({ name: file, role: 'file', file, ...this.ranBy }), among: running };
    }
    /** Gives each entry the stretches in which its own code ran. */
    fillSpans() {
        let start = Infinity;
        for (const { time: end } of (0,intervals/* listEdges */.ZG)(this.spans)) {
            if (start < end)
                for (const owner of this.runningAt((start + end) / 2))
                    this.addSpan(owner, { start, end });
            start = end;
        }
        for (const span of this.spans) {
            const isShared = span.kind === 'collection' || (span.kind === 'fixture' && !isFunctionFixture(span));
            if (isShared && this.wasCutOff(span))
                this.sharedEntry(span).outcome = 'unfinished';
            // A test too short for the clock to see is still a test.
            if (span.kind === 'test')
                this.testEntry(span).spans ??= [this.journal.timing({ ...span, end: span.start })];
        }
    }
    /** `hook` is the function fixture that has a span of its own within the test's. */
    describeOwner(test, hook) {
        const fixture = hook ?? test.fixture;
        return {
            entry: this.testEntry(test),
            phase: hook?.phase ?? test.phase,
            fixture: fixture?.name,
            fixturePlace: fixture?.location,
            until: test.until ?? test.end,
        };
    }
    wasCutOff(span) {
        const end = this.journal.findEnd(span.id);
        // Collection also has no end when pytest gives up early, as on a wrong option.
        return this.journal.wasInterrupted(span) || (end ? (end.code ?? 0) < 0 : span.kind !== 'collection');
    }
    addSpan({ entry, phase, fixture, fixturePlace }, interval) {
        const timing = this.journal.timing(interval);
        const spans = (entry.spans ??= []);
        const last = spans.at(-1);
        const follows = last && last.phase === phase && timing.start_s - (last.start_s + last.duration_s) < 2e-6;
        const isBookkeeping = fixture === undefined && timing.duration_s < SHORTEST_SPAN_S;
        if (follows && (last.fixture === fixture || isBookkeeping)) {
            last.duration_s = (0,intervals/* roundToMicro */.g)(last.duration_s + timing.duration_s);
        }
        else
            spans.push({ phase, fixture, location: this.locate(fixturePlace), ...timing });
    }
    testEntry(span) {
        const attempt = span.attempt ?? span.id;
        const known = this.entries.find(attempt);
        if (known)
            return known;
        const head = this.describeEntry(span, 'test', this.findOutcome(attempt, span));
        const launch = this.launchAt(span.t);
        head.variant = [launch?.variant, span.variant].filter(Boolean).join(', ') || undefined;
        head.provenance = { launch, series: span.series ?? attempt };
        return this.entries.get(attempt, head);
    }
    findOutcome(attempt, first) {
        const end = this.journal.findEnd(attempt);
        return !end || this.journal.wasInterrupted({ start: first.t, end: end.t }) ? 'unfinished' : end.outcome;
    }
    sharedEntry(span) {
        const role = span.kind === 'fixture' ? 'fixture' : 'collection';
        return this.getShared({ ...this.describeEntry(span, role), scope: span.scope });
    }
    /** A worker has one entry for what each of its processes does again, and that entry then names no process. */
    getShared({ process, ...head }) {
        const entry = this.entries.get(JSON.stringify({ ...head, scope: undefined }), { ...head, process });
        if (entry.process !== process)
            entry.process = undefined;
        return entry;
    }
    describeEntry(span, role, outcome) {
        const { worker, runner, process } = this.ranBy;
        const file = this.shorten(span.file);
        const lane = this.lanes.get(span.attempt);
        return {
            name: (0,runners/* qualifyName */.Br)(span.name, file, this.runner),
            file,
            location: this.locate(span.location),
            worker: lane ? `${worker ?? ''}.${lane}` : worker,
            runner,
            process,
            role,
            outcome,
        };
    }
}
function isFunctionFixture(span) {
    return span.kind === 'fixture' && span.scope === 'function';
}

// EXTERNAL MODULE: ./build/js/model/same-tests.js
var same_tests = __webpack_require__(55652);
;// CONCATENATED MODULE: ./build/js/journal/result-tests.js
// The tests of result files. Those that a file places in time own what happened meanwhile, and so do such classes.








/** Stands beside one that may or may not have been running, so that a call in that time is charged to neither. */
function makeRival() {
    return { entry: { name: profile/* OUTSIDE_ANY_TEST */.Qs, role: 'outside', activities: [], measured: {} } };
}
/** In milliseconds since 1970, as the times of result files are. */
function findRunTime({ suite, window }) {
    const start = Date.parse(suite.started_at);
    return { start, end: start + (window.end - window.start) * 1000 };
}
/** Times outside the run are from another clock or zone. */
function checkTimes(process, journal) {
    const { window, slack = 0 } = process;
    if (!window)
        return process;
    const { start, end } = findRunTime(journal);
    // A suite that was stopped may write on while it ends.
    const isWithin = window.start + slack >= start - test_results/* CLOCK_SLACK_MS */.n2 &&
        (journal.interrupt ? window.start : window.end) <= end + test_results/* CLOCK_SLACK_MS */.n2;
    return isWithin ? process : (0,test_results/* withoutTimes */.lX)(process);
}
function addTest(test, key, ranBy, journal, entries) {
    if (!test.place)
        return [];
    const whole = journal.fromEpoch(test.place);
    const own = test.place.spans.map((span) => journal.fromEpoch(span));
    const outcome = journal.wasInterrupted(whole) ? 'unfinished' : test.outcome;
    const spans = own.map((span) => journal.timing(span));
    const head = { ...(0,test_results/* describeResult */.dy)(test, ranBy.runner), ...ranBy, outcome, spans, inferred: true };
    const entry = entries.get(key, head, ['call']);
    return own.map((span) => ({ ...span, runningAt: () => [{ entry, until: whole.end }] }));
}
/** The stretch in which it was running wherever within its slack its window lies. */
function findSureWindow(window, slack) {
    return { start: window.start + slack, end: Math.max(window.start + slack, window.end) };
}
function addClass(process, key, ranBy, journal, entries) {
    const { window, slack = 0, tests } = process;
    if (!window)
        return [];
    const sure = journal.fromEpoch(findSureWindow(window, slack));
    // A nested class has the name of its outer one in front.
    const [name = ''] = tests.map(({ group }) => group).sort();
    const ofTests = tests.filter((test) => test.place).map(({ place = window }) => journal.fromEpoch(place));
    const own = (0,intervals/* subtract */.Re)(sure.start < sure.end ? [sure] : [], ofTests);
    const spans = own.length > 0 ? own.map((span) => journal.timing(span)) : undefined;
    const head = { name, role: 'file', file: tests[0]?.file ?? name, ...ranBy, spans, inferred: true };
    const owner = { entry: entries.get(key, head, ['call']) };
    const rival = makeRival();
    const runningAt = (time) => (sure.start < time && time < sure.end ? [owner] : [owner, rival]);
    const possible = journal.fromEpoch({ start: window.start, end: window.end + slack });
    return (0,intervals/* subtract */.Re)([possible], ofTests).map((stretch) => ({ ...stretch, runningAt }));
}
function listDoubts(results, journal) {
    const rivals = [makeRival(), makeRival()];
    const stretches = results.flatMap(({ tests }) => (0,collections/* mapDefined */.Gt)(tests, ({ within }) => within));
    return stretches.map((stretch) => ({ ...journal.fromEpoch(stretch), runningAt: () => rivals }));
}
/** Adds the tests and classes that have a place in time, unless a hook saw them, and numbers them on from those. */
function addResultTests(results, journal, entries, workers, nextProcess) {
    const unseen = (0,same_tests/* withoutKnownTests */.Tw)(results, entries.tests()).map((process) => checkTimes(process, journal));
    const placed = (0,test_results/* orderProcesses */.OC)(unseen).flatMap((process, number) => {
        const { window, slack = 0, runner, tests } = process;
        if (!window)
            return [];
        const worker = workers.take(journal.fromEpoch(findSureWindow(window, slack)));
        const key = `result ${number}`;
        const ranBy = { worker, runner, process: nextProcess() };
        const ofTests = tests.flatMap((test, index) => {
            const provenance = (0,test_results/* findProvenance */.p8)(test, process);
            return addTest(test, `${key} ${index}`, { ...ranBy, provenance }, journal, entries);
        });
        const isClass = process.hasSharedWork === true || !tests.some(({ place }) => place);
        return isClass ? [...ofTests, ...addClass(process, key, ranBy, journal, entries)] : ofTests;
    });
    return [...placed, ...listDoubts(unseen, journal)];
}
/** A test that only a variable named has no outcome or duration of its own, and a process's exit does not show a skip. */
function completeTest(entry, attempts) {
    const { outcome } = attempts.at(-1) ?? {};
    const isHiddenSkip = outcome === 'skipped' && (0,runners/* findRunner */.C)(entry.runner)?.testProcess !== undefined;
    if (entry.outcome === undefined || isHiddenSkip)
        entry.outcome = outcome;
    if (!entry.spans && attempts.every((test) => (0,test_results/* measureResult */.ih)(test) !== undefined))
        entry.elapsed_s = (0,intervals/* roundToMilli */.ZT)((0,collections/* sumBy */.xu)(attempts, (test) => (0,test_results/* measureResult */.ih)(test) ?? 0));
}
/** Returns the results that are accounted for. A variable cannot tell namesakes apart, so its entry is only the first. */
function completeTests(matches) {
    const known = new Set(matches.keys());
    for (const [same, own] of (0,collections/* groupBy */.$z)(matches, ([, entries]) => entries)) {
        const results = own.map(([test]) => test);
        const tests = [...(0,collections/* groupBy */.$z)(results, (test) => test.series ?? test).values()];
        const entry = (0,collections/* only */.j6)(same);
        if (entry && !entry.spans) {
            const [first = [], ...others] = tests;
            completeTest(entry, first);
            for (const test of others.flat())
                known.delete(test);
        }
        else if (entry && tests.length === 1)
            completeTest(entry, results);
    }
    return known;
}
/**
 * A class's tests come after its set-up, and a result file is written after its last test. So they are laid backwards
 * from there. Those that then do not fit must have run side by side, and get no start.
 */
function findLikelyStarts(results, journal) {
    const starts = new Map();
    for (const own of (0,collections/* groupBy */.$z)(results, (process) => (process.window ? process : process.launch.id)).values()) {
        const [{ window, slack = 0, launch }] = own;
        const room = window ? findSureWindow(window, slack) : { ...findRunTime(journal), end: launch.writtenAt ?? 0 };
        const tests = own.flatMap((process) => process.tests);
        let time = room.end - (0,collections/* sumBy */.xu)(tests, (test) => (0,test_results/* measureResult */.ih)(test) ?? 0) * 1000;
        if (time < room.start - test_results/* CLOCK_SLACK_MS */.n2)
            continue;
        for (const test of tests) {
            starts.set(test, journal.offset(journal.toClock(time)));
            time += ((0,test_results/* measureResult */.ih)(test) ?? 0) * 1000;
        }
    }
    return starts;
}
/** Adds the tests that have no place in time. That is done last, when all tests that recorders saw are known. */
function addUnplacedTests(results, journal, entries) {
    const checked = results.map((process) => checkTimes(process, journal));
    const unplaced = (0,same_tests/* withoutResults */.hp)(checked, { has: ({ place }) => place !== undefined });
    const recorded = entries.tests().filter(({ inferred }) => !inferred);
    const known = completeTests((0,same_tests/* matchResults */.k7)(unplaced, recorded));
    const left = (0,same_tests/* withoutResults */.hp)(unplaced, known);
    const likelyStarts = findLikelyStarts(left, journal);
    for (const [number, process] of left.entries()) {
        for (const [index, test] of process.tests.entries()) {
            const provenance = (0,test_results/* findProvenance */.p8)(test, process);
            const head = {
                ...(0,test_results/* describeResult */.dy)(test, process.runner),
                elapsed_s: (0,test_results/* measureResult */.ih)(test),
                likely_start_s: likelyStarts.get(test),
                provenance,
            };
            entries.get(`unplaced ${number} ${index}`, head, ['call']).measured.call &&= 'unplaced';
        }
    }
    return entries.tests();
}
function isNamedByVariable({ entry, observed }) {
    return observed.exec?.env[(0,runners/* findRunner */.C)(entry.runner)?.testVariable?.name ?? ''] !== undefined;
}
/** Marks what was charged by a result file's times. An entry keeps its own mark only if it got something that way. */
function markInferred(entries, calls, containers) {
    const placed = entries.filter(({ inferred }) => inferred);
    const inferred = calls.filter((one) => one.entry.inferred && !isNamedByVariable(one));
    for (const { call } of inferred)
        call.inferred = true;
    const charged = new Set(inferred.map(({ entry }) => entry));
    const placedNames = new Set(placed.map(({ name }) => name));
    const chargedNames = new Set(inferred.map(({ entry }) => entry.name));
    for (const container of containers) {
        if ((container.unexplained ? placedNames : chargedNames).has(container.owner))
            container.inferred = true;
    }
    for (const entry of placed)
        entry.inferred = charged.has(entry) || undefined;
}
/** Says how calls and the tests of result files go together, where there are both. */
function explainResults(entries, calls) {
    const inferred = calls.filter(({ call }) => call.inferred).length;
    const unplaced = entries.filter(({ measured, retry }) => measured.call === 'unplaced' && !retry);
    const howCharged = `The owners of ${(0,model_text/* pluralize */.td)(inferred, 'call')} are inferred from the times in result files: ` +
        'a call goes to a test or class if no other can have been running.';
    const notMeasured = `Calls were not measured for ${(0,model_text/* pluralize */.td)(unplaced.length, 'test')}, because the result files do not say when ` +
        "each ran. The run's totals have those calls.";
    return [
        ...(inferred > 0 ? [(0,problems/* note */.N4)('inferred-owners', howCharged)] : []),
        ...(unplaced.length > 0 && calls.length > 0 ? [(0,problems/* note */.N4)('unplaced-tests', notMeasured)] : []),
    ];
}

;// CONCATENATED MODULE: ./build/js/journal/stages.js

/**
 * In order, and without the time between phases, which is the runner's. The last may go on until the attempt's end.
 * An attempt with no stages stays whole. It was Node's, or brief, or its process died before it wrote one.
 */
function splitIntoStages(attempt, fixtures, lines = []) {
    if (lines.length === 0)
        return [attempt];
    const changes = lines.flatMap(({ times, names }) => times.map((time, index) => ({ time, name: names[index] ?? '' })));
    const stages = [];
    let nextChange = attempt.end;
    let until = attempt.end;
    for (const { time, name } of changes.sort((a, b) => a.time - b.time).reverse()) {
        if (name === 'between')
            until = time;
        else {
            const phase = profile/* PHASES */.ZG.find((one) => name.startsWith(one));
            const key = name.includes(' ') ? name.slice(name.indexOf(' ') + 1) : undefined;
            const fixture = key === undefined ? undefined : (fixtures.get(key) ?? { name: key });
            // After a leading spread, V8 would give each of these very many objects a shape of its own, which is slow.
            const own = { start: time, end: Math.min(nextChange, attempt.end), phase, fixture, until };
            stages.push(Object.assign({}, attempt, own));
        }
        nextChange = time;
    }
    return stages.length > 0 ? stages.reverse() : [attempt];
}

;// CONCATENATED MODULE: ./build/js/journal/test-processes.js
/** Where the source cannot tell whether a test skipped, nothing is claimed. */
const OUTCOME_OF_EXIT_0 = { never: 'passed', always: 'skipped', perhaps: undefined };
function findOutcome({ id, t, env }, runner, journal) {
    const end = journal.findEnd(id);
    if (!end || journal.wasInterrupted({ start: t, end: end.t }))
        return 'unfinished';
    if (end.code === undefined)
        return undefined;
    if (end.code !== 0)
        return 'failed';
    return OUTCOME_OF_EXIT_0[runner.testProcess?.findSkipping(env, journal.readFile) ?? 'never'];
}
/** One launch has each test once, so a second process for a test is its retry. */
function describeTestProcess(line, runner, journal) {
    const names = [runner.testProcess?.launchVariable, runner.fileVariable?.name, runner.testVariable?.name];
    const identity = names.map((name = '') => line.env[name]);
    const [launchId] = identity;
    const outcome = findOutcome(line, runner, journal);
    if (launchId === undefined)
        return { outcome };
    const launch = { id: `${runner.name} ${launchId}`, environment: line.environment };
    return { outcome, provenance: { launch, series: JSON.stringify(identity) } };
}

;// CONCATENATED MODULE: ./build/js/journal/units.js
// Where no test is known, a Go package or a shell script is the smallest thing that a call can be charged to.




class Units {
    journal;
    entries;
    packages;
    inOrder;
    hasScripts;
    constructor(journal, entries) {
        this.journal = journal;
        this.entries = entries;
        // Both the watcher and the sampler may have seen a package.
        this.inOrder = [...(0,collections/* groupBy */.$z)(journal.all('go-package'), ({ id }) => id).values()]
            .map(([line]) => ({ ...line, ...journal.measure(line) }))
            .sort((a, b) => a.start - b.start);
        this.packages = new intervals/* IntervalIndex */._K(this.inOrder);
        // The row of a suite's only script would say nothing that the total does not.
        this.hasScripts = (0,collections/* unique */.Am)((0,collections/* mapDefined */.Gt)(journal.all('exec'), (exec) => this.findScript(exec))).length > 1;
    }
    /** Makes an entry of each package. */
    listPackages() {
        const workers = new test_results/* WorkerNames */.Jc();
        return this.inOrder.map((found) => {
            const file = this.journal.path(`${found.cwd}/`).replace(/\/$/, '') || undefined;
            const ranBy = { runner: unhooked.GO.name, worker: workers.take(found), process: found.pid };
            const head = { name: file ?? found.name, role: 'file', file, ...ranBy };
            const entry = this.entries.get(found.id, { ...head, spans: [this.journal.timing(found)] }, ['call']);
            return { start: found.start, end: found.end, runningAt: () => [{ entry, until: found.end }] };
        });
    }
    /** The package whose tests ran a command. */
    findPackage({ t, ancestors }) {
        return this.packages.at(t).find(({ pid }) => ancestors.includes(pid));
    }
    findOwner(exec) {
        const found = this.findPackage(exec);
        const entry = found && this.entries.find(found.id);
        if (entry)
            return { entry, until: found.end };
        const file = this.findScript(exec);
        if (file === undefined || !this.hasScripts)
            return undefined;
        const kinds = exec.under_shells ? undefined : ['call'];
        return { entry: this.entries.get(`script ${file}`, { name: file, role: 'file', file }, kinds) };
    }
    findScript({ script }) {
        const path = this.journal.path(script);
        return path === script ? undefined : path;
    }
}

;// CONCATENATED MODULE: ./build/js/journal/owners.js
// Decides whom each call and sleep belongs to.












/** `go test -json` stamps a test's start when it is printed, and the start of a process is known to a clock tick. */
const START_SLACK_S = 0.02;
class Owners {
    journal;
    processes;
    entries;
    spansByProcess = new Map();
    /** A process that a test started is part of that test, even if it runs tests of its own. */
    nested = new Map();
    testProcesses = new Map();
    /** The last attempt of each test that has spans. */
    timedTests;
    active;
    workers = new test_results/* WorkerNames */.Jc();
    units;
    knowsTests;
    processCount = 0;
    constructor(journal, processes, entries, results) {
        this.journal = journal;
        this.processes = processes;
        this.entries = entries;
        const followed = this.buildHookedProcesses();
        const hooked = [...followed, ...addResultTests(results, journal, entries, this.workers, () => ++this.processCount)];
        const ofTests = [...hooked, ...this.buildTestProcesses(new intervals/* IntervalIndex */._K(hooked))];
        this.units = new Units(journal, entries);
        this.knowsTests =
            ofTests.length + entries.tests().length > 0 || journal.all('exec').some(({ env }) => this.findNamedTest(env));
        this.active = new intervals/* IntervalIndex */._K(this.knowsTests ? ofTests : this.units.listPackages());
        this.timedTests = new Map(entries.tests().map((test) => [test.name, test]));
    }
    /** The test or fixture that a hooked process was running. `within` chooses between concurrent tests. */
    inProcess(proc, time, within) {
        return this.nested.get(proc) ?? this.spansByProcess.get(proc)?.ownerAt(time, within);
    }
    isNested(proc) {
        return this.nested.has(proc);
    }
    /** The hooks know more than the environment, which names a test also while a session fixture runs. */
    ofCommand(exec, join) {
        const hooked = join && this.inProcess(join.proc, join.time, join.spawn?.within);
        if (hooked && hooked.entry.role !== 'file')
            return hooked;
        return this.testProcesses.get(exec.test_process ?? '') ?? this.namedBy(exec) ?? hooked ?? this.byUnit(exec);
    }
    runningAt(time) {
        return this.active.at(time).flatMap((process) => process.runningAt(time));
    }
    /** The last resort. A process that has tests of its own and is running none is not working for another's. */
    byTime({ start, end }, proc, sleepsMeasured) {
        if (proc !== undefined && this.spansByProcess.has(proc))
            return this.outside(sleepsMeasured);
        const running = this.runningAt(Math.min(start + START_SLACK_S, (start + end) / 2));
        return (0,collections/* only */.j6)(running) ?? { ...this.outside(sleepsMeasured), among: running };
    }
    outside(sleepsMeasured) {
        const head = { name: profile/* OUTSIDE_ANY_TEST */.Qs, role: 'outside' };
        return { entry: this.entries.get(profile/* OUTSIDE_ANY_TEST */.Qs, head, sleepsMeasured ? undefined : ['call']) };
    }
    /** Go runs several packages at once, and a command belongs to a test of its own package. */
    byUnit(exec) {
        if (!this.knowsTests)
            return this.units.findOwner(exec);
        const name = this.units.findPackage(exec)?.name;
        const isOwn = ({ entry }) => `/${entry.name}`.includes(`/${name ?? ''}::`);
        return name === undefined ? undefined : (0,collections/* only */.j6)(this.runningAt(exec.t + START_SLACK_S).filter(isOwn));
    }
    findNamedTest(variables) {
        const named = (0,runners/* findNamedTest */.fQ)(variables, this.journal.readFile);
        const file = this.journal.path(named?.file);
        return named && { ...named, file, name: (0,runners/* qualifyName */.Br)(named.name, file, named.runner) };
    }
    namedBy(exec) {
        const named = this.findNamedTest(exec.env);
        if (!named)
            return this.findFileFixture(exec);
        const { name, file, phase, worker, runner } = named;
        const running = this.runningAt(exec.t).find(({ entry }) => entry.name === name);
        if (running)
            return running;
        const kinds = !runner.hook && exec.under_shells ? undefined : (runner.measures ?? ['call']);
        const head = { name, role: 'test', file, worker, runner: runner.name };
        return { entry: this.timedTests.get(name) ?? this.entries.get(`named ${name}`, head, kinds), phase };
    }
    findFileFixture({ env }) {
        const running = (0,runners/* findRunningFile */.XA)(env);
        if (!running)
            return undefined;
        const file = this.journal.path(running.file);
        const name = `${file}::${running.fixture}`;
        return { entry: this.entries.get(name, { name, role: 'fixture', scope: 'file', file }) };
    }
    buildHookedProcesses() {
        const opensByProc = (0,collections/* groupBy */.$z)(this.journal.all('open'), (open) => open.proc);
        const stagesByAttempt = (0,collections/* groupBy */.$z)(this.journal.all('stages'), ({ attempt }) => attempt);
        const fixtures = new Map(this.journal.all('fixture').map((line) => [line.key, line]));
        const lines = ['spawn', 'sleep', 'request', 'requests'].flatMap((kind) => this.journal.all(kind));
        const toldApart = new Set((0,collections/* mapDefined */.Gt)(lines, ({ within }) => within));
        const byStart = [...this.processes.byProc.values()].sort((a, b) => a.t - b.t);
        const active = [];
        for (const process of byStart) {
            const outer = this.outerOwner(process);
            if (outer)
                this.nested.set(process.proc, outer);
            const opens = opensByProc.get(process.proc);
            if (outer || !opens)
                continue;
            const death = this.processes.death(process);
            const spans = opens.flatMap((open) => {
                const { start, end } = this.journal.measure(open, death);
                return splitIntoStages({ start, end, ...open }, fixtures, stagesByAttempt.get(open.id));
            });
            const window = { start: (0,collections/* minBy */.wq)(opens, ({ t }) => t), end: (0,collections/* maxBy */.Sk)(spans, ({ end }) => end) };
            // A runner's main process that only sets the run up is no worker.
            const isWorker = opens.some(({ scope }) => scope !== 'run');
            const worker = process.worker ?? (isWorker ? this.workers.take(window) : undefined);
            const ranBy = { worker, runner: process.runner, process: ++this.processCount };
            const lanes = assignLanes(spans, toldApart);
            const launchAt = makeLaunchFinder(process, this.processes, this.journal);
            const own = new ProcessSpans(ranBy, launchAt, spans, lanes, this.journal, this.entries);
            this.spansByProcess.set(process.proc, own);
            active.push({ ...window, runningAt: (time) => own.runningAt(time) });
        }
        for (const own of this.spansByProcess.values())
            own.fillSpans();
        return active;
    }
    outerOwner(process) {
        const join = this.processes.join(process.ancestors, process.t);
        const owner = join && this.inProcess(join.proc, join.time, join.spawn?.within);
        return owner?.entry.role === 'collection' || owner?.entry.role === 'file' ? undefined : owner;
    }
    buildTestProcesses(hooked) {
        const workers = new test_results/* WorkerNames */.Jc();
        const active = [];
        for (const line of this.journal.all('test-process').toSorted((a, b) => a.t - b.t)) {
            const { id, t, env } = line;
            const named = this.findNamedTest(env);
            const insideHookedTest = hooked.at(t).some((process) => process.runningAt(t).length > 0);
            if (!named || insideHookedTest)
                continue;
            const window = this.journal.measure(line);
            const entry = this.entries.get(id, {
                name: named.name,
                file: named.file,
                role: 'test',
                runner: named.runner.name,
                process: ++this.processCount,
                worker: workers.take({ ...window, start: t + START_SLACK_S }),
                ...describeTestProcess(line, named.runner, this.journal),
                spans: [this.journal.timing(window)],
            });
            const owner = { entry, until: window.end };
            this.testProcesses.set(id, owner);
            active.push({ ...window, runningAt: () => [owner] });
        }
        return active;
    }
}

// EXTERNAL MODULE: ./build/js/model/limits.js
var limits = __webpack_require__(83122);
;// CONCATENATED MODULE: ./build/js/journal/places/search.js
// Looks in the repository for the place of something that no recorder could give one.


/** Files in which commands are written. */
const SCRIPTS = /\.(?:(?:ba)?sh|bats|mk|ya?ml)$|\/(?:(?:GNUm|[Mm])akefile|[Jj]ustfile|package\.json|tox\.ini|[^/]*(?:Docker|Container)file[^/]*)$/;
const CODE = /\.(?:go|java|kt|groovy|scala|rs|cs|fs|rb|php|py|[cm]?[jt]sx?|exs?)$/;
const COMMENT = /^\s*(?:#|\/\/|\/?\*|<!--)/;
const MOST_FOLDERS = 8;
const FEW_FILES = 20;
function escapePattern(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
/** All paths that it takes and lists are absolute. */
class SourceSearch {
    journal;
    listSources;
    unspentBytes = limits/* LIMITS */.b.searchedBytes;
    listAll = (0,collections/* memoize */.Bj)((root) => this.listSources().map((path) => `${root}/${path}`));
    constructor(journal, listSources) {
        this.journal = journal;
        this.listSources = listSources;
    }
    listFiles = (0,collections/* memoize */.Bj)((kind) => this.listAll(this.journal.root).filter((path) => kind.test(path)));
    /** The one file of the repository that has the longest ending in common with a path, such as one in a container. */
    findFile = (0,collections/* memoize */.Bj)((path) => {
        const parts = path
            .split('/')
            .filter((part) => part !== '' && part !== '.' && part !== '..')
            .slice(-MOST_FOLDERS);
        const named = this.listAll(this.journal.root).filter((file) => file.endsWith(`/${parts.at(-1) ?? ''}`));
        const matches = parts.map((_, index) => named.filter((file) => file.endsWith(`/${parts.slice(index).join('/')}`)));
        return (0,collections/* only */.j6)(matches.find(({ length }) => length > 0) ?? []);
    });
    toPath({ path }) {
        return path.startsWith('/') ? path : `${this.journal.root}/${path}`;
    }
    /** The lines that match and are no comments. A wide search past the limit gives none, since it may miss some. */
    listLines(pattern, files) {
        const isWide = files.length > FEW_FILES;
        const inText = new RegExp(pattern, `${pattern.flags}m`);
        const found = (0,collections/* unique */.Am)(files).flatMap((path) => {
            const source = isWide && this.unspentBytes <= 0 ? '' : this.journal.readFile(path);
            if (isWide)
                this.unspentBytes -= source.length;
            const lines = inText.test(source) ? source.split('\n') : [];
            return lines.flatMap((text, index) => pattern.test(text) && !COMMENT.test(text) ? { path, line: index + 1, text } : []);
        });
        return isWide && this.unspentBytes <= 0 ? [] : found;
    }
    /** One candidate gives its line, and several in one file give that file. */
    choose(candidates) {
        const path = (0,collections/* only */.j6)((0,collections/* unique */.Am)(candidates.map((candidate) => candidate.path)));
        return this.locate(candidates.length === 1 ? `${path ?? ''}:${candidates[0]?.line ?? 0}` : path);
    }
    /** A file outside the repository, such as a temporary script, is no place to point at. */
    locate(place) {
        const location = this.journal.locate(place);
        return location?.path.startsWith('/') ? undefined : location;
    }
    find(pattern, files) {
        return this.choose(this.listLines(pattern, files));
    }
}

;// CONCATENATED MODULE: ./build/js/journal/places/commands.js
// The lines that started docker calls in scripts, and programs anywhere.



const INCLUDE = /^\s*(?:source|\.|load|-?include)\s+\S*?([\w.-]+)["']?\s*$/;
const RUNS_OTHER_CODE = /^\s*(?:source|\.|eval)\s+\S*\$[\w{}@]+["']?(?:\s|$)/;
/** A word with a quoted part or with another command's output in it. */
const QUOTED = /[^\s"'`$]*(?:"[^"]*"|'[^']*'|`[^`]*`|\$\([^)]*\))[^\s;&|)"']*/g;
const END_OF_COMMAND = /(?:[;&|()#"'`]|\d?[<>]).*/;
const EXPANDED = /[$*?~{}[\\]|^$/;
/** The files in which a launcher is told what to start. */
const RECIPES = [
    [/^g?make\b/, ['GNUmakefile', 'Makefile', 'makefile']],
    [/^(?:npm|yarn|pnpm)\b/, ['package.json']],
    [/^mvn/, ['pom.xml']],
    [/^gradle/, ['build.gradle', 'build.gradle.kts']],
    [/^tox\b/, ['tox.ini']],
    [/^nox\b/, ['noxfile.py']],
    [/^just\b/, ['justfile', 'Justfile']],
    [/^task\b/, ['Taskfile.yml', 'Taskfile.yaml']],
];
/** A shorter program is not worth a search. */
const SHORTEST_SEARCHED_S = 0.1;
/** A script, and the files of the repository that it includes. */
function listWithIncludes(search, script) {
    const names = (0,collections/* mapDefined */.Gt)(search.listLines(INCLUDE, [script]), ({ text }) => INCLUDE.exec(text)?.[1]);
    return [script, ...(0,collections/* mapDefined */.Gt)(names, (name) => search.findFile(name) ?? search.findFile(`${name}.bash`))];
}
/** A shell does not say which line it is on. A line can have made a call if all that it spells out is in that call. */
function placeCalls(search, calls) {
    const listCandidates = (0,collections/* memoize */.Bj)((key) => {
        const [verb = '', script = ''] = key.split('\0');
        const pattern = new RegExp(String.raw `(?:docker|compose|\$[({]?\w).*?\s${escapePattern(verb)}(?=\s|$)(.*)`, 'i');
        return search.listLines(pattern, listWithIncludes(search, script)).map((line) => {
            const operands = (pattern.exec(line.text)?.[1] ?? '').replace(QUOTED, ' ').replace(END_OF_COMMAND, '');
            return { ...line, words: operands.split(/\s+/).filter((word) => !EXPANDED.test(word)) };
        });
    });
    for (const { call, observed } of calls) {
        const script = observed.exec && call.caller?.line === undefined ? observed.site.caller : undefined;
        if (script === undefined)
            continue;
        const candidates = listCandidates(`${call.operation.replace(/.* /, '')}\0${script}`);
        const location = search.choose(candidates.filter(({ words }) => words.every((word) => observed.command.includes(word))));
        if (location?.line === undefined)
            continue;
        if (location.path !== call.caller?.path)
            call.origin = call.caller;
        Object.assign(call, { caller: location, line_inferred: true });
    }
}
/** `pip install` is also written `pip3 -q install`, and a JVM goes by its class or its jar. */
function matchCommand(name, isWhole) {
    // No line names a build tool's JVM for tests, but one may say how often a new one is started.
    if (/^(?:java (?:surefirebooter|ForkedBooter)|gradle worker)/.test(name))
        return /\b(?:reuseForks|forkEvery)\b/;
    // A variable may hold the length of a sleep. That says little where the script also runs code that we have not read.
    if (name.startsWith('sleep ')) {
        const length = String.raw `${escapePattern(name.slice('sleep '.length))}(?![\w.-])`;
        return new RegExp(String.raw `\bsleep["',\s]+(?:${length}${isWhole ? String.raw `|\$` : ''})`);
    }
    const [program = '', ...rest] = name
        .replace(/^java (?=.)/, '')
        .split(' ')
        .map(escapePattern);
    const after = rest.map((word) => String.raw `["',\s]+(?:-\S+\s+)*${word}`).join('');
    return new RegExp(String.raw `(?<![\w.-])${program.replace(/[\d\\.]+$/, '')}[\d.]*${after}(?![\w.-])`);
}
class ProgramPlaces {
    search;
    containers;
    findCommand = (0,collections/* memoize */.Bj)((key) => {
        const [name = '', ...files] = key.split('\0');
        const isWhole = this.search.listLines(RUNS_OTHER_CODE, files).length === 0;
        return this.search.find(matchCommand(name, isWhole), files);
    });
    constructor(search, containers) {
        this.search = search;
        this.containers = new Map(containers.map((container) => [container.id, container]));
    }
    /** In a container, one that gets no place here has that of its call or its service. */
    find(found) {
        const { program, spawn, parent } = found;
        if (spawn?.caller !== undefined && spawn !== parent?.spawn)
            return this.findSpawner(program.name, spawn);
        if (program.duration_s < SHORTEST_SEARCHED_S)
            return undefined;
        const files = this.listStarters(found);
        const written = files.length > 0 ? this.findCommand([program.name, ...files].join('\0')) : undefined;
        if (program.container !== undefined)
            return written ?? (parent && this.locateScript(found));
        return written ?? this.locateScript(found) ?? this.search.locate(files[0]) ?? parent?.program.location;
    }
    locateScript(found) {
        return this.search.locate(this.listScripts(found)[0]);
    }
    /** A line that does not name the program is in a wrapper that runs any command, so the test's line says more. */
    findSpawner(name, { caller, origin }) {
        const { path, line = 1 } = (0,model_location/* parseLocation */.zS)(caller ?? '');
        const [program = ''] = name.split(' ');
        const statement = this.readLines(path).slice(line - 1, line + 2);
        return this.search.journal.locate(statement.some((text) => text.includes(program)) ? caller : (origin ?? caller));
    }
    readLines = (0,collections/* memoize */.Bj)((path) => this.search.journal.readFile(path).split('\n'));
    /** Its own script, or the file that tells a launcher what to do. */
    listScripts({ line: { script, container, name, cwd = '' } }) {
        const recipes = RECIPES.find(([launcher]) => launcher.test(name))?.[1];
        const paths = recipes?.map((file) => `${cwd}/${file}`) ?? (script === undefined ? [] : [script]);
        const files = container === undefined ? paths : (0,collections/* mapDefined */.Gt)(paths, this.search.findFile);
        return files.filter((file) => this.search.locate(file) &&
            !/\/(?:node_modules|site-packages|\.?venv)\//.test(file) &&
            this.search.journal.readFile(file));
    }
    /** The files that may have its command: those of the nearest program above it that has any, or of its container. */
    listStarters({ parent, program }) {
        for (let above = parent; above; above = above.parent) {
            const scripts = this.listScripts(above);
            if (scripts.length > 0)
                return scripts.flatMap((script) => this.listWithIncludes(script));
            // A script that came with the image has commands of its own.
            if (program.container !== undefined && above.line.script !== undefined)
                return [];
        }
        const { location, service_location } = (program.exec ? undefined : this.containers.get(program.container)) ?? {};
        const place = service_location ?? (location?.line === undefined ? location : undefined);
        return place ? [this.search.toPath(place)] : [];
    }
    listWithIncludes = (0,collections/* memoize */.Bj)((script) => listWithIncludes(this.search, script));
}

;// CONCATENATED MODULE: ./build/js/journal/places/sleeps.js
// In a language with no hook, a sleep shows only as idle time. The source may have just one sleep of that very length.






const SLEEP = /(?:sleep|delay|wait_?for::|time\.After)\w*[( ]\D{0,40}?(?<![\w.])(\d[\d_]*(?:\.\d+)?)/i;
/** These take milliseconds unless the line names another unit. */
const IN_MILLISECONDS = /Thread\.sleep|Task\.Delay|\bdelay\(|Process\.sleep/i;
const COMPILED = ['.go', '.java', '.kt', '.groovy', '.scala', '.rs', '.cs', '.fs'];
const SLACK = { seconds: 0.25, share: 0.05 };
function readLength(text) {
    const amount = Number(SLEEP.exec(text)?.[1]?.replaceAll('_', ''));
    if (/milli/i.test(text))
        return amount / 1000;
    if (/minute/i.test(text))
        return amount * 60;
    return IN_MILLISECONDS.test(text) && !/sec/i.test(text) ? amount / 1000 : amount;
}
/** The extensions of the code that a program runs. A compiled one has no script to tell by. */
function listLanguages({ line: { kind, script } }) {
    if (kind !== 'code')
        return [];
    return script === undefined ? COMPILED : [(0,posix_.extname)(script)];
}
/** Only code in the language of the idle test, or of a program that was running, can have slept. */
function placeIdleTimes(search, entries, programs) {
    const { journal } = search;
    const unhooked = entries.filter(({ measured, spans }) => !measured.sleep || !spans);
    const idle = unhooked.flatMap((entry) => (0,profile/* listActivities */.s3)(entry, 'idle').map((one) => ({ one, entry })));
    if (idle.length === 0)
        return;
    const quiet = findHostQuiet(journal);
    const onHost = new intervals/* IntervalIndex */._K(programs.filter(({ line }) => line.container === undefined));
    const listSleeps = (0,collections/* memoize */.Bj)((extension) => {
        const files = extension === '' ? [] : search.listFiles(CODE).filter((file) => file.endsWith(extension));
        return search.listLines(SLEEP, files).map((line) => ({ ...line, seconds: readLength(line.text) }));
    });
    for (const { one, entry } of idle) {
        const middle = (one.start_s ?? 0) + one.duration_s / 2;
        const file = (0,profile/* findTestFile */.MT)(entry) ?? '';
        const languages = (0,collections/* unique */.Am)([(0,posix_.extname)(file), ...onHost.at(journal.window.start + middle).flatMap(listLanguages)]);
        // A container may have been at work for a part of the sleep, while the suite's processes were quiet for all of it.
        const lengths = [one.duration_s, ...quiet.at(middle).map(intervals/* intervalLength */.sp)];
        const fits = (seconds) => lengths.some((length) => Math.abs(length - seconds) <= Math.max(SLACK.seconds, seconds * SLACK.share));
        const fitting = languages.flatMap(listSleeps).filter(({ seconds }) => fits(seconds));
        const inOwnFile = fitting.filter(({ path }) => path === search.toPath({ path: file }));
        one.caller = search.choose(inOwnFile.length > 0 ? inOwnFile : fitting);
    }
}

;// CONCATENATED MODULE: ./build/js/journal/places/index.js
// Gives a place in the source to what no recorder could place: a line where one candidate is left, and else a file.









/** A quicker test is no hot spot, and a large suite has very many. */
const SHORTEST_PLACED_TEST_S = 0.1;
const GO_TESTS = /_test\.go$/;
const HOOK = /(?:^| > )((?:before|after)(?:Each|All)?)$/;
const CLASS_SET_UP = /@BeforeClass\b|@BeforeAll\b|\[(?:OneTimeSetUp|ClassInitialize)\b|before[( ]:(?:all|context)/;
/** Its title as a string, or as the name of a function. */
function matchDeclaration(name) {
    const title = name.replace(/^.*(?:::| > )/s, '');
    const identifier = escapePattern(title.replace(/[[(].*/s, ''));
    return new RegExp(String.raw `["'\`]${escapePattern(title)}["'\`]|\b(?:void|Task|fun|fn|def|function)\s+${identifier}\b`);
}
function placeEntries(search, entries) {
    const findLine = (pattern, file) => search.find(pattern, [search.toPath({ path: file })]);
    const findHook = (0,collections/* memoize */.Bj)((key) => {
        const [type = '', file = ''] = key.split('\0');
        return findLine(new RegExp(String.raw `\b${type}\s*\(`), file);
    });
    for (const entry of entries) {
        const { name, role, file, spans = [] } = entry;
        if (file === undefined)
            continue;
        for (const span of role === 'test' ? spans : []) {
            if (HOOK.test(span.fixture ?? ''))
                span.location ??= findHook(`${span.fixture ?? ''}\0${file}`);
        }
        if (entry.location || (entry.elapsed_s ?? (0,collections/* sumBy */.xu)(spans, (span) => span.duration_s)) < SHORTEST_PLACED_TEST_S)
            continue;
        const hook = role === 'fixture' ? HOOK.exec(name)?.[1] : undefined;
        const found = hook === undefined
            ? findLine(role === 'test' ? matchDeclaration(name) : CLASS_SET_UP, file)
            : findHook(`${hook}\0${file}`);
        if (found?.line !== undefined)
            entry.location = found;
    }
}
/** A Go package is a folder. If that has only one file of tests, the file says more. */
function placePackages(search, entries) {
    const packages = entries.filter((entry) => entry.role === 'file' && entry.runner === unhooked.GO.name);
    const byFolder = (0,collections/* groupBy */.$z)(packages.length > 0 ? search.listFiles(GO_TESTS) : [], posix_.dirname);
    for (const entry of packages)
        entry.location ??= search.locate((0,collections/* only */.j6)(byFolder.get((0,posix_.resolve)(search.journal.root, entry.file ?? '.')) ?? []));
}
/** Code names an image in a string, with its tag or without. A web address that ends in its name is no use of it. */
function findImage(search, image) {
    const spellings = [(0,docker_image/* normaliseImage */.W)(image).replace(/:latest$/, ''), (0,docker_image/* normaliseImage */.W)(image).replace(/:[^/]*$/, '')];
    const patterns = spellings.map((name) => new RegExp(String.raw `(?<!://\S*)["'/\s]${escapePattern(name)}(?::latest)?(?:["']|\s*$)`));
    for (const kind of [CODE, SCRIPTS]) {
        const lines = patterns
            .map((pattern) => search.listLines(pattern, search.listFiles(kind)))
            .find(({ length }) => length > 0);
        if (lines)
            return search.choose(lines);
    }
    return undefined;
}
/** A check is set in the service's compose file, by the call that made it, or else in the Dockerfile of its image. */
function findHealthCheck(search, container, dockerfiles) {
    const { service_location: service, image } = container;
    if (service?.line !== undefined) {
        const [first = '', ...rest] = search.journal
            .readFile(search.toPath(service))
            .split('\n')
            .slice(service.line - 1);
        const depthOf = (text) => text.search(/[^\s#]|$/);
        const end = rest.findIndex((text) => /^\s*[^\s#]/.test(text) && depthOf(text) <= depthOf(first));
        const index = [first, ...rest.slice(0, end < 0 ? undefined : end)].findIndex((text) => /\bhealthcheck\b|--health-/.test(text));
        if (index >= 0)
            return { path: service.path, line: service.line + index };
    }
    const dockerfile = dockerfiles.get((0,docker_image/* normaliseImage */.W)(image));
    return dockerfile === undefined ? undefined : search.find(/^\s*HEALTHCHECK\s/i, [dockerfile]);
}
/** For each image that the run built, the path of its Dockerfile. */
function listDockerfiles(search, entries) {
    const pairs = entries.flatMap((entry) => {
        const steps = (0,collections/* groupBy */.$z)((0,profile/* listActivities */.s3)(entry, 'build-step').filter(({ caller }) => caller), ({ parent }) => parent);
        return (0,profile/* listActivities */.s3)(entry, 'build').flatMap(({ id, image }) => {
            const file = steps.get(id)?.[0].caller;
            return file && image !== undefined ? [[(0,docker_image/* normaliseImage */.W)(image), search.toPath(file)]] : [];
        });
    });
    return new Map(pairs);
}
function placeContainers(search, { containers, calls, entries, findCaller }) {
    const creating = calls.filter(({ call }) => (0,operations/* does */.YL)(call.operation, 'creates'));
    const creators = new Map(creating.flatMap((owned) => (owned.call.targets ?? []).map((id) => [id, owned])));
    const dockerfiles = listDockerfiles(search, entries);
    const findImageOnce = (0,collections/* memoize */.Bj)((image) => findImage(search, image));
    for (const container of containers) {
        const creator = creators.get(container.id);
        const call = creator?.call;
        container.made_by = creator && findCaller(creator)?.program.id;
        if (call?.line_inferred)
            container.location = call.caller;
        if (!container.service_location)
            container.location ??= findImageOnce(container.image);
        if (call && !call.caller && container.location)
            Object.assign(call, { caller: container.location, line_inferred: true });
        const hasCheck = (container.time_to_healthy_s ?? container.time_to_unhealthy_s) !== undefined;
        if (hasCheck && !call?.argv.includes('--health-'))
            container.health_location = findHealthCheck(search, container, dockerfiles);
    }
}
function addPlaces(search, unplaced) {
    const { calls, containers, programs, entries, findCaller } = unplaced;
    placeCalls(search, calls);
    placeContainers(search, unplaced);
    const places = new ProgramPlaces(search, containers);
    for (const found of programs)
        found.program.location = places.find(found);
    // Outside any test, a call that no hook saw has at least the place of the program that made it.
    for (const owned of calls.filter(({ call, entry }) => !call.caller && entry.role === 'outside')) {
        const program = findCaller(owned);
        const caller = program && (places.locateScript(program) ?? program.program.location);
        if (caller)
            Object.assign(owned.call, { caller, line_inferred: true });
    }
    placeEntries(search, entries);
    placePackages(search, entries);
    placeIdleTimes(search, entries, programs);
}

;// CONCATENATED MODULE: ./build/js/journal/processes.js
// The pid join: which hooked process started a command, and from which line.


class Processes {
    journal;
    byProc;
    /** The starts of a test runner in each process, in order. */
    launches;
    /** A pool may start a thread for each file, all under one pid. */
    byPid = new Map();
    spawnsByPid;
    blockingSpawns;
    constructor(journal) {
        this.journal = journal;
        // A process writes its line again once it knows its worker's name.
        this.byProc = new Map(journal.all('process').map((process) => [process.proc, process]));
        for (const [pid, threads] of (0,collections/* groupBy */.$z)(this.byProc.values(), (process) => process.ancestors[0])) {
            const lives = threads.map((thread) => ({ ...thread, start: thread.t, end: this.endTime(`${thread.proc}:`) }));
            this.byPid.set(pid, new intervals/* IntervalIndex */._K(lives));
        }
        const launches = journal.all('launch').toSorted((a, b) => a.t - b.t);
        this.launches = (0,collections/* groupBy */.$z)(launches, ({ proc }) => proc);
        this.spawnsByPid = (0,collections/* groupBy */.$z)(journal.all('spawn'), (spawn) => spawn.pid);
        this.blockingSpawns = new intervals/* IntervalIndex */._K((this.spawnsByPid.get(undefined) ?? []).map((spawn) => ({ start: spawn.t, end: this.endTime(spawn.id), spawn })));
    }
    /** The nearest hooked process above `ancestors[0]`. Pids are reused, so each must be alive at `time`. */
    join(ancestors, time) {
        for (const [depth, pid] of ancestors.entries()) {
            const inside = depth > 0 ? this.joinThreads(this.listThreads(pid, time), time) : undefined;
            if (inside)
                return inside;
            const spawn = this.spawnsByPid.get(pid)?.findLast(({ t, id }) => t <= time && time <= this.endTime(id));
            if (spawn)
                return { proc: spawn.proc, time: spawn.t, spawn };
        }
        return undefined;
    }
    /** The hooked threads that a process has at this time, oldest first. */
    listThreads(pid, time) {
        return this.byPid.get(pid)?.at(time).reverse() ?? [];
    }
    /** The recorder whose hook is in this process, as a list. */
    listRecorders(proc) {
        const process = this.byProc.get(proc);
        return process ? [process.recorder] : [];
    }
    /** Where the spawned process stands among a command's ancestors. It is 0 if it is the command itself. */
    findDepth(spawn, ancestors) {
        if (spawn.pid !== undefined)
            return ancestors.indexOf(spawn.pid);
        return ancestors.findIndex((pid) => pid === this.byProc.get(spawn.proc)?.ancestors[0]) - 1;
    }
    /** When a process was last alive, as far as anyone saw. */
    death(process) {
        const spawn = this.spawnsByPid.get(process.ancestors[0])?.findLast(({ t }) => t <= process.t);
        const seenByParent = spawn ? this.endTime(spawn.id) : Infinity;
        return Math.min(this.endTime(`${process.proc}:`), seenByParent >= process.t ? seenByParent : Infinity, this.journal.window.end);
    }
    joinThreads(threads, time) {
        const [main] = threads;
        if (!main)
            return undefined;
        const blocked = this.blockingSpawns.at(time).filter(({ spawn }) => threads.some(({ proc }) => proc === spawn.proc));
        const spawn = (0,collections/* only */.j6)(blocked)?.spawn;
        return { proc: spawn?.proc ?? main.proc, time, spawn };
    }
    endTime(id) {
        return this.journal.findEnd(id)?.t ?? Infinity;
    }
}

;// CONCATENATED MODULE: ./build/js/journal/waiting/untimed.js
// What was waited for of a call that no `wait` lines are about, as in Node, where an `await` cannot be seen. It follows
// from how the call was started, what its starter did meanwhile and how it ended, and failing that from its operation.



function outlives(item, { entry, until }) {
    return entry.outcome !== 'unfinished' && until !== undefined && item.end > until + stretches_CLOCK_SLACK_S;
}
function isOpenEnded({ facts }) {
    return facts.follows === true || ((facts.open_ended ?? (0,operations/* does */.YL)(facts.operation, 'lasts')) && !facts.detached);
}
/** Whether `other` is a call that brings this one to its end, as `compose down` does for `compose up`. */
function endsCall(other, { facts, start, end }) {
    const isAboutIt = (0,operations/* isCompose */.NJ)(facts.operation)
        ? (0,operations/* isCompose */.NJ)(other.facts.operation)
        : other.facts.targets?.some((target) => facts.targets?.includes(target)) === true;
    const isDuring = other.start > start && other.start < end;
    return isAboutIt && isDuring && (0,operations/* does */.YL)(other.facts.operation, 'stops', 'kills', 'removes');
}
class UntimedWaits {
    journal;
    hangUps;
    /** When a hooked process, by its name, or a shell, by its pid, started something. */
    starts;
    siblings;
    constructor(journal, calls) {
        this.journal = journal;
        this.hangUps = (0,collections/* groupBy */.$z)(journal.all('hang-up'), ({ on }) => on);
        // A timer that is called off, or that a package sets, may be the timeout of what the process is waiting for.
        const sleeps = journal
            .all('sleep')
            .filter((line) => !line.package && !line.unsure && !journal.findEnd(line.id)?.unawaited);
        const starts = [...sleeps, ...journal.all('spawn'), ...journal.all('request'), ...journal.all('exec')].map((line) => ({
            id: line.id,
            start: line.t,
            end: line.t,
            by: line.k === 'exec' ? line.ancestors[1] : nameStarter(line),
        }));
        this.starts = indexBy(starts, ({ by }) => by);
        this.siblings = indexBy(calls.filter(({ facts }) => !facts.follows), ({ owner }) => owner.entry);
    }
    list(call) {
        const { id = '', mode } = call.request ?? call.spawn ?? {};
        const hangUp = this.hangUps.get(id)?.find(({ t }) => t <= call.end + stretches_CLOCK_SLACK_S);
        const mayAwait = mode === 'async' || mode === 'callback' || hangUp !== undefined;
        if (!this.looksLikeStream(call)) {
            return mayAwait && call.spawn && isOpenEnded(call) && this.wasEndedLater(call, hangUp) ? [] : [call];
        }
        const isBlocking = call.inForeground === true && (!call.spawn || mode === 'blocking');
        const end = isBlocking || mayAwait ? this.findEndOfWait(call, isBlocking || mode === 'callback', hangUp) : undefined;
        return end === undefined ? [] : [{ start: call.start, end }];
    }
    /** Whether a background step keeps this call going for the other steps, one of which then ends it. */
    servesOtherSteps(call) {
        const flow = call.step?.defined?.flow;
        if (flow === undefined || flow === 'parallel' || !isOpenEnded(call))
            return false;
        if (call.facts.follows || (flow === 'until-cancelled' && call.ending?.interrupted))
            return true;
        const during = this.listSiblings(call, { start: call.end - MOMENT_S, end: call.end });
        return during.some((other) => other.step?.id !== call.step?.id && endsCall(other, call));
    }
    /** The guess from the operation. */
    looksLikeStream(call) {
        if (!isOpenEnded(call))
            return false;
        if (call.facts.follows || outlives(call, call.owner) || this.wasLeftRunning(call))
            return true;
        // A client that waits makes no other request meanwhile, but for starting what it waits for.
        return ((0,operations/* does */.YL)(call.facts.operation, 'waits') &&
            this.listSiblings(call, call).some((other) => other.start > call.start && !['start', 'attach'].includes(other.facts.operation)));
    }
    /** Until when a call that looks like a stream was waited for, if a fact says that it was. */
    findEndOfWait(call, wantsItsEnd, hangUp) {
        const { spawn, facts, owner, start } = call;
        const { outcome } = owner.entry;
        const end = Math.min(call.end, hangUp?.t ?? Infinity, this.journal.findEnd(spawn?.id ?? '')?.t ?? Infinity);
        const endInOwner = Math.min(end, owner.until ?? Infinity);
        if (facts.open_ended || this.wentOn(call, { start, end: endInOwner }))
            return undefined;
        const wasLeft = outlives({ start, end }, owner) || (end === call.end && this.wasLeftRunning(call));
        const endedByItself = facts.follows === true && spawn !== undefined && !hangUp;
        // A client that hangs up as soon as output comes was waiting for that output.
        const gotItsLine = hangUp !== undefined && hangUp.t - (hangUp.last_output ?? -Infinity) < MOMENT_S;
        if (!wasLeft && (wantsItsEnd || endedByItself || gotItsLine))
            return end;
        // Otherwise it counts only as the last thing that its test started before the test timed out or died.
        if (end <= (owner.until ?? Infinity) - MOMENT_S && !this.journal.wasInterrupted(call))
            return undefined;
        if (outcome === 'failed')
            return endInOwner;
        return outcome === 'unfinished' ? end : undefined;
    }
    /** Whether its starter did other things, and then killed it or stopped its container. */
    wasEndedLater(call, hangUp) {
        if (hangUp)
            return this.wentOn(call, { start: call.start, end: hangUp.t });
        const last = { start: call.end - MOMENT_S, end: call.end };
        return this.listSiblings(call, last).some((other) => endsCall(other, call));
    }
    /** Whether whoever started the call was seen to start something else during this stretch of it. */
    wentOn(call, { start, end }) {
        const { exec, spawn, request } = call;
        // The end is noted a little late, when the next thing may have started.
        const during = { start: spawn?.t ?? start, end: end - stretches_CLOCK_SLACK_S };
        if (request && !request.proc)
            return this.listSiblings(call, during).some((other) => other.start > start);
        const shells = exec?.ancestors.slice(1, 1 + (exec.waiting ?? 0)) ?? [];
        const own = [exec?.id, spawn?.id, request?.id];
        const startedSince = (by, since) => (this.starts.get(by)?.overlapping({ ...during, start: since }) ?? []).some(({ id }) => !own.includes(id));
        const proc = nameStarter(request ?? spawn ?? {});
        return (proc !== undefined && startedSince(proc, during.start)) || shells.some((pid) => startedSince(pid, start));
    }
    /** It was still going when the suite ended of its own accord, so the suite was not waiting for it. */
    wasLeftRunning({ leftRunning, owner }) {
        const suiteDied = this.journal.interrupt !== undefined || this.journal.all('finish')[0]?.signal !== null;
        return leftRunning && !suiteDied && owner.entry.outcome !== 'unfinished';
    }
    listSiblings({ owner }, during) {
        return this.siblings.get(owner.entry)?.overlapping(during) ?? [];
    }
}

;// CONCATENATED MODULE: ./build/js/journal/programs.js
// The programs that ran on the host and in containers: when each was at work, who started it, and whether that waited.







/** The start of a process is known to a clock tick, and its end to a sample. */
const programs_SLACK = { start: 0.03, end: 0.15 };
function measureWork(journal) {
    const all = journal
        .all('sample')
        .flatMap(({ since, t, programs = {} }) => Object.entries(programs).map(([id, seconds]) => ({ id, seconds, start: since, end: t })));
    return (0,collections/* groupBy */.$z)(all, ({ id }) => id);
}
/** It is NaN for any program but a sleep of a known length. */
function findAskedSeconds({ kind, name }) {
    return kind === 'sleep' ? Number(name.replace('sleep ', '')) : NaN;
}
class ProgramFinder {
    context;
    found = new Map();
    work;
    waits;
    deaths;
    titles;
    /** The program that each one started last. */
    lastChildren = new Map();
    commands = new Map();
    constructor(context) {
        this.context = context;
        const { journal } = context;
        this.work = measureWork(journal);
        this.waits = (0,collections/* groupBy */.$z)(journal.all('wait'), ({ on }) => on);
        const deaths = journal.all('container').filter(({ action }) => action === 'die');
        this.deaths = (0,collections/* groupBy */.$z)(deaths, ({ id }) => id);
        this.titles = new Map(journal.all('container-address').map(({ id, title }) => [id, title]));
    }
    add(line, started) {
        const { journal, processes } = this.context;
        const parent = this.found.get(line.parent);
        const join = line.ancestors && processes.join(line.ancestors, line.seen);
        const spawn = started ?? join?.spawn;
        const isSpawned = spawn !== undefined && spawn !== parent?.spawn;
        const life = this.measure(line, isSpawned ? spawn : undefined);
        const owner = line.container === undefined ? this.findOwner(life, parent, spawn) : undefined;
        const sibling = this.lastChildren.get(parent);
        // The later commands of a pipeline only wait for the first.
        const isPiped = parent?.line.kind === 'shell' && sibling !== undefined && isAlongside(life, sibling);
        const isLeft = (isSpawned && !this.wasAwaited(spawn, life)) ||
            this.wasCalledOff(line, life) ||
            (owner !== undefined && outlives({ ...life, end: life.end - programs_SLACK.end }, owner));
        const program = {
            id: this.found.size + 1,
            run_id: journal.suite.id,
            name: line.name,
            kind: line.kind,
            command_id: this.numberCommand(line),
            ...journal.timing(life),
            parent: parent?.program.id,
            container: line.container,
            service: this.titles.get(line.container ?? ''),
            exec: line.exec ?? parent?.program.exec,
            owner: owner?.entry.name,
            worker: owner?.entry.worker,
            background: isPiped || isLeft ? true : (line.background ?? parent?.program.background),
            ...this.describeWork(line.id, life),
        };
        const found = { ...life, program, line, parent, spawn, owner };
        this.found.set(line.id, found);
        this.lastChildren.set(parent, found);
    }
    /** A sleep that was killed long before its time, while all else went on, was a watchdog's. */
    wasCalledOff(line, life) {
        const death = this.deaths.get(line.container ?? '')?.find(({ t }) => t >= line.t)?.t;
        const lastMoment = Math.min(death ?? Infinity, this.context.journal.interrupt?.t ?? this.context.journal.window.end);
        return ((0,intervals/* intervalLength */.sp)(life) < findAskedSeconds(line) / 2 - schema/* LONGEST_SAMPLE_S */.os && life.end < lastMoment - schema/* LONGEST_SAMPLE_S */.os);
    }
    /** They are numbered in order of first use, which says nothing about their words. */
    numberCommand({ fingerprint, cwd = '' }) {
        const key = fingerprint && `${fingerprint} ${cwd}`;
        if (key && !this.commands.has(key))
            this.commands.set(key, this.commands.size + 1);
        return this.commands.get(key ?? '');
    }
    /** A hook, the engine and a sleep's length give the very moments that a sample only comes near. */
    measure(line, spawn) {
        const { journal } = this.context;
        const life = journal.measure(line);
        const death = this.deaths.get(line.container ?? '')?.find(({ t }) => t >= line.t)?.t;
        const end = Math.min(life.end, death ?? Infinity);
        const exit = (spawn && journal.findEnd(spawn.id)?.t) ?? life.start + findAskedSeconds(line);
        return {
            start: life.start,
            end: Math.abs(exit - end) < schema/* LONGEST_SAMPLE_S */.os / 2 ? Math.min(exit, death ?? exit) : end,
        };
    }
    describeWork(id, life) {
        const samples = this.work.get(id) ?? [];
        const busy = samples.filter((sample) => sample.seconds > (0,intervals/* intervalLength */.sp)(sample) * schema/* BUSY_SHARE */.gF);
        const periods = (0,intervals/* clip */.$Q)(life, new intervals/* IntervalIndex */._K((0,intervals/* union */.KC)(busy))).map((period) => this.context.journal.timing(period));
        const cpu = (0,collections/* sumBy */.xu)(samples, ({ seconds }) => seconds);
        return { cpu_s: cpu > 0 ? (0,intervals/* roundToMilli */.ZT)(cpu) : undefined, busy: periods.length > 0 ? periods : undefined };
    }
    /** Without a hook, it is the only test that was running, unless it is the test's own process or its runner's doing. */
    findOwner({ start }, parent, spawn) {
        const { owners, journal } = this.context;
        const hooked = spawn && owners.inProcess(spawn.proc, spawn.t, spawn.within);
        if (hooked)
            return hooked.entry.role === 'collection' ? undefined : hooked;
        if (!parent || parent.owner)
            return parent?.owner;
        const running = parent.line.kind === 'launcher' ? undefined : (0,collections/* only */.j6)(owners.runningAt(start));
        const began = running && (0,profile/* findStart */.kI)(running.entry);
        return began !== undefined && journal.offset(start) > began + programs_SLACK.start ? running : undefined;
    }
    /** Python's hook times the waits for a child. In Node, one that had to be killed was not waited for. */
    wasAwaited({ id, mode }, life) {
        const { journal } = this.context;
        if (mode !== 'background')
            return (journal.findEnd(id)?.code ?? 0) >= 0;
        const waits = this.waits.get(id) ?? [];
        return (waits.some(({ unseen }) => unseen) ||
            (0,intervals/* busyTime */.Vk)(waits.map((wait) => journal.measure(wait))) > (0,intervals/* intervalLength */.sp)(life) / 2);
    }
}
function isAlongside(a, b) {
    return Math.abs(a.start - b.start) < programs_SLACK.start && Math.abs(a.end - b.end) < programs_SLACK.end;
}
/** A child that came and went between two samples is the program that its line was seen to start at other times. */
function addUnsampled(finder, journal) {
    const siteOf = ({ caller, origin }) => JSON.stringify([caller, origin]);
    const spawned = [...finder.found.values()].filter(({ spawn, parent }) => spawn && spawn !== parent?.spawn);
    const seen = new Set(spawned.map(({ spawn }) => spawn));
    const bySite = (0,collections/* groupBy */.$z)(spawned, ({ spawn }) => spawn && siteOf(spawn));
    const models = new Map([...bySite].filter(([, same]) => same.every(({ line }) => line.name === same[0].line.name)));
    for (const spawn of journal.all('spawn')) {
        const model = spawn.caller === undefined || seen.has(spawn) ? undefined : models.get(siteOf(spawn))?.[0].line;
        if (!model || (0,spawned_command/* findDockerCommand */.T)(spawn.argv ?? []) || !journal.findEnd(spawn.id))
            continue;
        finder.add({ ...model, id: spawn.id, t: spawn.t, ancestors: undefined, fingerprint: undefined }, spawn);
    }
}
/** The docker command on the host is left out, with all that it starts, since its calls say more. */
function findPrograms(context, sampled) {
    const finder = new ProgramFinder(context);
    const leftOut = new Set();
    for (const line of context.journal.all('program')) {
        const { container, name, parent, id } = line;
        const isUnwanted = container === undefined ? (0,docker_command/* isDockerProgram */.Xm)(name.replace(/ .*/, '')) : sampled.isForeign(container);
        if (isUnwanted || leftOut.has(parent))
            leftOut.add(id);
        else
            finder.add(line);
    }
    addUnsampled(finder, context.journal);
    return [...finder.found.values()];
}
/** Returns what finds the program that made a call. With no hook or shim, only one candidate may be running. */
function makeCallerFinder(programs, processes) {
    const onHost = new intervals/* IntervalIndex */._K(programs.filter(({ line }) => line.container === undefined));
    return ({ start, observed: { exec, request, spawn } }) => {
        const running = onHost.at(start);
        const ancestors = exec?.ancestors ?? processes.byProc.get((request ?? spawn)?.proc ?? '')?.ancestors;
        if (ancestors)
            return running.find(({ line }) => ancestors.includes(line.ancestors?.[0] ?? 0));
        const parents = new Set(running.map(({ parent }) => parent));
        return (0,collections/* only */.j6)(running.filter((one) => one.line.kind === 'code' && !parents.has(one)));
    };
}

;// CONCATENATED MODULE: ./build/js/journal/pulls.js
// Pulls, also those inside another call. The engine tells only when one ended, so it is taken to start with its call.







function addPulls(journal, calls, containers) {
    const add = ({ entry, call, start }, image, end) => addPart(entry, call, {
        kind: 'pull',
        image,
        ...journal.timing({ start, end }),
        caller: call.caller,
        origin: call.origin,
    });
    const pulling = calls.filter(({ call }) => (0,operations/* does */.YL)(call.operation, 'pulls', 'creates', 'builds'));
    for (const owned of pulling) {
        const { call } = owned;
        if (call.operation === 'pull' && call.image && !(0,model_kinds/* hasFailed */.WN)(call))
            add(owned, call.image, owned.end);
    }
    const open = new intervals/* IntervalIndex */._K(pulling.map((owned) => ({ owned, start: owned.start, end: owned.end + EVENT_LAG_S })));
    const byImage = (0,collections/* groupBy */.$z)(containers, ({ image }) => (0,docker_image/* normaliseImage */.W)(image));
    const known = new Map();
    for (const { t, image } of journal.all('pull')) {
        const name = (0,docker_image/* normaliseImage */.W)(image);
        const candidates = open.at(t).map(({ owned }) => owned);
        const named = candidates.filter(({ call }) => !(0,operations/* does */.YL)(call.operation, 'builds') && (0,docker_image/* normaliseImage */.W)(call.image ?? '') === name);
        // On a shared engine it may be another job's pull, so compose must have used the image if it made containers.
        const unnamed = candidates.filter(({ call: { operation, targets = [] } }) => (0,operations/* does */.YL)(operation, 'creates')
            ? (0,operations/* isCompose */.NJ)(operation) && byImage.get(name)?.some(({ id }) => targets.includes(id))
            : operation !== 'pull');
        // Calls that want one image at once all wait for it, and each gets an event.
        const owned = (named.length > 0 ? named : unnamed).findLast((one) => !known.get(one)?.includes(name));
        if (!owned)
            continue;
        known.set(owned, [...(known.get(owned) ?? []), name]);
        if (owned.call.operation !== 'pull')
            add(owned, named.length > 0 ? (owned.call.image ?? image) : image, Math.min(t, owned.end));
    }
}

;// CONCATENATED MODULE: ./build/js/journal/requests.js
// Waits for answers over the network. The hooks time HTTP requests, and other waits show in a container's traffic and CPU.




/** These reach the ports that the engine publishes. */
const THIS_MACHINE = /^(?:(?:.*\.)?localhost(?:\..*)?|127\..*|0\.0\.0\.0|\[?::1?\]?|172\.\d+\.0\.1|(?:host\.)?docker(?:\.internal)?)$/;
/** A container's addresses are noted a moment after it has started. */
const ADDRESS_LAG_S = 1;
/** A shorter burst of traffic is a probe or a keep-alive. */
const SHORTEST_EXCHANGE_S = 0.15;
/** A sample's counters are read a moment after its time, and a connection closes a moment after its answer. */
const TRAFFIC_SLACK_S = 0.05;
const SHORTEST_PART_S = 0.001;
const LONGEST_JOINED_GAP_S = 0.02;
function makeAddressFinder(journal) {
    const parts = journal
        .all('container-address')
        .flatMap((line) => [...line.addresses, `${line.title}:`].map((part) => ({ part, line })));
    const byPart = (0,collections/* groupBy */.$z)(parts, ({ part }) => part);
    return (address, time) => {
        const colon = address.lastIndexOf(':');
        const host = address.slice(0, colon);
        const holders = byPart.get(THIS_MACHINE.test(host) ? address.slice(colon) : `${host}:`) ?? [];
        // A port may be used again, and then belongs to the container that took it last.
        const holder = holders.findLast(({ line }) => line.t <= time) ?? holders.find(({ line }) => line.t <= time + ADDRESS_LAG_S);
        return holder?.line;
    };
}
/** Returns the stretches in which a hook timed the requests to containers. */
function addTimedRequests({ journal, owners }) {
    const findAddress = makeAddressFinder(journal);
    return journal.all('requests').flatMap((line) => {
        const { proc, t, until, seconds, count, failure, within } = line;
        const { entry, phase, fixture } = owners.inProcess(proc, t, within) ?? owners.outside(true);
        const { id, title } = findAddress(line.address, until) ?? {};
        const facts = { service: title, container: id, count, failure, phase, fixture, ...locateSite(line, journal) };
        entry.activities.push({ kind: 'requests', ...journal.timing({ start: t, end: t + seconds }), ...facts });
        return id === undefined ? [] : { start: journal.offset(t), end: journal.offset(until) };
    });
}
function requests_measureWork({ containers = {}, disk = {} }, id) {
    return (containers[id] ?? 0) + (disk[id] ?? 0);
}
/** Each row of samples in which the container was talking with the host, or owed it an answer. */
function listExchanges(samples, turns, id) {
    const exchanges = [];
    for (const [position, index] of turns.entries()) {
        const previous = turns[position - 1] ?? index;
        const between = samples.slice(previous + 1, index);
        const [before, after] = [samples[previous]?.traffic?.[id], samples[index]?.traffic?.[id]];
        const wasOwed = Boolean(after?.sent) && (after?.took === 0 || before?.sent === 0);
        const wasAtWork = between.every((one) => requests_measureWork(one, id) > (one.t - one.since) * schema/* BUSY_SHARE */.gF);
        const last = wasOwed || wasAtWork ? exchanges.at(-1) : undefined;
        if (!last)
            exchanges.push(samples.slice(index, index + 1));
        else
            for (const sample of samples.slice(previous + 1, index + 1))
                last.push(sample);
    }
    return exchanges.filter((own) => (0,collections/* sumBy */.xu)(own, ({ t, since }) => t - since) >= SHORTEST_EXCHANGE_S);
}
/** For each sample in an exchange, the container that worked the most meanwhile. */
function findAwaited(samples, sampled) {
    const turns = samples.flatMap(({ traffic = {}, among_containers }, index) => among_containers ? [] : Object.keys(traffic).map((id) => ({ id, index })));
    const awaited = new Map();
    for (const [id, own] of (0,collections/* groupBy */.$z)(turns, (turn) => turn.id)) {
        const indexes = sampled.isForeign(id) ? [] : own.map(({ index }) => index);
        for (const sample of listExchanges(samples, indexes, id).flat()) {
            const [busiest = id] = (0,collections/* largest */.nQ)([awaited.get(sample) ?? id, id], 1, (one) => requests_measureWork(sample, one));
            awaited.set(sample, busiest);
        }
    }
    return awaited;
}
/** A wait that closely follows one for the same container becomes a part of that, so that not each sample has its own. */
function addWait({ entry, phase, fixture }, wait) {
    const last = entry.activities.at(-1);
    const isAlike = last?.kind === 'requests' && last.container === wait.container && last.count === undefined;
    const gap = isAlike && last.phase === phase && last.fixture === fixture ? (wait.start_s ?? 0) - (0,intervals/* toInterval */.ZQ)(last).end : Infinity;
    if (last && Math.abs(gap) < LONGEST_JOINED_GAP_S)
        last.duration_s = (0,intervals/* roundToMicro */.g)(last.duration_s + wait.duration_s);
    else
        entry.activities.push({ ...wait, phase, fixture });
}
/** The part of an exchange in which the suite's own processes were not at work is a wait for the container. */
function addInferredRequests({ journal }, sampled, timed) {
    const titles = new Map(journal.all('container-address').map(({ id, title }) => [id, title]));
    const awaited = [...findAwaited(journal.all('sample'), sampled)].sort(([a], [b]) => a.t - b.t);
    for (const [{ since, t, cpu = 0 }, id] of awaited) {
        const whole = { start: journal.offset(since), end: journal.offset(t) };
        const touched = timed.overlapping({ start: whole.start - TRAFFIC_SLACK_S, end: whole.end + TRAFFIC_SLACK_S }).length > 0;
        // A sample that holds timed requests has their traffic, so the rest of it says nothing.
        for (const part of touched ? [] : sampled.cut(whole)) {
            const owner = sampled.findOwner(part);
            const waiters = owner.among?.length ? owner.among : [owner];
            const share = 1 - cpu / (t - since) / waiters.length;
            for (const waiter of waiters) {
                const free = sampled.withoutWaits(part, waiter.entry);
                const waits = free.map(({ start, end }) => (0,intervals/* toPeriod */.L7)({ start, end: start + (end - start) * share }));
                for (const wait of waits.filter(({ duration_s }) => duration_s >= SHORTEST_PART_S)) {
                    addWait(waiter, { kind: 'requests', ...wait, service: titles.get(id), container: id });
                }
            }
        }
    }
}
function addRequests(context, sampled) {
    addInferredRequests(context, sampled, new intervals/* IntervalIndex */._K(addTimedRequests(context)));
}

;// CONCATENATED MODULE: ./build/js/journal/resource-use.js
// What the samples say of the cores, of each container's disk, and of whom a container needed in order to start.


/** The run is cut into this many equal parts for its use of the cores. */
const LOAD_PARTS = 100;
/** A container is at work on the disk in a sample in which it waited for that for this share of the time. */
const DISK_SHARE = 0.01;
function listSamples(journal) {
    return journal
        .all('sample')
        .map((line) => ({ start: journal.offset(line.since), end: journal.offset(line.t), line }));
}
/** A job may have only some of the machine's cores, so the suite's own use of those counts where it is higher. */
function measureCpuUse(journal) {
    const cores = journal.suite.machine?.cores;
    const samples = listSamples(journal).filter(({ line }) => line.load !== undefined);
    if (!cores || samples.length === 0)
        return undefined;
    const index = new intervals/* IntervalIndex */._K(samples);
    const length = journal.offset(journal.window.end) / LOAD_PARTS;
    return Array.from({ length: LOAD_PARTS }, (_, at) => {
        const part = { start: at * length, end: (at + 1) * length };
        const busy = (0,collections/* sumBy */.xu)(index.overlapping(part), (sample) => {
            const { load = 0, cpu = 0, containers = {} } = sample.line;
            const own = (cpu + (0,collections/* sumBy */.xu)(Object.values(containers), Number)) / cores;
            const inPart = (0,intervals/* intervalLength */.sp)({ start: Math.max(sample.start, part.start), end: Math.min(sample.end, part.end) });
            return inPart > 0 ? (Math.max(load, own) * inPart) / (0,intervals/* intervalLength */.sp)(sample) : 0;
        });
        return (0,intervals/* roundToMilli */.ZT)(Math.min(1, busy / length));
    });
}
function addDiskPeriods(containers, journal) {
    const waits = listSamples(journal).flatMap((sample) => Object.entries(sample.line.disk ?? {})
        .filter(([, seconds]) => seconds > (0,intervals/* intervalLength */.sp)(sample) * DISK_SHARE)
        .map(([id]) => ({ ...sample, id })));
    const byContainer = (0,collections/* groupBy */.$z)(waits, ({ id }) => id);
    for (const container of containers) {
        const own = byContainer.get(container.id);
        if (own)
            container.disk_busy = (0,intervals/* union */.KC)(own).map(intervals/* toPeriod */.L7);
    }
}
/** A container starts until it listens or is healthy. One that does neither may need others for as long as it runs. */
function addContacts(containers, journal) {
    const withTraffic = new intervals/* IntervalIndex */._K(listSamples(journal).filter(({ line }) => line.traffic));
    for (const container of containers) {
        const { id, started_s: start, packets, time_to_healthy_s, time_to_listen_s, running_s = Infinity } = container;
        if (start === undefined || packets === undefined)
            continue;
        const end = start + (time_to_healthy_s ?? time_to_listen_s ?? running_s);
        // The sample in which it started may still have the host's last probe of another container.
        const during = withTraffic
            .overlapping({ start, end })
            .filter((one) => one.start >= start || one.line.among_containers);
        container.contacts = (0,collections/* unique */.Am)(during.flatMap(({ line }) => Object.keys(line.traffic ?? {}))).filter((one) => one !== id);
    }
}

;// CONCATENATED MODULE: ./build/js/journal/runner-periods.js
// When a test runner was running. What no test explains in that time is the runner's own work.


function findRunnerPeriods({ journal, processes, owners }) {
    const all = [...processes.byProc.values()];
    const ofWorkers = journal.all('open').filter(({ scope }) => scope !== 'run');
    const testing = new Set(ofWorkers.map(({ proc }) => proc));
    const workers = all.filter(({ proc }) => testing.has(proc) && !owners.isNested(proc));
    // A runner's main process hands the tests to its children or its threads.
    const mains = new Set(workers.flatMap(({ recorder, ancestors }) => ancestors.slice(0, 2).map((pid) => `${recorder} ${pid}`)));
    const hooked = all.filter(({ recorder, ancestors }) => mains.has(`${recorder} ${String(ancestors[0])}`));
    // Where each test is a process, the runner is at work from the first to the last.
    const tests = journal.all('test-process');
    const lastEnd = (0,collections/* maxBy */.Sk)(tests, (test) => journal.measure(test).end);
    const sightings = journal.all('sample').filter(({ runner }) => runner);
    return (0,intervals/* union */.KC)([
        ...hooked.map((process) => ({ start: process.t, end: processes.death(process) })),
        ...sightings.map(({ since, t }) => ({ start: since, end: t })),
        ...tests.map(({ t }) => ({ start: t, end: lastEnd })),
    ]);
}

;// CONCATENATED MODULE: ./build/js/journal/sameness.js
// Says which calls did the same work. That is decided by what the engine made of them, and not by their text.

/** A call that made several things has a fingerprint of some sort only if each of them has one. */
function combine(products) {
    return (products[0]?.fingerprints ?? [])
        .map((_, sort) => products.map(({ fingerprints }) => fingerprints[sort]))
        .filter((all) => all.every((one) => one !== undefined))
        .map((all) => all.sort().join());
}
/**
 * Calls that have any fingerprint in common get one number. They are numbered in order of first use, which says nothing
 * about the values. Only where the engine told nothing of a call do its own `options` stand in.
 */
function markEqualCalls(calls, products, runId) {
    const productsOf = (0,collections/* groupBy */.$z)(products, ({ call }) => call);
    const numbers = new Map();
    let count = 0;
    for (const owned of calls.toSorted((a, b) => a.start - b.start)) {
        const { options } = owned.observed.facts;
        const fingerprints = combine(productsOf.get(owned.call) ?? []);
        if (fingerprints.length === 0 && options !== undefined)
            fingerprints.push(options);
        if (fingerprints.length === 0)
            continue;
        const number = fingerprints.map((one) => numbers.get(one)).find((known) => known !== undefined) ?? ++count;
        for (const one of fingerprints)
            numbers.set(one, number);
        owned.call.options_id = number;
        owned.call.options = `${runId} ${number}`;
    }
}

;// CONCATENATED MODULE: ./build/js/journal/sampled-time.js
// Samples say what went on, but not for whom. This tells whose each stretch of them is, and which containers count.




/** Its times are seconds since the suite started. */
class SampledTime {
    journal;
    owners;
    /** The suite's processes and all its containers were sampled, so what the samples lack did not happen. */
    isComplete;
    foreign;
    unseen;
    spans;
    waits;
    constructor(journal, owners, entries, containers) {
        this.journal = journal;
        this.owners = owners;
        const created = journal.all('container').filter(({ action }) => action === 'create');
        this.foreign = new Set(created.map(({ id }) => id));
        for (const { id } of containers)
            this.foreign.delete(id);
        const isSampled = journal.all('sample').length > 0;
        const closed = journal.all('container-facts').filter((facts) => facts.unseen && !this.isForeign(facts.id));
        // Where there is no /proc, nothing is sampled at all.
        const unseen = journal.suite.machine && !isSampled ? containers : closed;
        this.unseen = (0,collections/* unique */.Am)(unseen.map(({ id }) => id));
        this.isComplete = this.unseen.length === 0 && isSampled;
        this.spans = new intervals/* IntervalIndex */._K((0,intervals/* toIntervals */.UC)(entries.flatMap(({ spans = [] }) => spans)));
        const listWaits = ({ activities, worker }) => (0,intervals/* toIntervals */.UC)(activities.filter(({ stream }) => !stream)).map((time) => ({ ...time, worker }));
        this.waits = new intervals/* IntervalIndex */._K(entries.flatMap(listWaits));
    }
    /** The parts of a stretch in which the entry's worker was in no call and no sleep. */
    withoutWaits(whole, entry) {
        const own = this.waits.overlapping(whole).filter(({ worker }) => (worker ?? entry.worker) === entry.worker);
        return (0,intervals/* subtract */.Re)([whole], own);
    }
    /** A container that was made meanwhile and is not ours is another job's, or may be, and says nothing of this one. */
    isForeign(id) {
        return this.foreign.has(id);
    }
    /** Cuts a stretch where a test or a fixture starts or ends, so that each gets its own part. */
    cut(whole) {
        const edges = this.spans.overlapping(whole).flatMap(({ start, end }) => [start, end]);
        const inside = (0,collections/* unique */.Am)(edges.filter((edge) => edge > whole.start && edge < whole.end)).sort((a, b) => a - b);
        return [whole.start, ...inside].map((start, index) => ({ start, end: inside[index] ?? whole.end }));
    }
    /** It has `among` where several tests were running. */
    findOwner({ start, end }) {
        const middle = this.journal.window.start + (start + end) / 2;
        return this.owners.byTime({ start: middle, end: middle }, undefined, false);
    }
    explainGaps() {
        if (this.unseen.length === 0)
            return [];
        const cause = 'The engine runs on another machine or in a virtual one, or /proc or the cgroups are closed to this user.';
        const message = `We could not see into ${(0,model_text/* pluralize */.td)(this.unseen.length, 'container')}, so hot spots name calls and not the programs inside. ${cause}`;
        return [(0,problems/* note */.N4)('containers-unseen', message)];
    }
}

// EXTERNAL MODULE: ./node_modules/@lezer/javascript/dist/index.js
var javascript_dist = __webpack_require__(37096);
// EXTERNAL MODULE: ./node_modules/@lezer/python/dist/index.js
var python_dist = __webpack_require__(17335);
;// CONCATENATED MODULE: ./build/js/journal/source/loops.js
// What the parsers of code and of shell scripts say about a loop round a sleep.

/** Each captures the first number, if one is given, and the limit. `isLastIncluded` is whether the limit gets a round. */
const COUNTERS = [
    { pattern: /^for \w+ in range\((?:(\d+), ?)?(\d+)\)/, first: 0, isLastIncluded: false },
    { pattern: /^for ?\(\(? ?(?:let |var )?\w+ ?= ?(\d+); ?\w+ ?< ?(\d+); ?(?:\w+\+\+|\+\+\w+)/, isLastIncluded: false },
    { pattern: /^for ?\(\(? ?(?:let |var )?\w+ ?= ?(\d+); ?\w+ ?<= ?(\d+); ?(?:\w+\+\+|\+\+\w+)/, isLastIncluded: true },
    { pattern: /^for \w+ in (?:\$\(|`)seq (?:(\d+) )?(\d+)[)`] ?[;\n]/, first: 1, isLastIncluded: true },
    { pattern: /^for \w+ in \{(\d+)\.\.(\d+)\} ?[;\n]/, isLastIncluded: true },
];
const LISTED_NUMBERS = /^for \w+ in((?: \d+)+) ?[;\n]/;
/** A loop that is left on a failure checks that something stays as it is, and is meant to make all its rounds. */
const LEAVES_ON_FAILURE = /\bnot\b|!|\|\||\breturn [Ff]alse/;
function countRounds(loop) {
    for (const { pattern, first, isLastIncluded } of COUNTERS) {
        const [, from = first, limit] = pattern.exec(loop) ?? [];
        if (limit !== undefined)
            return Number(limit) - Number(from) + Number(isLastIncluded);
    }
    return LISTED_NUMBERS.exec(loop)?.[1]?.trim().split(' ').length ?? 0;
}
/** The positions are in the source of a Python, JavaScript or shell file. Those of the exits are their ends. */
function readTries(source, loopAt, exits, sleepAt) {
    const lastExit = Math.max(...exits);
    if (exits.length === 0 || lastExit > sleepAt)
        return undefined;
    const text = source.slice(loopAt, lastExit);
    const rounds = countRounds(text);
    return rounds > 0 && !LEAVES_ON_FAILURE.test(text) ? rounds : undefined;
}
/** In a second loop the first runs again and again, and the sleeps of several waits could add up to its tries. */
function findTries(loops) {
    return (0,collections/* only */.j6)(loops)?.tries;
}

;// CONCATENATED MODULE: ./build/js/journal/source/code-loops.js




const LOOP = /^(?:While|For|Do)Statement$/;
const FUNCTION = /Function|^LambdaExpression$|^MethodDeclaration$/;
const STEPS = new Set(['+=', '-=', '++', '--', 'pop', 'popleft', 'shift', 'remove']);
const JOINERS = new Set(['and', 'or', '&&', '||']);
/** The function that is given to `new Promise` runs on the spot, so it is part of the code round it. */
function isFunction(node) {
    return FUNCTION.test(node.name) && node.parent?.parent?.name !== 'NewExpression';
}
/** The nodes round this one, innermost first, up to its function. */
function listOuter(node) {
    return node && !isFunction(node) ? [node, ...listOuter(node.parent)] : [];
}
/** The node and all within it, but for functions that it defines. */
function listInner(node, found = []) {
    if (!node || isFunction(node))
        return found;
    found.push(node);
    for (let child = node.firstChild; child; child = child.nextSibling)
        listInner(child, found);
    return found;
}
/** The statements that leave a loop early. */
function listExits(loop) {
    const isBrokenOut = (node) => listOuter(node).find(({ name }) => LOOP.test(name) || name === 'SwitchStatement')?.from === loop.from;
    return listInner(loop).filter((node) => node.name === 'ReturnStatement' || (node.name === 'BreakStatement' && isBrokenOut(node)));
}
/** Without an exit, a loop counts if it has no condition, or one that its own steps bring to an end. */
function classifyByCondition(loop, source) {
    const text = (node) => source.slice(node?.from, node?.to ?? 0);
    const condition = listInner(loop.getChild('ForSpec') ?? loop.getChild('while')?.nextSibling).map(text);
    const stepped = listInner(loop)
        .filter((node) => !node.firstChild && STEPS.has(text(node)))
        .map((step) => text(listInner(step.parent).find(({ name }) => name === 'VariableName')));
    const endsByItself = stepped.some((name) => condition.includes(name)) && !condition.some((part) => JOINERS.has(part));
    return condition.length === 0 || endsByItself ? 'counting' : 'waiting';
}
function describeLoop(loop, source, sleepAt) {
    const exits = listExits(loop);
    if (exits.length === 0)
        return { kind: classifyByCondition(loop, source), tries: undefined };
    const ends = exits.map(({ to }) => to);
    return { kind: 'waiting', tries: readTries(source, loop.from, ends, sleepAt) };
}
/** A file that has not changed since a rehearsal of the report is not parsed again. */
const makeTreeFinder = (0,collections/* memoize */.Bj)((path) => {
    const dialect = path.endsWith('x') ? 'ts jsx' : 'ts';
    const parser = path.endsWith('.py') ? python_dist/* parser */.K : javascript_dist/* parser */.K.configure({ dialect });
    return (0,collections/* memoize */.Bj)((source) => parser.parse(source));
});
/** Parses a file, and returns what lists the loops round a line of it. */
function parseCodeLoops(path, source) {
    const tree = makeTreeFinder(path)(source);
    const lineStarts = [...source.matchAll(/(?<=^|\n)[ \t]*/g)].map(({ index, 0: indent }) => index + indent.length);
    return (line) => {
        const position = lineStarts[line - 1] ?? source.length;
        return listOuter(tree.resolveInner(position, 1))
            .filter(({ name }) => LOOP.test(name))
            .map((loop) => describeLoop(loop, source, position));
    };
}

// EXTERNAL MODULE: ./node_modules/unbash/dist/parser.js + 15 modules
var parser = __webpack_require__(28919);
;// CONCATENATED MODULE: ./build/js/journal/source/shell-sleeps.js
// Finds the `sleep` commands of a shell script, and the loops round them.



function listCommands(value, loops = [], isInFunction = false) {
    if (typeof value !== 'object' || value === null)
        return [];
    const node = value;
    if (node.type === 'Command')
        return [{ command: node, loops, isInFunction }];
    if (node.type === 'Function')
        return Object.values(value).flatMap((child) => listCommands(child, [], true));
    const inside = ['While', 'For', 'ArithmeticFor'].includes(node.type) ? [node, ...loops] : loops;
    return Object.values(value).flatMap((child) => listCommands(child, inside, isInFunction));
}
/** A `while` loop waits unless it reads lines, and any loop waits if something leaves it early. */
function shell_sleeps_describeLoop(loop, source, sleepAt) {
    const commands = listCommands(loop).map(({ command }) => command);
    const exits = commands.filter(({ name, args }) => {
        const isSuccess = /^(?:return|exit)$/.test(name?.value ?? '') && (args[0]?.text ?? '0') === '0';
        return isSuccess || name?.value === 'break';
    });
    const isWaiting = exits.length > 0 || (loop.type === 'While' && commands[0]?.name?.value !== 'read');
    const ends = exits.map(({ end }) => end);
    return { kind: isWaiting ? 'waiting' : 'counting', tries: readTries(source, loop.pos, ends, sleepAt) };
}
/** Turns a Makefile into the shell script that its recipes make up, with each on the line where it was. */
function keepRecipes(makefile) {
    return makefile.replace(/^(?:.*\\\n)*.*/gm, (line) => line.startsWith('\t') ? line.replace(/^[\s@+-]+/, '').replaceAll('$$', '$') : line.replace(/.+/g, ''));
}
function parseSleepCommands(script) {
    // bats turns each of its tests into a function in the same way.
    const source = script.replace(/^[ \t]*@test\b.*\{/gm, 'bats_test() {');
    return (0,collections/* mapDefined */.Gt)(listCommands((0,parser/* parse */.qg)(source)), ({ command: { name, pos, args }, loops, isInFunction }) => {
        // bats' `run` runs its arguments as a command.
        const isUnderRun = name?.value === 'run' && args[0]?.text === 'sleep';
        if (name?.value !== 'sleep' && !isUnderRun)
            return undefined;
        const first = args[isUnderRun ? 1 : 0];
        return {
            line: source.slice(0, pos).split('\n').length,
            argument: first?.type === 'Word' && !/[$`]/.test(first.text) ? first.value : undefined,
            isInFunction,
            loops: loops.map((loop) => shell_sleeps_describeLoop(loop, source, pos)),
        };
    });
}

;// CONCATENATED MODULE: ./build/js/journal/source/index.js
// What the suite's source says about a sleep. A poll that sleeps only once, with probes that are not docker calls, can
// be told from a fixed sleep in no other way.






/** Code that reads the clock, or speaks of an expiry. */
const ABOUT_TIME = /\b(?:datetime\.(?:utc)?now|time\.(?:time|monotonic|perf_counter)|timedelta|(?:Date|performance)\.now|date \+)|\bnew Date\(\)|expir|(?<![a-z])ttl(?![a-z])/i;
const LINES_AROUND = 4;
function chooseLoop(loops) {
    return loops.some(({ kind }) => kind === 'waiting') ? 'waiting' : loops[0]?.kind;
}
/** A path that is not absolute is in an installed package, and is not read. */
function openSource(read) {
    const parsing = (parse) => (0,collections/* memoize */.Bj)((path) => (path.startsWith('/') ? (0,errors/* ignoreErrors */.y)(() => parse(path, read(path) ?? '')) : undefined));
    const parseCode = parsing(parseCodeLoops);
    const parseScript = parsing((_, source) => parseSleepCommands(source));
    const parseMakefile = parsing((_, source) => parseSleepCommands(keepRecipes(source)));
    const listLoops = (0,collections/* memoize */.Bj)((place) => {
        const { path, line = 0 } = (0,model_location/* parseLocation */.zS)(place);
        return (0,errors/* ignoreErrors */.y)(() => parseCode(path)?.(line)) ?? [];
    });
    const readLines = parsing((_, source) => source.split('\n'));
    const isAboutTime = (0,collections/* memoize */.Bj)((place) => {
        const { path, line } = (0,model_location/* parseLocation */.zS)(place);
        const nearby = line && readLines(path)?.slice(Math.max(0, line - 1 - LINES_AROUND), line + LINES_AROUND);
        return ABOUT_TIME.test(String(nearby));
    });
    return {
        /** Whether the lines around a sleep suggest that the passing of time is what is tested. */
        isAboutTime,
        /** `places` are the lines that led to a sleep, each as `path:line`. */
        findLoop: (...places) => chooseLoop(places.flatMap((place) => listLoops(place ?? ''))),
        findTries: (...places) => findTries((0,collections/* unique */.Am)(places).flatMap((place) => listLoops(place ?? ''))),
        /** A shell does not say which line it is on. So a command has a line only if no other there could have run it. */
        findCommand(script, given, isMakefile = false) {
            const candidates = ((isMakefile ? parseMakefile : parseScript)(script) ?? []).filter(({ argument = given }) => argument === given);
            const loop = (0,collections/* only */.j6)((0,collections/* unique */.Am)(candidates.map(({ loops }) => chooseLoop(loops))));
            const command = (0,collections/* only */.j6)(candidates);
            // A shell does not say where a function was called from, so the sleeps of its calls cannot be told apart.
            return {
                line: command?.line,
                loop,
                tries: command && !command.isInFunction ? findTries(command.loops) : undefined,
            };
        },
    };
}

;// CONCATENATED MODULE: ./build/js/journal/sleeps.js
// Sleeps that the suite waited for, from the hooks and from the `sleep` shim.










/** These packages sleep for as long as their caller says. Any other sleeps between tries of its own. */
const SLEEP_HELPERS = new Set(`anyio trio tornado twisted gevent eventlet wrapt delay sleep-promise p-sleep waait bluebird es-toolkit radash zx`.split(' '));
const UNIT_SECONDS = { m: 60, h: 3600, d: 86_400 };
/** A sleep for ever, as in `sleep infinity`, asks for no length. */
function toLength(seconds) {
    return seconds !== undefined && seconds >= 0 && seconds <= limits/* LIMITS */.b.seconds ? (0,intervals/* roundToMicro */.g)(seconds) : undefined;
}
/** A timer that may be a deadline counts as a sleep only if it fired, and its test did nothing else meanwhile. */
function makeDeadlineFilter(journal) {
    const lines = ['spawn', 'sleep', 'request'].flatMap((kind) => journal.all(kind));
    const moments = lines.flatMap((line) => [line.t, journal.findEnd(line.id)?.t ?? line.t].map((t) => ({ start: t, end: t, line })));
    const byStarter = indexBy(moments, ({ line }) => nameStarter(line));
    return (sleep) => {
        const end = sleep.unsure ? journal.findEnd(sleep.id)?.t : undefined;
        if (end === undefined)
            return !sleep.unsure;
        const meanwhile = byStarter.get(nameStarter(sleep))?.overlapping({ start: sleep.t + stretches_CLOCK_SLACK_S, end });
        return (meanwhile ?? []).every(({ line }) => line === sleep);
    };
}
function sleeps_fromHooks({ journal, owners, processes }, source) {
    // A Node process that a test starts is the thing under test, such as a server: its timers are its own.
    const lines = journal
        .all('sleep')
        .filter(({ proc }) => !owners.isNested(proc) || processes.byProc.get(proc)?.recorder !== 'node')
        .filter(makeDeadlineFilter(journal));
    const threads = (0,collections/* groupBy */.$z)(lines, ({ proc, daemon_thread }) => daemon_thread && `${proc} ${daemon_thread}`);
    return [...threads].flatMap(([daemonThread, sleeps]) => {
        const observed = sleeps.map((line) => ({
            ...measureLife(line, journal),
            owner: owners.inProcess(line.proc, line.t, line.within),
            line,
            site: line,
            facts: {
                seen_by: processes.listRecorders(line.proc),
                requested_s: toLength(line.requested),
                package: line.package,
                loop: line.in_poll ? 'waiting' : source.findLoop(line.caller, line.origin),
                tries: line.package === undefined ? source.findTries(line.caller, line.origin) : undefined,
            },
        }));
        // A daemon thread that sleeps through several tests is a heartbeat that nobody waits for.
        const isHeartbeat = daemonThread !== undefined && observed.some(({ owner }) => owner?.entry !== observed[0]?.owner?.entry);
        return isHeartbeat ? [] : observed;
    });
}
/** GNU parallel finds out how many processes it may start by starting these, and kills them at once. */
function isPlaceholder({ argv, script }) {
    return argv[1] === '10101' && script === undefined;
}
function sleeps_fromShim(context, source) {
    const { journal, owners, processes } = context;
    return journal
        .all('exec')
        .filter((exec) => (0,docker_command/* programName */.kX)(exec.argv[0] ?? '') === 'sleep' && !exec.by_runner && !isPlaceholder(exec))
        .map((exec) => {
        const join = processes.join(exec.ancestors, exec.t);
        const script = journal.findScript(exec);
        const { line, loop, tries } = source.findCommand(script ?? '', exec.argv[1], exec.from_make);
        const site = script === undefined ? (join?.spawn ?? {}) : { caller: line ? `${script}:${line}` : script };
        const asked = (0,collections/* sumBy */.xu)(exec.argv.slice(1), (word) => parseFloat(word) * (UNIT_SECONDS[word.slice(-1)] ?? 1));
        const facts = { seen_by: ['cli'], requested_s: toLength(asked), loop, tries };
        return {
            ...measureCommand(exec, join?.spawn, context),
            line: exec,
            exec,
            owner: owners.ofCommand(exec, join),
            site,
            facts,
        };
    });
}
function wasAwaited(sleep, { journal, owners }) {
    // Ctrl-C also cancels the sleep that an asyncio test is waiting in.
    const wasCalledOff = sleep.ending?.unawaited && !(sleep.ending.code === undefined && journal.wasInterrupted(sleep));
    if (wasCalledOff || sleep.start > journal.window.end)
        return false;
    if (!sleep.ending && !journal.interrupt && sleep.owner?.entry.outcome !== 'unfinished')
        return false;
    if (sleep.owner)
        return !outlives(sleep, sleep.owner);
    // A runner that sleeps while tests run is waiting for them.
    return owners.runningAt((sleep.start + sleep.end) / 2).length === 0;
}
function addSleeps(context, waiting) {
    const source = openSource(context.journal.readSource);
    const observed = [...sleeps_fromHooks(context, source), ...sleeps_fromShim(context, source)]
        .map((sleep) => context.steps.place(sleep, sleep.line))
        .filter((sleep) => wasAwaited(sleep, context));
    for (const sleep of observed.sort((a, b) => a.start - b.start)) {
        const { owner = context.owners.outside(true), facts } = sleep;
        const waited = waiting.findSleepPart(sleep);
        if (!waited)
            continue;
        const isRetry = facts.package !== undefined && !SLEEP_HELPERS.has(facts.package);
        addActivity(owner, {
            kind: 'sleep',
            ...placeInOwner(sleep, owner, context.journal, waited),
            ...locateSite(sleep.site, context.journal),
            ...facts,
            job_step: sleep.step?.id,
            about_time: (!facts.loop && source.isAboutTime(sleep.site.origin ?? sleep.site.caller ?? '')) || undefined,
            polling: facts.loop === 'waiting' || isRetry || undefined,
        });
    }
}

;// CONCATENATED MODULE: ./build/js/journal/waiting/index.js
// Finds the part of a call or a sleep for which the suite was waiting, from the probes' `wait` and `stall` lines.




/** Processes that a test starts within this time of each other are one batch. */
const BATCH_S = 0.5;
/** How docker exits when it passes on SIGINT, SIGKILL or SIGTERM. */
const KILLED_CODES = [130, 137, 143];
/** The name under which a hook records the waits for this call, if one does. */
function findAwaitedName({ exec, spawn, request, inForeground }) {
    // A program between the two, such as a server under test, may have run the call for a test that waited on a socket.
    const isSpawnsOwn = inForeground === true || exec?.job !== undefined;
    return spawn?.mode === 'background' && isSpawnsOwn ? spawn.id : request?.alias;
}
/** A wait that an exception left has no end of its own, and ends with its owner. */
function closeWait({ start, end }, { until = Infinity }) {
    return { start, end: end === Infinity && until > start ? until : end };
}
class Waiting {
    journal;
    waits;
    spawnWaits;
    stalls;
    jobsByEntry;
    untimed;
    constructor(journal, calls) {
        this.journal = journal;
        const waits = journal.all('wait').map((wait) => ({ ...wait, ...journal.measure(wait, Infinity) }));
        this.waits = (0,collections/* groupBy */.$z)(waits, ({ on }) => on);
        const spawnWaits = journal
            .all('spawn')
            .flatMap((spawn) => (this.waits.get(spawn.id) ?? []).map((wait) => ({ ...wait, spawn })))
            .filter(({ unseen }) => !unseen);
        this.spawnWaits = indexBy(spawnWaits, ({ spawn }) => spawn.proc);
        this.stalls = (0,collections/* groupBy */.$z)(journal.all('stall'), ({ on }) => on);
        const byEntry = (0,collections/* groupBy */.$z)(calls, ({ owner }) => owner.entry);
        this.jobsByEntry = new Map([...byEntry].map(([entry, own]) => [entry, new Set(own.map(({ exec }) => exec?.job))]));
        this.untimed = new UntimedWaits(journal, calls);
    }
    /** The part of a call that was waited for. A stream has none. */
    findPart(call) {
        if (this.untimed.servesOtherSteps(call))
            return undefined;
        const name = findAwaitedName(call);
        const byJob = this.listJobWaits(call, isOpenEnded(call));
        const stalls = (this.stalls.get(call.request?.id ?? '') ?? []).map((stall) => this.journal.measure(stall, Infinity));
        // Most calls are over before their starter does anything else, and no line says more of them.
        if (name === undefined && !byJob && !isOpenEnded(call) && stalls.length === 0)
            return call;
        let byStarter = [call];
        if (name !== undefined)
            byStarter = this.listHookWaits(call, name);
        else if (stalls.length > 0)
            byStarter = (0,intervals/* subtract */.Re)(this.untimed.list(call), stalls);
        else if (!byJob || call.spawn)
            byStarter = this.untimed.list(call);
        return chooseStretch(call, byJob ? intersect(byJob, byStarter) : byStarter);
    }
    /** The part of a `sleep` command that its shell waited for. */
    findSleepPart(sleep) {
        const byJob = this.listJobWaits(sleep, true);
        return byJob ? chooseStretch(sleep, byJob) : sleep;
    }
    listHookWaits(call, name) {
        const own = this.waits.get(name) ?? [];
        if (own.some(({ unseen }) => unseen) && !this.untimed.looksLikeStream(call))
            return [call];
        const timed = own.filter(({ unseen }) => !unseen).map((wait) => closeWait(wait, call.owner));
        return [...timed, ...this.listBatchWaits(call, timed[0])];
    }
    /** A test that starts a batch of processes, and then waits for each in turn, is waiting for all of them. */
    listBatchWaits({ spawn, facts, start }, first) {
        if (!spawn || facts.follows || !first)
            return [];
        const before = this.spawnWaits.get(spawn.proc)?.overlapping({ start, end: first.start }) ?? [];
        const inBatch = before.filter((wait) => Math.abs(wait.spawn.t - spawn.t) < BATCH_S && wait.end <= first.start);
        return (0,intervals/* union */.KC)([...inBatch, first], MOMENT_S).slice(-1);
    }
    /** When a shell was waiting for the `&` job that this is in. It is undefined if there is no such job. */
    listJobWaits(item, mayGoOn) {
        const { exec: { job, waiting } = {}, owner, ending } = item;
        if (job === undefined)
            return undefined;
        // A job that makes all the calls of a test is that test, and waits for its own commands.
        const jobs = owner?.entry.role === 'test' && !owner.entry.spans ? this.jobsByEntry.get(owner.entry) : undefined;
        if (waiting && jobs?.size === 1 && jobs.has(job))
            return undefined;
        const waits = this.waits.get(job) ?? [];
        if (!mayGoOn)
            return waits;
        // A shell does not show which job it waits for. It was another one, if this was killed or outlasted the wait.
        const code = ending?.code ?? 0;
        if ((code < 0 || KILLED_CODES.includes(code)) && !this.journal.wasInterrupted(item))
            return [];
        return waits.filter((wait) => wait.end > item.end - stretches_CLOCK_SLACK_S || this.journal.wasInterrupted(wait));
    }
}

;// CONCATENATED MODULE: ./build/js/journal/index.js
// A journal to a profile.
































function describeRun(journal, label, redactor) {
    const { suite, interrupt } = journal;
    const [finish] = journal.all('finish');
    const [engine] = journal.all('engine');
    const hooks = new Set(journal.all('process').map(({ recorder }) => recorder));
    return {
        id: suite.id,
        ...label,
        command: redactor.command(suite.command),
        exit_code: finish?.exit_code ?? null,
        signal: finish?.signal ?? null,
        elapsed_s: journal.offset(journal.window.end),
        recorders: suite.recorders.filter((name) => (name !== 'pytest' && name !== 'node') || hooks.has(name)),
        started_at: suite.started_at,
        interrupted: interrupt && { reason: interrupt.reason, at_s: journal.offset(interrupt.t) },
        engine_arch: engine?.arch,
        machine: suite.machine && {
            ...suite.machine,
            cpu_model: suite.machine.cpu_model ?? null,
            engine_version: engine?.version ?? null,
            storage_driver: engine?.storage_driver ?? null,
        },
    };
}
function readJournal(lines, { root, label, redactor: known, readSource = () => undefined, listSources = () => [], results: found = [], }) {
    const journal = new journal_journal/* Journal */.C(lines, root, readSource);
    const { ran: results, problems: restored } = (0,restored_results/* leaveOutRestored */.g)(found, findRunTime(journal));
    const { recorders, id } = journal.suite;
    const entries = new Entries(id, recorders.some((name) => name !== 'events'));
    const processes = new Processes(journal);
    const owners = new Owners(journal, processes, entries, results);
    const context = { journal, processes, owners, steps: new StepRuns(journal) };
    const observedCalls = findObservedCalls(context);
    const named = [journal.suite, ...observedCalls].flatMap(({ command }) => (0,redact_redactor/* findNamedSecrets */.Ax)(command));
    const learned = (0,redact/* learnNamedSecrets */.ZJ)(named, known);
    const { redactor } = learned;
    const waiting = new Waiting(journal, observedCalls);
    const calls = addCalls(observedCalls, context, waiting, redactor);
    const builds = addBuilds(calls, journal);
    addSleeps(context, waiting);
    const { containers, products, unexplainedAt } = findContainers(journal, calls, context.owners, readSource);
    markEqualCalls(calls, [...builds.products, ...products], id);
    addPulls(journal, calls, containers);
    nameEarlierContainers(journal, calls);
    addQuietTimes(containers, journal);
    addDiskPeriods(containers, journal);
    addContacts(containers, journal);
    const tests = entries.tests();
    const sampled = new SampledTime(journal, owners, [...tests, ...entries.shared()], containers);
    addRequests(context, sampled);
    if (sampled.isComplete)
        addIdleTime(journal, sampled, [...tests, ...entries.shared()]);
    const periods = findRunnerPeriods(context).map((period) => journal.timing(period));
    containers.push(...addServices(journal, entries));
    const job_steps = findJobSteps(context, [...tests, ...entries.shared()], containers, (0,intervals/* toIntervals */.UC)(periods), redactor);
    markBypassed(unexplainedAt, [...tests, ...entries.shared()], context.owners);
    const allTests = addUnplacedTests(results, journal, entries);
    const joined = entries.joinAttempts();
    markInferred([...tests, ...entries.shared()], calls, containers);
    const programs = findPrograms(context, sampled);
    const findCaller = makeCallerFinder(programs, processes);
    addPlaces(new SourceSearch(journal, listSources), {
        calls,
        containers,
        programs,
        findCaller,
        entries: [...allTests, ...entries.shared()],
    });
    const [pressure] = journal.all('pressure');
    const run = {
        ...describeRun(journal, label, redactor),
        unexplained_containers: unexplainedAt.length || undefined,
        watched: [...(recorders.includes('events') ? ['pull'] : []), ...(sampled.isComplete ? ['idle', 'requests'] : [])],
        runner_periods: periods.length > 0 ? periods : undefined,
        job_steps,
        cpu_use: sampled.isComplete ? measureCpuUse(journal) : undefined,
        short_of_cpu_s: pressure?.cpu && (0,intervals/* roundToMilli */.ZT)(pressure.cpu),
        short_of_disk_s: pressure?.disk && (0,intervals/* roundToMilli */.ZT)(pressure.disk),
    };
    const profile = {
        runs: [run],
        tests: allTests,
        shared: entries.shared(),
        containers,
        programs: programs.map(({ program }) => program),
        problems: [
            ...journal.all('problem').map(({ problem }) => problem),
            ...findGaps(journal, tests, allTests.length > 0, unexplainedAt.length),
            ...sampled.explainGaps(),
            ...builds.problems,
            ...explainResults(allTests, calls),
            ...restored,
        ],
    };
    const masked = (0,redact/* maskProfile */.cA)(profile, known, learned);
    (0,identity/* numberNamesakes */.W_)(joined);
    return masked;
}


/***/ }),

/***/ 60991:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ YamlValue)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
// A place in a YAML file, which knows its line. Aliases are followed, and whatever is missing reads as empty.

class YamlValue {
    document;
    lines;
    node;
    constructor(node, document, lines) {
        this.document = document;
        this.lines = lines;
        this.node = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node) ? node.resolve(document) : node;
    }
    /** Each scalar is read as text. A file with a mistake in it gives nothing. */
    static parse(text) {
        const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
        const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text, { lineCounter, schema: 'failsafe', uniqueKeys: false });
        return document.errors.length > 0 ? undefined : new YamlValue(document.contents, document, lineCounter);
    }
    /** It is undefined for a map, a list or an empty scalar. */
    get text() {
        return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(this.node) && this.node.value ? this.node.value : undefined;
    }
    /** The line on which a scalar's text starts. That of a block starts on the line after its `|`. */
    get line() {
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(this.node))
            return 0;
        return this.lines.linePos(this.node.range?.[0] ?? 0).line + (this.node.type?.startsWith('BLOCK') ? 1 : 0);
    }
    get items() {
        return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(this.node) ? this.node.items.map((item) => this.at(item)) : [];
    }
    get pairs() {
        return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(this.node)
            ? this.node.items.map(({ key, value }) => ({ key: this.at(key), value: this.at(value) }))
            : [];
    }
    get(name) {
        return this.pairs.find(({ key }) => key.text === name)?.value ?? this.at(undefined);
    }
    at(node) {
        return new YamlValue(node, this.document, this.lines);
    }
}


/***/ })

};
