// Stands in for actions/download-artifact, which act would have to fetch.
// It works from a `run:` step because act, unlike GitHub, gives those the runtime token.
import path from 'node:path';
import client from '@actions/artifact';

const [destination] = process.argv.slice(2);
const { artifacts } = await client.listArtifacts();
for (const { id, name } of artifacts) await client.downloadArtifact(id, { path: path.join(destination, name) });
