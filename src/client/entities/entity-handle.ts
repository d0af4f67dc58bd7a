import type { Entity, EntityState } from '../../api/entities';
import { Fluid } from '../../engine/blocks/definition';
import { TICKS_PER_SECOND } from '../../engine/physics/player-motion';
import type { ScriptEvents } from '../game/script-events';
import type { EntityStore } from './entity-store';
import type { Timing } from './glide';
import { checkAnimation, checkStateKeys, type ModelFacts, readChanges } from './read-changes';
import type { EntityChanges, Replica } from './replica';

/** Changes that come closer together than this are one motion. */
const MAX_RUN_GAP_SECONDS = 0.1;

type EntityView = Readonly<Pick<Replica, 'entity' | 'isRemoved'>>;

const handles = new WeakMap<Replica, Entity>();
/** A handle's way to its replica. It is a function, which a framework that wraps the handle in a proxy leaves alone. */
const GET_REPLICA = Symbol();
const timing: Timing = { startSeconds: 0, seconds: 0 };

const READERS: { [Key in Exclude<keyof Entity, 'id' | 'kind' | 'set' | 'remove'>]: (view: EntityView) => Entity[Key] } =
  {
    position: ({ entity }) => [...entity.position],
    velocity: ({ entity }) => [...entity.velocity],
    yaw: ({ entity }) => entity.yaw,
    headYaw: ({ entity }) => entity.headYaw,
    pitch: ({ entity }) => entity.pitch,
    scale: ({ entity }) => entity.scale,
    gravity: ({ entity }) => entity.gravity,
    collides: ({ entity }) => entity.collides,
    floats: ({ entity }) => entity.floats,
    jumpSpeed: ({ entity }) => entity.jumpSpeed,
    animation: ({ entity }) => entity.animation,
    data: ({ entity }) => JSON.parse(entity.data) as Entity['data'],
    onGround: ({ entity }) => entity.onGround,
    fluid: ({ entity }) => (entity.fluid === Fluid.none ? null : entity.fluid === Fluid.water ? 'water' : 'lava'),
    removed: ({ isRemoved }) => isRemoved,
  };

/** They are a handle's own, so that spreading it or printing it shows them. */
const PROPERTIES: PropertyDescriptorMap = Object.fromEntries(
  Object.entries(READERS).map(([key, read]) => [
    key,
    {
      enumerable: true,
      get(this: { [GET_REPLICA](): EntityView }) {
        return read(this[GET_REPLICA]());
      },
    },
  ]),
);

/**
 * A tick's handlers run in the first frame after it was due. What they set glides from when it was due, as the player
 * does, so its speed does not depend on how the frames fall. Anywhere but in a tick or a frame, only a run of changes
 * glides, such as a timer makes.
 */
function timingOf(replica: Replica, { tickUnderWay, isInFrame }: ScriptEvents, store: EntityStore): Timing {
  const nowSeconds = store.seconds;
  timing.startSeconds = tickUnderWay === null ? nowSeconds : tickUnderWay / TICKS_PER_SECOND;
  if (nowSeconds !== replica.setAtSeconds) replica.isSetOften = nowSeconds - replica.setAtSeconds < MAX_RUN_GAP_SECONDS;
  replica.setAtSeconds = nowSeconds;
  const glides = tickUnderWay !== null || (!isInFrame && replica.isSetOften);
  timing.seconds = glides ? 1 / TICKS_PER_SECOND : 0;
  return timing;
}

/** Gives an entity's methods its id, its kind and all that can be read of it. */
export function withReaders(state: EntityView, methods: Pick<Entity, 'set' | 'remove'>): Entity {
  const { id, kind } = state.entity;
  return Object.defineProperties({ id, kind, ...methods } as Entity, {
    ...PROPERTIES,
    [GET_REPLICA]: { value: () => state },
  });
}

/** Checks what `set` is given. */
export function readSet(
  given: Partial<EntityState>,
  entity: Replica['entity'],
  model: ModelFacts | null,
): EntityChanges {
  checkStateKeys(given);
  checkAnimation(given.animation, model);
  const changes = readChanges(given);
  // Or an entity that is dropped would fall through the ground.
  return changes.gravity && !entity.gravity ? { ...changes, collides: changes.collides ?? true } : changes;
}

/** What a script holds of an entity. It is always the same object for one entity. */
export function handleOf(replica: Replica, store: EntityStore, events: ScriptEvents): Entity {
  const known = handles.get(replica);
  if (known) return known;
  const handle = withReaders(replica, {
    set: (given) => store.set(replica, readSet(given, replica.entity, replica.model), timingOf(replica, events, store)),
    remove: () => store.remove(replica),
  });
  handles.set(replica, handle);
  return handle;
}
