import type { CreatureModel, EntityModel } from '../../api/models';
import { readObject, refuseField } from '../../core/definition-checks';
import { InputError, messageOf } from '../../core/input-error';
import { loadBlocksNamed } from '../../engine/blocks/block-sets';
import type { BlockScope } from '../../engine/blocks/state-registry';
import { parseStateIn } from '../../engine/blocks/states';
import { creatureFigure } from '../../engine/entities/creature-models';
import { blockModel, type CompiledModel } from '../../engine/entities/model';

const FIELD = 'model';

const loaded = new WeakMap<object, Promise<CompiledModel>>();
const stored = new Map<string, Promise<CompiledModel> | WeakRef<CompiledModel>>();

async function loadBlock(text: unknown, scope: BlockScope | undefined): Promise<CompiledModel> {
  const field = `${FIELD}.block`;
  if (typeof text !== 'string') refuseField(field, 'a block state', text);
  await loadBlocksNamed([text], scope);
  try {
    return blockModel(parseStateIn(scope, text));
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

function readOnce(source: object, read: () => Promise<CompiledModel>): Promise<CompiledModel> {
  const model = loaded.get(source) ?? read();
  loaded.set(source, model);
  model.catch(() => loaded.delete(source));
  return model;
}

/** A figure is painted again once nothing holds it, so its model does. */
async function loadCreature(given: CreatureModel): Promise<CompiledModel> {
  const figure = await creatureFigure(given);
  return readOnce(figure, async () => ({ ...(await loadBoxes(figure.paint())), size: figure.size, figure }));
}

/** Checks a model and fetches its images. The same object is read only once, unless that fails. */
export async function loadModel(given: EntityModel, scope?: BlockScope): Promise<CompiledModel> {
  if ('block' in readObject(FIELD, given)) return loadBlock(readObject(FIELD, given, ['block']).block, scope);
  return 'creature' in given ? loadCreature(given) : readOnce(given, () => loadBoxes(given));
}

/** The same model as plain JSON. It must be one that has loaded. */
export async function storableModel(given: EntityModel): Promise<EntityModel> {
  return 'parts' in given ? (await import('./store-model')).storeBoxModel(given) : { ...given };
}

/** Takes the JSON of what `storableModel` gave. It is read once for all the entities that have it at one time. */
export async function loadStoredModel(json: string): Promise<CompiledModel> {
  const known = stored.get(json);
  const model = known instanceof WeakRef ? known.deref() : known;
  if (model) return model;
  for (const [other, it] of stored) if (it instanceof WeakRef && !it.deref()) stored.delete(other);
  const loading = readStoredModel(json);
  stored.set(json, loading);
  loading.then(
    (read) => stored.set(json, new WeakRef(read)),
    () => stored.delete(json),
  );
  return loading;
}

/** A save or a server may be anyone's, so its models are not let to fetch anything. */
async function readStoredModel(json: string): Promise<CompiledModel> {
  const model: unknown = JSON.parse(json, (key, value: unknown) => {
    const images = key !== 'texture' ? [] : typeof value === 'string' ? [value] : Object.values(value ?? {});
    for (const image of images)
      if (typeof image === 'string' && !/^(#|data:)/.test(image))
        refuseField(`${FIELD}.texture`, 'a colour or a data: URL', image);
    return value;
  });
  return loadModel(model as EntityModel);
}
