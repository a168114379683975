export const id = 969;
export const ids = [969];
export const modules = {

/***/ 20969:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  BuildKitHistory: () => (/* binding */ BuildKitHistory)
});

// EXTERNAL MODULE: external "node:http2"
var external_node_http2_ = __webpack_require__(32467);
// EXTERNAL MODULE: ./node_modules/@protobuf-ts/runtime/build/commonjs/index.js
var commonjs = __webpack_require__(68886);
;// CONCATENATED MODULE: ./build/js/record/builds/buildkit-api.js
// The three methods of BuildKit's gRPC API that `docker buildx history` uses. The field numbers are those of
// BuildKit's `control.proto` and containerd's `content.proto`. Fields that are not listed, such as a build's output,
// are skipped unread.


/** Each field is its number and its type. */
function defineMessage(fields) {
    const list = Object.entries(fields).map(([name, [no, field]]) => field(no, name));
    return new commonjs.MessageType('', list);
}
function scalar(T) {
    return (no, name) => ({ no, name, kind: 'scalar', T, L: commonjs.LongType.NUMBER });
}
function nested(type) {
    return (no, name) => ({ no, name, kind: 'message', T: () => type });
}
function listOf(fields) {
    const type = defineMessage(fields);
    return (no, name) => ({ no, name, kind: 'message', T: () => type, repeat: commonjs.RepeatType.UNPACKED });
}
const [TEXT, FLAG, INTEGER] = [scalar(commonjs.ScalarType.STRING), scalar(commonjs.ScalarType.BOOL), scalar(commonjs.ScalarType.INT64)];
const TEXT_LIST = (no, name) => ({
    no,
    name,
    kind: 'scalar',
    T: commonjs.ScalarType.STRING,
    repeat: commonjs.RepeatType.UNPACKED,
});
const TEXTS = (no, name) => ({
    no,
    name,
    kind: 'map',
    K: commonjs.ScalarType.STRING,
    V: { kind: 'scalar', T: commonjs.ScalarType.STRING },
});
const TIME = nested(defineMessage({ seconds: [1, INTEGER], nanos: [2, INTEGER] }));
const RESULT = defineMessage({
    attestations: [2, listOf({ digest: [2, TEXT], annotations: [5, TEXTS] })],
});
const RECORD = defineMessage({
    ref: [1, TEXT],
    attributes: [3, TEXTS],
    exporters: [4, listOf({ attributes: [2, TEXTS] })],
    created: [6, TIME],
    completed: [7, TIME],
    result: [10, nested(RESULT)],
    results: [
        11,
        (no, name) => ({ no, name, kind: 'map', K: commonjs.ScalarType.STRING, V: { kind: 'message', T: () => RESULT } }),
    ],
});
const STATUS = defineMessage({
    vertexes: [
        1,
        listOf({
            digest: [1, TEXT],
            inputs: [2, TEXT_LIST],
            name: [3, TEXT],
            cached: [4, FLAG],
            started: [5, TIME],
            completed: [6, TIME],
        }),
    ],
    transfers: [2, listOf({ id: [1, TEXT], vertex: [2, TEXT], bytes: [4, INTEGER] })],
});
const HISTORY_REQUEST = defineMessage({ earlyExit: [3, FLAG] });
const HISTORY_EVENT = defineMessage({ record: [2, nested(RECORD)] });
const KEY_REQUEST = defineMessage({ key: [1, TEXT] });
const CONTENT = defineMessage({ data: [2, scalar(commonjs.ScalarType.BYTES)] });
/** gRPC puts a flag and a length in front of each message. */
const PREFIX_BYTES = 5;
class BuildKitApi {
    connection;
    session;
    constructor(connection) {
        this.connection = connection;
        connection.on('error', () => undefined);
        this.session = (0,external_node_http2_.connect)('http://buildkit', { createConnection: () => connection }).on('error', () => undefined);
    }
    /** Gives each build that is in the history. With `follows` it goes on to give builds as they start and end. */
    listBuilds(follows, onRecord) {
        const request = HISTORY_REQUEST.toBinary({ earlyExit: !follows });
        return this.call('moby.buildkit.v1.Control/ListenBuildHistory', request, HISTORY_EVENT, ({ record }) => {
            if (record)
                onRecord(record);
        });
    }
    /** Gives a build's progress from its start, and ends when the build has. */
    readStatus(ref, onStatus) {
        return this.call('moby.buildkit.v1.Control/Status', KEY_REQUEST.toBinary({ key: ref }), STATUS, onStatus);
    }
    async readContent(digest) {
        const chunks = [];
        const request = KEY_REQUEST.toBinary({ key: digest });
        await this.call('containerd.services.content.v1.Content/Read', request, CONTENT, ({ data }) => chunks.push(data));
        return Buffer.concat(chunks).toString();
    }
    close() {
        this.session.destroy();
        this.connection.destroy();
    }
    /** A call that fails just ends, with the messages that it has given. */
    async call(method, request, answer, onMessage) {
        const prefix = Buffer.alloc(PREFIX_BYTES);
        prefix.writeUInt32BE(request.length, 1);
        try {
            const headers = { ':method': 'POST', ':path': `/${method}`, 'content-type': 'application/grpc', te: 'trailers' };
            const stream = this.session.request(headers).end(Buffer.concat([prefix, request]));
            let unread = Buffer.alloc(0);
            for await (const chunk of stream) {
                unread = Buffer.concat([unread, chunk]);
                while (unread.length >= PREFIX_BYTES) {
                    const end = PREFIX_BYTES + unread.readUInt32BE(1);
                    if (unread.length < end)
                        break;
                    onMessage(answer.fromBinary(unread.subarray(PREFIX_BYTES, end), { readUnknownField: false }));
                    unread = unread.subarray(end);
                }
            }
        }
        catch {
            // The builder went away, or is too old to have this method.
        }
    }
}

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(77934);
// EXTERNAL MODULE: ./build/js/model/collections.js
var collections = __webpack_require__(55933);
;// CONCATENATED MODULE: ./build/js/record/builds/buildkit-build.js
// Gathers what BuildKit tells of one build into a journal line.


const BUILD_ARG = 'build-arg:';
const LOADS_CONTEXT = /^\[internal\] load (?:remote )?build context$|^\[context .*\] load from client$/;
const mappingSchema = dist/* object */.Ikc({ digestMapping: dist/* record */.g1P(dist/* string */.YjP(), dist/* string */.YjP()) });
const rangesSchema = dist/* object */.Ikc({
    sourceIndex: dist/* optional */.lqM(dist/* number */.aig(), 0),
    ranges: dist/* array */.YOg(dist/* object */.Ikc({ start: dist/* object */.Ikc({ line: dist/* number */.aig() }) })),
});
const sourceSchema = dist/* object */.Ikc({
    locations: dist/* record */.g1P(dist/* string */.YjP(), dist/* object */.Ikc({ locations: dist/* optional */.lqM(dist/* array */.YOg(rangesSchema), []) })),
    infos: dist/* array */.YOg(dist/* object */.Ikc({ data: dist/* string */.YjP() })),
});
/** The history keeps the provenance of each build that succeeded, in one of two versions. It holds the source map. */
const provenanceSchema = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* parseJson */.qFJ(), dist/* union */.KCZ([
    dist/* pipe */.FsL(dist/* object */.Ikc({
        buildConfig: mappingSchema,
        metadata: dist/* object */.Ikc({ 'https://mobyproject.org/buildkit@v1#metadata': dist/* object */.Ikc({ source: sourceSchema }) }),
    }), dist/* transform */.pdi(({ buildConfig, metadata }) => ({
        ...buildConfig,
        ...metadata['https://mobyproject.org/buildkit@v1#metadata'].source,
    }))),
    dist/* pipe */.FsL(dist/* object */.Ikc({
        buildDefinition: dist/* object */.Ikc({ internalParameters: dist/* object */.Ikc({ buildConfig: mappingSchema }) }),
        runDetails: dist/* object */.Ikc({ metadata: dist/* object */.Ikc({ buildkit_metadata: dist/* object */.Ikc({ source: sourceSchema }) }) }),
    }), dist/* transform */.pdi(({ buildDefinition, runDetails }) => ({
        ...buildDefinition.internalParameters.buildConfig,
        ...runDetails.metadata.buildkit_metadata.source,
    }))),
]));
function toMilliseconds({ seconds, nanos }) {
    return seconds * 1e3 + nanos / 1e6;
}
class BuildKitBuild {
    record;
    startMs;
    vertexes = new Map();
    sourceMaps = [];
    constructor(record, startMs) {
        this.record = record;
        this.startMs = startMs;
    }
    /** A vertex comes again each time that its state changes. */
    addStatus({ vertexes, transfers }) {
        for (const { digest, inputs, name, cached, started, completed } of vertexes) {
            const vertex = this.vertexes.get(digest) ?? {
                inputs,
                name,
                cached,
                ends: new Map(),
                transfers: new Map(),
            };
            this.vertexes.set(digest, vertex);
            vertex.cached ||= cached;
            if (!started)
                continue;
            const start = toMilliseconds(started);
            vertex.ends.set(start, completed ? toMilliseconds(completed) : vertex.ends.get(start));
        }
        for (const { id, vertex, bytes } of transfers)
            this.vertexes.get(vertex)?.transfers.set(id, bytes);
    }
    async readSourceMaps(api) {
        const { result, results } = this.record;
        for (const { digest, annotations } of [result, ...Object.values(results)].flatMap((it) => it?.attestations ?? [])) {
            if (!annotations['in-toto.io/predicate-type']?.startsWith('https://slsa.dev/provenance/'))
                continue;
            const provenance = dist/* safeParse */.xLC(provenanceSchema, await api.readContent(digest));
            if (provenance.success)
                this.sourceMaps.push(provenance.output);
        }
    }
    describe(buildx) {
        const { ref, attributes, exporters, completed } = this.record;
        const buildArgs = Object.entries(attributes).filter(([key]) => key.startsWith(BUILD_ARG));
        const source = this.sourceMaps[0]?.infos[0]?.data;
        const sent = [...this.vertexes.values()].flatMap(({ name, transfers }) => LOADS_CONTEXT.test(name) ? [...transfers.values()] : []);
        const indexes = new Map([...this.vertexes.keys()].map((digest, index) => [digest, index]));
        return {
            k: 'buildkit-build',
            start_ms: this.startMs,
            end_ms: completed && toMilliseconds(completed),
            images: exporters.flatMap((exporter) => exporter.attributes.name?.split(',') ?? []).filter(Boolean),
            project: attributes['label:com.docker.compose.project'],
            service: attributes['label:com.docker.compose.service'],
            target: attributes.target,
            build_args: Object.fromEntries(buildArgs.map(([key, value]) => [key.slice(BUILD_ARG.length), value])),
            ...buildx.findPaths(ref, attributes.filename ?? 'Dockerfile'),
            source: source && Buffer.from(source, 'base64').toString(),
            context_bytes: sent.length > 0 ? (0,collections/* sumBy */.xu)(sent, (bytes) => bytes) : undefined,
            steps: [...this.vertexes].map(([digest, { inputs, name, cached, ends, transfers }]) => ({
                name,
                cached,
                inputs: inputs.flatMap((input) => indexes.get(input) ?? []),
                transferred: [...transfers.keys()].some((id) => !id.startsWith('resolve ')),
                line: this.findLine(digest),
                times: [...ends].map(([start_ms, end_ms]) => ({ start_ms, end_ms })),
            })),
        };
    }
    /** Stages that start from the same image share one step, which gets the first of their lines. */
    findLine(digest) {
        const lines = this.sourceMaps
            .flatMap(({ locations, digestMapping }) => locations[digestMapping[digest] ?? '']?.locations ?? [])
            .flatMap(({ sourceIndex, ranges }) => (sourceIndex === 0 ? ranges.map(({ start }) => start.line) : []));
        return lines.length > 0 ? Math.min(...lines) : undefined;
    }
}

;// CONCATENATED MODULE: ./build/js/record/builds/buildkit-history.js


class BuildKitHistory {
    context;
    /** Resolves when the connection breaks, or at once if this BuildKit has no history. */
    ended;
    api;
    unwritten = new Map();
    finishing = [];
    constructor(connection, context) {
        this.context = context;
        this.api = new BuildKitApi(connection);
        this.ended = this.api.listBuilds(true, (record) => this.onRecord(record));
    }
    /** Resolves once each build that has ended is written. */
    async catchUp() {
        await this.api.listBuilds(false, (record) => this.onRecord(record));
        await Promise.all(this.finishing);
    }
    /** Writes the other builds as far as they are known. */
    close() {
        this.api.close();
        for (const ref of this.unwritten.keys())
            this.write(ref);
    }
    onRecord(record) {
        const { ref, created, completed } = record;
        const { seen, sinceMs } = this.context;
        if (!created || toMilliseconds(created) < sinceMs)
            return;
        if (!seen.has(ref)) {
            seen.add(ref);
            const build = new BuildKitBuild({ ...record, completed: undefined }, toMilliseconds(created));
            this.unwritten.set(ref, { build, status: this.api.readStatus(ref, (status) => build.addStatus(status)) });
        }
        const known = this.unwritten.get(ref);
        if (!completed || !known || known.build.record.completed)
            return;
        known.build.record = record;
        this.finishing.push(Promise.all([known.status, known.build.readSourceMaps(this.api)]).then(() => this.write(ref)));
    }
    write(ref) {
        const build = this.unwritten.get(ref)?.build;
        this.unwritten.delete(ref);
        if (build)
            this.context.workspace.append(build.describe(this.context.buildx));
    }
}


/***/ })

};
