// Stands in for actions/download-artifact v4, which act would have to fetch, and uses that version's client.
// It works from a `run:` step because act, unlike GitHub, gives those the runtime token.
import path from 'node:path';
import { DefaultArtifactClient } from 'artifact-client-v2';

const client = new DefaultArtifactClient();
const [destination] = process.argv.slice(2);
const { artifacts } = await client.listArtifacts();
for (const { id, name } of artifacts) await client.downloadArtifact(id, { path: path.join(destination, name) });
