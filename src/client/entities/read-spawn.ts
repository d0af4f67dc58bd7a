// Turns what `spawn` is given into an entity. Loaded, with the reading of models, when it is first called.
import type { EntityOptions } from '../../api/entities';
import type { EntityModel } from '../../api/models';
import {
  blockModelName,
  createEntity,
  MAX_BODY_SIZE,
  MAX_KIND_CHARACTERS,
  modelName,
} from '../../engine/entities/entity';
import { refuse } from '../../core/parse';
import type { HostClient } from '../world/host-client';
import { loadModel, storableModel } from '../world/load-model';
import type { Newcomer } from './entity-store';
import { checkAnimation, checkFlag, type ModelFacts } from './read-changes';
import type { EntityChanges } from './replica';

export interface SavedModel {
  name: string;
  /** Its JSON. A block needs none. */
  definition?: string;
}

/** Boxes that are neither saved nor shared stay on the page that spawned them. */
const UNNAMED: SavedModel = { name: '' };

const storedModels = new WeakMap<EntityModel, Promise<SavedModel>>();

async function storeModel(model: EntityModel): Promise<SavedModel> {
  const storable = await storableModel(model);
  if ('block' in storable) return { name: blockModelName(storable.block) };
  const definition = JSON.stringify(storable);
  return { name: modelName(definition), definition };
}

/** A failure is not kept, so the next spawn tries again. Nor is a block or a creature, since `loadModel` reads that afresh each time. */
function storeOnce(model: EntityModel): Promise<SavedModel> {
  if (!('parts' in model)) return storeModel(model);
  const stored = storedModels.get(model) ?? storeModel(model);
  storedModels.set(model, stored);
  stored.catch(() => storedModels.delete(model));
  return stored;
}

function checkSize(size: unknown): void {
  const isLength = (length: unknown): boolean => typeof length === 'number' && length >= 0 && length <= MAX_BODY_SIZE;
  if (size !== undefined && !(Array.isArray(size) && size.length === 2 && [...size].every(isLength)))
    refuse('size', `a width and a height, each from 0 to ${MAX_BODY_SIZE}`, size);
}

/** The entity's `model` is left for the caller to name. */
export async function readEntity<Model extends ModelFacts>(
  options: EntityOptions,
  state: EntityChanges,
  readModel: (given: EntityModel) => Promise<Model>,
): Promise<{ entity: Newcomer['entity']; model: Model }> {
  const { kind = '', saved = false, size } = options;
  const { position, gravity = false, collides = gravity } = state;
  if (!position) refuse('position', 'three numbers', position);
  if (typeof kind !== 'string' || kind.length > MAX_KIND_CHARACTERS)
    refuse('kind', `a string of up to ${MAX_KIND_CHARACTERS} characters`, kind);
  checkFlag('saved', saved);
  checkSize(size);
  const model = await readModel(options.model);
  checkAnimation(state.animation, model);
  const entity = createEntity({
    ...state,
    model: '',
    position,
    kind,
    saved,
    collides,
    size: [...(size ?? model.size)],
  });
  return { entity, model };
}

export async function readSpawn(
  options: EntityOptions,
  state: EntityChanges,
  { blockScope, isShared }: Pick<HostClient, 'blockScope' | 'isShared'>,
): Promise<Newcomer> {
  const { entity, model } = await readEntity(options, state, (given) => loadModel(given, blockScope));
  const isNamed = entity.saved || isShared || 'block' in options.model;
  const { name, definition } = isNamed ? await storeOnce(options.model) : UNNAMED;
  entity.model = name;
  return { entity, model, definition };
}
