import type { EntityModel } from '../../api/models';
import { readObject, refuseField } from '../../core/definition-checks';
import { InputError, messageOf } from '../../core/input-error';
import { parseState } from '../../engine/blocks/states';
import { blockModel, type CompiledModel } from '../../engine/entities/model';
import { loadBlocksNamed } from '../../engine/blocks/block-sets';

const FIELD = 'model';

const loaded = new WeakMap<object, Promise<CompiledModel>>();

async function loadBlock(text: unknown): Promise<CompiledModel> {
  const field = `${FIELD}.block`;
  if (typeof text !== 'string') refuseField(field, 'a block state', text);
  await loadBlocksNamed([text]);
  try {
    return blockModel(parseState(text));
  } catch (error) {
    const isUnknown = error instanceof InputError && error.code === 'unknown-block';
    throw new InputError(`${field}: ${messageOf(error)}`, isUnknown ? error.code : 'invalid-definition', { field });
  }
}

async function loadBoxes(given: object): Promise<CompiledModel> {
  const [{ compileBoxModel }, { loadImage }] = await Promise.all([
    import('../../engine/entities/model-compiler'),
    import('./load-image'),
  ]);
  return compileBoxModel(FIELD, given, loadImage);
}

/** Checks a model and fetches its images. The same object is read only once, unless that fails. */
export async function loadModel(given: EntityModel): Promise<CompiledModel> {
  if ('block' in readObject(FIELD, given)) return loadBlock(readObject(FIELD, given, ['block']).block);
  const model = loaded.get(given) ?? loadBoxes(given);
  loaded.set(given, model);
  model.catch(() => loaded.delete(given));
  return model;
}

/** The same model as plain JSON. It must be one that has loaded. */
export async function storableModel(given: EntityModel): Promise<EntityModel> {
  return 'block' in given ? { block: given.block } : (await import('./store-model')).storeBoxModel(given);
}
