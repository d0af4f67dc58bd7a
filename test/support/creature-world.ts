// Creatures with no page and no host: the least of a game that they need, over blocks in memory.
import { Life } from '../../src/content/creatures/life';
import { whenLoaded } from '../../src/core/not-loaded';
import { findFloors, readFloors } from '../../src/engine/world/floors';
import { World } from '../../src/engine/world/world';
import { editsFor, worldWith } from './worlds';

/** Grass whose top is at y 5, 80 blocks square about the origin, with these boxes on it. */
export const meadow = (...boxes) =>
  worldWith([['stone', [-32, 0, -32], [47, 3, 47]], ['grass_block', [-32, 4, -32], [47, 4, 47]], ...boxes], {
    radius: 2,
    range: { minSection: 0, sectionCount: 1 },
  });

/** Give it a `world`, or a `generator` and its `seed`. `save` is what an earlier visit left. */
export function openCreatures({
  generator = null,
  world = new World(generator.range),
  seed = null,
  spawn = { position: [0.5, 6.6, 0.5], yaw: 0, pitch: 0 },
  save = { data: {}, entities: [] },
  viewDistance = 2,
  limits = undefined,
}) {
  const entities = new Set<object>();
  const data = structuredClone(save.data);
  const settings = { creatures: true, viewDistance };
  const clock = { time: '09:00' };
  const watchers = [{ name: 'Ann', camera: [0, 0, 0], body: null }];
  let lastId = 0;
  function addEntity(options) {
    const entity = { ...options, position: [...options.position], id: ++lastId, removed: false };
    entities.add(entity);
    return Object.assign(entity, {
      set: ({ position = entity.position, ...changes }) =>
        void Object.assign(entity, changes, { position: [...position] }),
      remove: () => (entity.removed = entities.delete(entity) || entity.removed),
    });
  }
  save.entities.forEach(addEntity);
  const game = {
    world: () => ({ seed }),
    settings: () => settings,
    time: () => clock.time,
    async getFloors(x, z) {
      const place = { x: x >> 4, z: z >> 4 };
      const column =
        generator && !world.has(place.x, place.z) && (await whenLoaded(() => generator.generate(place.x, place.z)));
      if (column) world.add(column);
      const packed = findFloors(world, place);
      return packed && readFloors(packed);
    },
    findSpawn: async () => (generator ? whenLoaded(() => generator.findView('spawn')) : spawn),
    findLandmarks: async (x, z, radius, kinds) =>
      whenLoaded(() => generator?.findLandmarks?.({ x, z, radius, kinds }) ?? []),
    spawn: async (options) => addEntity(options),
    entities: () => [...entities],
    getData: (key) => data[key],
    setData: async (key, value) => void (data[key] = value),
    playSound: async () => true,
  };
  const life = new Life(game, () => watchers, limits);
  return {
    life,
    game,
    world,
    settings,
    clock,
    watchers,
    creatures: () => game.entities().filter(({ kind }) => kind.startsWith('minecraft:')),
    /** Moves the first watcher's feet. */
    standAt(feet, watcher = watchers[0]) {
      const eye = [feet[0], feet[1] + 1.62, feet[2]];
      Object.assign(watcher, { camera: eye, body: { feet, eye, yaw: 0 } });
    },
    edit(...boxes) {
      const edits = editsFor(boxes);
      for (const { position, state } of edits) world.setBlock(...position, state);
      for (const corner of new Set(edits.map(({ position }) => String([position[0] & ~15, position[2] & ~15]))))
        life.columnChanged(...corner.split(',').map(Number));
    },
    async run(seconds, each = undefined) {
      for (let tick = 0; tick < seconds * 20; tick++) {
        life.advance(0.05);
        each?.(tick);
        if (tick % 4 === 0) await new Promise(setImmediate);
      }
    },
    save: () => ({ data, entities: game.entities().filter(({ saved }) => saved) }),
  };
}
