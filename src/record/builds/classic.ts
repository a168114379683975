// Asks the engine what the classic builder does. That builder keeps no history, and the CLI's requests do not pass
// the relay. But each RUN gets a container, and each step leaves an image.
import * as v from 'valibot';
import { now } from '../../probes/shared/clock.js';
import type { Engine } from '../engine.js';
import type { Workspace } from '../workspace.js';

const containerSchema = v.object({ Config: v.object({ Cmd: v.array(v.string()) }) });
const historySchema = v.array(v.object({ Id: v.string(), CreatedBy: v.string(), Comment: v.string() }));
const imageSchema = v.object({ Created: v.string() });

/** A step's container is made from the image of the step before, which has no name. */
export async function noteStepContainer(id: string, engine: Engine, workspace: Workspace): Promise<void> {
  const command = (await engine.ask(containerSchema, `/containers/${id}/json`))?.Config.Cmd;
  // The builder also makes containers that never run, for instructions such as ENV.
  if (command && !command.some((word) => word.startsWith('#(nop)'))) {
    workspace.append({ k: 'step-container', id, command });
  }
}

/** Says whether the classic builder made the image. Only its layers are images themselves, and have ids. */
export async function noteImage(id: string, image: string, engine: Engine, workspace: Workspace): Promise<boolean> {
  const t = now();
  const history = (await engine.ask(historySchema, `/images/${id}/history`)) ?? [];
  if (!history[0]?.CreatedBy || history[0].Comment.startsWith('buildkit')) return false;
  const own = history.filter(({ Id }) => Id.startsWith('sha256:'));
  // An image that was pulled or loaded has an id for its top layer only.
  if (own.length === 1 && history.length > 1) return false;
  const layers = await Promise.all(
    own.map(async ({ Id, CreatedBy }) => {
      // The history has only whole seconds.
      const created_ms = Date.parse((await engine.ask(imageSchema, `/images/${Id}/json`))?.Created ?? '');
      return { id: Id, created_by: CreatedBy, created_ms };
    }),
  );
  if (layers.some(({ created_ms }) => Number.isNaN(created_ms))) return false;
  workspace.append({ k: 'classic-image', t, image, layers });
  return true;
}
