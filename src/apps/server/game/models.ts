// Checks a server's models as far as it can with nothing to draw on, and makes the JSON that its clients are sent.
import { readFile } from 'node:fs/promises';
import type { BoxModel, EntityModel } from '../../../api/models';
import type { ModelFacts } from '../../../client/entities/read-changes';
import type { SavedModel } from '../../../client/entities/read-spawn';
import { loadModel } from '../../../client/world/load-model';
import { definitionError, readObject, refuseField } from '../../../core/definition-checks';
import { messageOf } from '../../../core/input-error';
import { creatureFigure } from '../../../engine/entities/creature-models';
import { blockModelName, modelName } from '../../../engine/entities/entity';
import { sizeOf } from '../../../engine/entities/model-compiler';
import { readBoxModel } from '../../../engine/entities/model-definition';

const FIELD = 'model.texture';
const LASTING = /^(#([\da-f]{6}|[\da-f]{8})$|data:image\/)/i;

export type ServerModel = ModelFacts & SavedModel;

const known = new WeakMap<object, Promise<ServerModel>>();

async function toLastingText(source: unknown): Promise<string> {
  if (typeof source === 'string' && LASTING.test(source)) return source;
  if (!String(source).startsWith('file:'))
    refuseField(FIELD, 'a colour, a data: URL or the file: URL of a PNG', source);
  const bytes = await readFile(new URL(String(source))).catch((error: unknown) => {
    throw definitionError(FIELD, `cannot be read: ${messageOf(error)}`);
  });
  if (bytes.toString('latin1', 1, 4) !== 'PNG') refuseField(FIELD, 'a PNG', source);
  return `data:image/png;base64,${bytes.toString('base64')}`;
}

function defined(model: EntityModel): SavedModel {
  const definition = JSON.stringify(model);
  return { name: modelName(definition), definition };
}

async function readBoxes(given: BoxModel): Promise<ServerModel> {
  const { parts, animations } = readBoxModel('model', given);
  const { storeBoxModel } = await import('../../../client/world/store-model');
  return { size: sizeOf(parts), animations, ...defined(await storeBoxModel(given, toLastingText)) };
}

export async function readModel(given: EntityModel): Promise<ServerModel> {
  readObject('model', given);
  if ('block' in given) return { ...(await loadModel(given)), name: blockModelName(given.block) };
  if ('creature' in given) {
    const { size, animations } = await creatureFigure(given);
    return { size, animations, ...defined(given) };
  }
  const model = known.get(given) ?? readBoxes(given);
  known.set(given, model);
  model.catch(() => known.delete(given));
  return model;
}
