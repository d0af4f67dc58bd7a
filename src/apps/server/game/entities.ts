// The part of a `ServerGame` that spawns entities. Its handles read and write the simulation's own.
import type { Entity } from '../../../api/entities';
import type { ServerGame } from '../../../api/server-game';
import { readSet, withReaders } from '../../../client/entities/entity-handle';
import { type ModelFacts, readSpawnState } from '../../../client/entities/read-changes';
import { readEntity } from '../../../client/entities/read-spawn';
import type { EntityChanges } from '../../../client/entities/replica';
import type { Vec3 } from '../../../core/coordinates';
import { InputError } from '../../../core/input-error';
import { isSpawned, MAX_ENTITIES } from '../../../engine/entities/entity';
import type { EntityWorld, LiveEntity } from '../../../engine/entities/entity-world';
import { readModel } from './models';
import { closedError } from './script-lane';

const STANCE = ['yaw', 'headYaw', 'pitch', 'scale'] as const;
const DETAILS = ['gravity', 'collides', 'floats', 'jumpSpeed', 'animation', 'data'] as const;

function change(entities: EntityWorld, entity: LiveEntity, changes: EntityChanges): void {
  const { position, velocity } = changes;
  if (position && position[1] !== entity.position[1]) entity.onGround = false;
  if (position) entity.position = [...position] as Vec3;
  if (velocity) Object.assign(entity, { velocity: [...velocity], drivenTicks: 1 });
  for (const key of STANCE) entity[key] = changes[key] ?? entity[key];
  for (const key of DETAILS)
    if (changes[key] !== undefined && changes[key] !== entity[key])
      entities.setDetails(entity, { [key]: changes[key] });
  entities.markChanged(entity);
}

export function serverEntities(entities: EntityWorld, signal: AbortSignal): Pick<ServerGame, 'spawn' | 'entities'> {
  const handles = new WeakMap<LiveEntity, Entity>();

  /** The model is known only of an entity that the script has spawned since the server started. */
  function addHandle(entity: LiveEntity, model: ModelFacts | null): Entity {
    const state = {
      entity,
      get isRemoved() {
        return entities.byId.get(entity.id) !== entity;
      },
    };
    const handle = withReaders(state, {
      set(given) {
        const changes = readSet(given, entity, model);
        if (!state.isRemoved) change(entities, entity, changes);
      },
      remove: () => void (state.isRemoved || entities.remove(entity)),
    });
    handles.set(entity, handle);
    return handle;
  }

  const isFull = (): boolean =>
    entities.byId.size >= MAX_ENTITIES && [...entities.byId.values()].filter(isSpawned).length >= MAX_ENTITIES;

  return {
    async spawn(given) {
      // Read at once, since a script may go on to change what it gave.
      const [state, options] = [readSpawnState(given), { ...given }];
      const { entity, model } = await readEntity(options, state, readModel);
      if (signal.aborted) throw closedError();
      if (isFull())
        throw new InputError(`a world may have ${MAX_ENTITIES.toLocaleString('en')} entities; remove some first`);
      if (model.definition !== undefined) entities.models.set(model.name, model.definition);
      return addHandle(entities.add({ ...entity, model: model.name }), model);
    },

    entities: () =>
      [...entities.byId.values()]
        .filter(({ player }) => !player)
        .map((entity) => handles.get(entity) ?? addHandle(entity, null)),
  };
}
