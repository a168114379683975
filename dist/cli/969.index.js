export const id = 969;
export const ids = [969];
export const modules = {

/***/ 969:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  BuildKitHistory: () => (/* binding */ BuildKitHistory)
});

// EXTERNAL MODULE: external "node:http2"
var external_node_http2_ = __webpack_require__(2467);
// EXTERNAL MODULE: ./node_modules/protobufjs/index.js
var protobufjs = __webpack_require__(3928);
;// CONCATENATED MODULE: ./build/js/record/builds/buildkit-api.js
// The three methods of BuildKit's gRPC API that `docker buildx history` uses. The field numbers are those of
// BuildKit's `control.proto` and containerd's `content.proto`. Fields that are not listed, such as a build's output,
// are skipped unread.


const { root } = protobufjs.parse(`
  syntax = "proto3";
  message Timestamp { int64 seconds = 1; int32 nanos = 2; }
  message Attestation { string digest = 2; map<string, string> annotations = 5; }
  message Result { repeated Attestation attestations = 2; }
  message Exporter { map<string, string> attributes = 2; }
  message Record {
    string ref = 1;
    map<string, string> attributes = 3;
    repeated Exporter exporters = 4;
    Timestamp created = 6;
    Timestamp completed = 7;
    Result result = 10;
    map<string, Result> results = 11;
  }
  message Vertex {
    string digest = 1;
    repeated string inputs = 2;
    string name = 3;
    bool cached = 4;
    Timestamp started = 5;
    Timestamp completed = 6;
  }
  message Transfer { string id = 1; string vertex = 2; int64 bytes = 4; }
  message Status { repeated Vertex vertexes = 1; repeated Transfer transfers = 2; }
  message HistoryEvent { Record record = 2; }
  message Content { bytes data = 2; }
  // The requests of all three methods fit this one.
  message Request { string key = 1; bool earlyExit = 3; }
`);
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
    async listBuilds(follows, onRecord) {
        const events = this.call('moby.buildkit.v1.Control/ListenBuildHistory', { earlyExit: !follows }, 'HistoryEvent');
        for await (const { record } of events)
            if (record)
                onRecord(record);
    }
    /** Gives a build's progress from its start, and ends when the build has. */
    async readStatus(ref, onStatus) {
        const statuses = this.call('moby.buildkit.v1.Control/Status', { key: ref }, 'Status');
        for await (const status of statuses)
            onStatus(status);
    }
    async readContent(digest) {
        const chunks = [];
        const contents = this.call('containerd.services.content.v1.Content/Read', { key: digest }, 'Content');
        for await (const { data } of contents)
            chunks.push(data);
        return Buffer.concat(chunks).toString();
    }
    close() {
        this.session.destroy();
        this.connection.destroy();
    }
    /** A call that fails just ends, with the messages that it has given. */
    async *call(method, fields, answerType) {
        const request = root.lookupType('Request').encode(fields).finish();
        const answer = root.lookupType(answerType);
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
                    yield answer.toObject(answer.decode(unread.subarray(PREFIX_BYTES, end)), { longs: Number, defaults: true });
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
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./build/js/model/collections.js
var collections = __webpack_require__(5933);
// EXTERNAL MODULE: ./build/js/record/sameness.js
var sameness = __webpack_require__(1634);
// EXTERNAL MODULE: ./build/js/record/builds/buildx-state.js
var buildx_state = __webpack_require__(6156);
;// CONCATENATED MODULE: ./build/js/record/builds/buildkit-build.js
// Gathers what BuildKit tells of one build into a journal line.




const BUILD_ARG = 'build-arg:';
/** How the engine's two image stores name the last thing that a build writes. */
const WRITES_IMAGE = /(?<=^(?:writing image|exporting config) )sha256:\w+/;
const SHAPES_IMAGE = /^(?:build-arg:|context:|target$|platform$)/;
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
const metadataSchema = dist/* object */.Ikc({ source: sourceSchema });
const METADATA_KEY = 'https://mobyproject.org/buildkit@v1#metadata';
/** The history keeps the provenance of each build that succeeded, in one of two versions. It holds the source map. */
const provenanceSchema = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* parseJson */.qFJ(), dist/* union */.KCZ([
    dist/* object */.Ikc({ buildConfig: mappingSchema, metadata: dist/* object */.Ikc({ [METADATA_KEY]: metadataSchema }) }),
    dist/* object */.Ikc({
        buildDefinition: dist/* object */.Ikc({ internalParameters: dist/* object */.Ikc({ buildConfig: mappingSchema }) }),
        runDetails: dist/* object */.Ikc({ metadata: dist/* object */.Ikc({ buildkit_metadata: metadataSchema }) }),
    }),
]), dist/* transform */.pdi((found) => 'buildConfig' in found
    ? { ...found.buildConfig, ...found.metadata[METADATA_KEY].source }
    : {
        ...found.buildDefinition.internalParameters.buildConfig,
        ...found.runDetails.metadata.buildkit_metadata.source,
    }));
function toMilliseconds({ seconds, nanos }) {
    return seconds * 1e3 + nanos / 1e6;
}
class BuildKitBuild {
    record;
    startMs;
    vertexes = new Map();
    sourceMaps = [];
    inputs;
    constructor(record, startMs) {
        this.record = record;
        this.startMs = startMs;
    }
    /** A vertex comes again each time that its state changes. */
    addStatus({ vertexes, transfers }) {
        for (const told of vertexes) {
            const { digest, cached, started, completed } = told;
            const vertex = this.vertexes.get(digest) ?? { ...told, ends: new Map(), transfers: new Map() };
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
    /** A build that skips the cache gives another image each time, so only its inputs can show that it is a repeat. */
    async readInputs(env) {
        const { attributes } = this.record;
        const { context } = (0,buildx_state/* findPaths */.E)(env, this.record);
        const source = this.sourceMaps[0]?.infos[0]?.data;
        if (attributes['no-cache'] === undefined || context === undefined || source === undefined)
            return;
        const names = [...this.vertexes.values()].map(({ name }) => name);
        const changed = await (0,sameness/* findLastChange */.E)(names.some((name) => LOADS_CONTEXT.test(name)) ? [context] : []);
        const settings = Object.entries(attributes).filter(([key]) => SHAPES_IMAGE.test(key));
        // A change since its start may be meant for the next build.
        if (changed !== undefined && changed < this.startMs) {
            this.inputs = (0,sameness/* fingerprint */.R)([source, settings.sort(), context, changed]);
        }
    }
    describe(env) {
        const { attributes, exporters, completed } = this.record;
        const buildArgs = Object.entries(attributes).filter(([key]) => key.startsWith(BUILD_ARG));
        const source = this.sourceMaps[0]?.infos[0]?.data;
        const loads = [...this.vertexes.values()].filter(({ name }) => LOADS_CONTEXT.test(name));
        const sent = loads.flatMap(({ transfers }) => [...transfers.values()]);
        const ids = [...this.vertexes.values()].flatMap(({ transfers }) => [...transfers.keys()]);
        const digests = ids.flatMap((id) => WRITES_IMAGE.exec(id) ?? []);
        const indexes = new Map([...this.vertexes.keys()].map((digest, index) => [digest, index]));
        return {
            k: 'buildkit-build',
            start_ms: this.startMs,
            end_ms: completed ? toMilliseconds(completed) : undefined,
            images: exporters.flatMap((exporter) => exporter.attributes.name?.split(',') ?? []).filter(Boolean),
            project: attributes['label:com.docker.compose.project'],
            service: attributes['label:com.docker.compose.service'],
            target: attributes.target,
            build_args: Object.fromEntries(buildArgs.map(([key, value]) => [key.slice(BUILD_ARG.length), value])),
            digest: digests.sort().join() || undefined,
            inputs: this.inputs,
            ...(0,buildx_state/* findPaths */.E)(env, this.record),
            source: source && Buffer.from(source, 'base64').toString(),
            context_bytes: sent.length > 0 ? (0,collections/* sumBy */.xu)(sent, (bytes) => bytes) : undefined,
            steps: [...this.vertexes].map(([digest, { inputs, name, cached, ends, transfers }]) => ({
                name,
                cached,
                inputs: inputs.map((input) => indexes.get(input)).filter((index) => index !== undefined),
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
            .filter(({ sourceIndex }) => sourceIndex === 0)
            .flatMap(({ ranges }) => ranges.map(({ start }) => start.line));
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
            const build = new BuildKitBuild({ ...record, completed: null }, toMilliseconds(created));
            this.unwritten.set(ref, { build, status: this.api.readStatus(ref, (status) => build.addStatus(status)) });
        }
        const known = this.unwritten.get(ref);
        if (!completed || !known || known.build.record.completed)
            return;
        known.build.record = record;
        this.finishing.push(this.finish(known.build, known.status));
    }
    async finish(build, status) {
        await Promise.all([status, build.readSourceMaps(this.api)]);
        await build.readInputs(this.context.env);
        this.write(build.record.ref);
    }
    write(ref) {
        const build = this.unwritten.get(ref)?.build;
        this.unwritten.delete(ref);
        if (build)
            this.context.workspace.append(build.describe(this.context.env));
    }
}


/***/ })

};
