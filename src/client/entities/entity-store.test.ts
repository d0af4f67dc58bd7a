import { describe, expect, test, vi } from 'vitest';
import { openLocalWorld } from '../../../test/support/local-host';
import { FULL_SKY, unpackLight } from '../../core/light-value';
import { createEntity, MAX_ENTITIES } from '../../engine/entities/entity';
import { blockModel } from '../../engine/entities/model';
import { createScene } from '../../render/scene';
import { entityApi } from '../game/entity-api';
import { ScriptEvents } from '../game/script-events';
import { ColumnMemory } from '../saves/column-memory';
import { NearbyWorld } from '../world/nearby-world';
import { EntityStore } from './entity-store';

const GROUND = 141;
const CRATE = { block: 'oak_planks' };
const ROBOT = {
  texture: '#ff0000',
  parts: [{ name: 'all', boxes: [{ box: [-0.25, 0, -0.25, 0.25, 1.5, 0.25] }] }],
  animations: {
    spin: {
      seconds: 1,
      parts: {
        all: {
          rotation: [
            [0, 0, 0],
            [0, 90, 0],
          ],
        },
      },
    },
  },
};

/** A flat world on a local host, with the page's entities and a script's way to them. */
async function open(columns = new ColumnMemory()) {
  const world = openLocalWorld({ columns, viewDistance: 1 });
  const scene = createScene();
  const events = new ScriptEvents();
  const store = new EntityStore(world.client, scene, new NearbyWorld((await world.client.shape).range));
  const errors = [];
  store.events.on('modelFailed', ({ message }) => errors.push(message));
  const viewer = { entities: store, host: world.client, viewpoint: { columnX: 0, columnZ: 0, viewDistance: 1 } };
  const game = entityApi({ events, keepLive: async () => viewer, openViewer: () => viewer });
  world.client.events.on('replaced', () => world.moveTo(0));
  world.moveTo(0);
  await world.settle();
  await store.modelsLoaded();
  const instances = (seconds = scene.animationSeconds) => {
    scene.animationSeconds = seconds;
    store.arrange();
    return [...scene.entities];
  };
  const flush = async () => (await null, world.client.ask('flush', null));
  const runTicks = async (count) => (await flush(), world.runTicks(count));
  return { ...world, game, viewer, store, events, errors, instances, flush, runTicks };
}

test('an entity falls to the ground, is lit where it stands, and can be removed', async () => {
  const { game, runTicks, instances, edit } = await open();
  const crate = await game.spawn({ model: CRATE, position: [4.5, 145, 4.5], gravity: true, kind: 'crate' });
  expect([game.entities(), instances()[0].light]).toEqual([[crate], FULL_SKY]);
  await runTicks(15);
  expect({ ...crate }).toMatchObject({ kind: 'crate', position: [4.5, GROUND, 4.5], onGround: true, collides: true });
  await edit(['glowstone', [5, GROUND, 4]]);
  await runTicks(1);
  expect(unpackLight(instances()[0].light).r).toBe(14);
  crate.remove();
  crate.set({ yaw: 5 });
  await runTicks(1);
  expect([game.entities(), instances(), crate.removed, crate.yaw]).toEqual([[], [], true, 0]);
});

test('what a script sets is read back at once, outlasts an update on its way, and goes in one message', async () => {
  const { game, client, runTicks, flush } = await open();
  const tell = vi.spyOn(client, 'tell');
  const all = await Promise.all(
    Array.from({ length: 50 }, () => game.spawn({ model: CRATE, position: [0, 150, 0], velocity: [0, 0, 20] })),
  );
  const ticking = runTicks(1);
  // Resumes once the host has ticked, and before its update arrives.
  await flush();
  for (const entity of all) entity.set({ position: [entity.id, 150, 7], data: { id: entity.id } });
  for (const entity of all) entity.set({ yaw: 400 });
  await ticking;
  expect(all.map(({ position, data, yaw }) => [position, data, yaw])).toEqual(
    all.map(({ id }) => [[id, 150, 7], { id }, 400]),
  );
  expect(tell).toHaveBeenCalledTimes(2);
  await runTicks(1);
  expect(all[0].position).toEqual([1, 150, 8]);
});

test('an entity that only a script moves is not sent back to it', async () => {
  const { game, runTicks, ofType } = await open();
  const entity = await game.spawn({ model: CRATE, position: [0, 150, 0] });
  entity.set({ position: [1, 150, 0], data: 1 });
  await runTicks(2);
  expect(ofType('entitiesChanged')).toHaveLength(1);
});

describe('motion is even from frame to frame', () => {
  const stepsOf = (places) => places.slice(1).map((place, frame) => place - places[frame]);

  test.each([60, 144, 13])(
    'for a position and a yaw that are set in every tick, at %i frames a second',
    async (rate) => {
      const { game, events, instances } = await open();
      const entity = await game.spawn({ model: CRATE, position: [0, 150, 0] });
      events.on('tick', ({ tick }) => entity.set({ position: [tick / 10, 150, 0], yaw: (tick * 50) % 360 }));
      let tick = 0;
      const poses = Array.from({ length: rate }, (_, frame) => {
        const seconds = 0.05 + frame / rate;
        instances(seconds);
        while (tick + 1 <= seconds * 20) events.emit('tick', { tick: ++tick });
        const [{ position, yaw }] = instances();
        return [position[0], yaw];
      });
      for (const step of stepsOf(poses.map(([x]) => x))) expect(step * rate).toBeCloseTo(2, 6);
      for (const step of stepsOf(poses.map(([, yaw]) => yaw))) expect(step * rate).toBeCloseTo(1000, 6);
    },
  );

  test('for one that is set in every frame, which shows in that frame', async () => {
    const { game, events, instances, runTicks } = await open();
    const entity = await game.spawn({ model: CRATE, position: [0, 150, 0] });
    events.on('frame', ({ seconds }) => entity.set({ position: [seconds, 150, 0] }));
    for (const seconds of [0.01, 0.02, 0.04]) {
      events.emit('frame', { seconds });
      await runTicks(1);
      expect(instances(seconds)[0].position[0]).toBe(seconds);
    }
  });

  test('for one that a timer sets, while a single change shows at once', async () => {
    const { game, instances } = await open();
    const entity = new Proxy(await game.spawn({ model: CRATE, position: [0, 150, 0] }), {});
    const places = [1, 1.05, 1.1].flatMap((seconds) => {
      instances(seconds);
      entity.set({ position: [entity.position[0] + 2, 150, 0] });
      return [seconds, seconds + 0.025].map((at) => instances(at)[0].position[0]);
    });
    expect(places).toEqual([2, 2, 2, 3, 4, 5].map((x) => expect.closeTo(x, 9)));
  });

  test("for the simulation's ticks, even if one comes a frame late", async () => {
    const { game, instances, runTicks } = await open();
    await game.spawn({ model: CRATE, position: [0, 150, 0], velocity: [6, 0, 0] });
    const places = [];
    for (const frames of [3, 3, 3, 3, 4, 2, 3, 3]) {
      await runTicks(1);
      for (let frame = 0; frame < frames; frame++) places.push(instances((places.length + 1) / 60)[0].position[0]);
    }
    for (const step of stepsOf(places).slice(6)) expect(Math.abs(step * 60 - 6)).toBeLessThan(1.5);
  });
});

test('a script that steers a falling body in every tick does not slow its fall, and walks it at an even pace', async () => {
  const { game, runTicks } = await open();
  const [steered, free] = await Promise.all(
    [0, 3].map((z) => game.spawn({ model: CRATE, position: [0, 146, z], gravity: true })),
  );
  for (let turn = 0; turn < 10; turn++) {
    const { velocity } = steered;
    steered.set({ velocity: [2, velocity[1], 0] });
    await runTicks(2);
    expect(steered.position).toEqual([expect.closeTo((turn + 1) * 0.2, 9), free.position[1], 0]);
  }
});

test('an entity far from the player waits, hidden and unlisted, and falls once the player comes', async () => {
  const { game, viewer, runTicks, moveTo, settle, instances } = await open();
  const far = await game.spawn({ model: CRATE, position: [1000, 143, 0], gravity: true });
  await runTicks(10);
  expect([far.position, instances()[0].isHidden, game.entities()]).toEqual([[1000, 143, 0], true, []]);
  moveTo((viewer.viewpoint.columnX = 62));
  await settle();
  await runTicks(10);
  expect([far.position, instances()[0].isHidden, game.entities()]).toEqual([[1000, GROUND, 0], false, [far]]);
});

test('a ray meets the nearest entity, but not one round its origin, nor one of no size', async () => {
  const { game, store } = await open();
  const at = (z, more) => game.spawn({ model: CRATE, position: [0, 150, z], ...more });
  const [, , near] = await Promise.all([at(0), at(4), at(3, { scale: 2 }), at(1, { size: [0, 0] })]);
  const pick = (reach) => store.pick([0, 150.5, 0], [0, 0, 1], reach)?.entity.id;
  expect([pick(5), pick(2.1), pick(1.9)]).toEqual([near.id, near.id, undefined]);
});

test.each([
  ['position', { position: [0, NaN, 0] }],
  ['position', { position: undefined }],
  ['velocity', { velocity: [0, 2000, 0] }],
  ['scale', { scale: -1 }],
  ['gravity', { gravity: 'yes' }],
  ['animation', { animation: 'walk' }],
  ['data', { data: 'x'.repeat(20_000) }],
  ['size', { size: [1] }],
  ['kind', { kind: 4 }],
  ['gravty', { gravty: true }],
])('spawning with a bad %s is refused, naming the field', async (field, mistake) => {
  const game = entityApi({ keepLive: async () => ({ entities: { spawn() {} }, host: {} }) });
  const spawning = game.spawn({ model: CRATE, position: [0, 0, 0], ...mistake });
  await expect(spawning).rejects.toMatchObject({ code: 'invalid-input', field });
});

test('a bad change changes nothing, a spawn past the limit is refused, and so is one that is under way at the close', async () => {
  const { game, store } = await open();
  const spawn = () => game.spawn({ model: CRATE, position: [0, 150, 0] });
  const [first] = await Promise.all(Array.from({ length: MAX_ENTITIES }, spawn));
  expect(() => first.set({ yaw: 9, scale: NaN })).toThrow('scale must be');
  expect(() => first.set({ yaw: 9, kind: 'other' })).toThrow('kind is not known');
  expect(first.yaw).toBe(0);
  await expect(spawn()).rejects.toThrow('a world may have 10,000 entities');
  first.remove();
  const last = spawn();
  store.close();
  await expect(last).rejects.toMatchObject({ code: 'destroyed' });
});

test('entities outlive the host, with what was set, spawned and removed as it died, and sand lands once', async () => {
  const { game, threads, runTicks, edit, settle, blockAt, flush } = await open();
  const spawn = (kind, saved) => game.spawn({ model: CRATE, position: [0, 146, 0], gravity: true, kind, saved });
  const [kept, saved, removed] = await Promise.all([spawn('kept'), spawn('saved', true), spawn('removed', true)]);
  await edit(['sand', [8, 146, 8]]);
  await runTicks(6);
  const kinds = () => game.entities().map(({ kind }) => kind);
  expect(kinds()).toEqual(['kept', 'saved', 'removed', 'minecraft:falling_block']);
  const late = spawn('late', true);
  removed.remove();
  saved.set({ data: 'new' });
  // The host has taken these, and dies before it can say so.
  await new Promise(setImmediate);
  threads.host.kill();
  await Promise.all([late, flush()]);
  await settle();
  await runTicks(20);
  expect(kinds()).toEqual(['kept', 'saved', 'late']);
  expect([kept.position, saved.data]).toEqual([[0, GROUND, 0], 'new']);
  expect([await blockAt(8, GROUND, 8), await blockAt(8, GROUND + 1, 8)]).toEqual(['sand', 'air']);
});

test("the page's own player is told to the host when it changes, and again to a new host, and is never listed", async () => {
  const { game, store, client, threads, runTicks } = await open();
  const tell = vi.spyOn(client, 'tell');
  const reportsAfter = async (...yaws) => {
    for (const yaw of yaws) store.reportPlayer({ position: [0, GROUND, 0], velocity: [0, 0, 0], yaw, pitch: 0 });
    await runTicks(1);
    return tell.mock.calls.flatMap(([{ report }]) => report?.yaw ?? []);
  };
  expect(await reportsAfter(1, 1, 2)).toEqual([1, 2]);
  const crate = await game.spawn({ model: CRATE, position: [0, 150, 0], velocity: [20, 0, 0] });
  threads.host.kill();
  await client.ask('settle', null);
  expect(await reportsAfter(2)).toEqual([1, 2, 2]);
  expect([game.entities(), game.players(), crate.position]).toEqual([[crate], [], [1, 150, 0]]);
});

describe('a save', () => {
  const keysOf = (columns) => columns.entityRecords().map(({ key }) => key.replace(/[\da-f]{16}/, 'NAME'));

  test('brings back saved entities and no others, holds a model once, and keeps nothing of those that have gone', async () => {
    const { game, columns, runTicks } = await open();
    const robot = { model: ROBOT, kind: 'robot', saved: true, animation: 'spin', scale: 2, yaw: 30 };
    const first = await game.spawn({ ...robot, position: [15, 150, 0], velocity: [20, 0, 0], data: { a: ['é'] } });
    await game.spawn({ ...robot, model: structuredClone(ROBOT), position: [-900, 150, 0] });
    await game.spawn({ model: CRATE, position: [0, 150, 0] });
    await runTicks(2);
    expect([keysOf(columns).sort(), columns.keys()]).toEqual([['column -57 0', 'column 1 0', 'model NAME'], []]);

    const next = await open(columns);
    next.viewer.viewpoint.viewDistance = Infinity;
    const [again, far, ...others] = next.game.entities();
    expect([JSON.stringify(again), far.position, others]).toEqual([JSON.stringify(first), [-900, 150, 0], []]);
    expect(next.instances()[0]).toMatchObject({ animation: 'spin', model: { size: [0.5, 1.5] } });
    expect((await next.game.spawn({ model: CRATE, position: [0, 0, 0] })).id).toBeGreaterThan(far.id);
    again.remove();
    far.remove();
    await next.flush();
    expect(keysOf(columns)).toEqual([]);
  });

  test('gets a falling block in the same write as its cell, both when it leaves and when it lands', async () => {
    const { columns, edit, runTicks } = await open();
    await edit(['sand', [3, 143, 3]]);
    const store = vi.spyOn(columns, 'store');
    await runTicks(20);
    const writes = store.mock.calls.map((lists) => lists.map((list) => list.map(({ bytes }) => bytes.length > 0)));
    expect(writes.filter(([blocks]) => blocks.length > 0)).toEqual([
      [[false], [true]],
      [[true], [false]],
    ]);
  });

  test('whose model names a URL fetches nothing: its entity lives on undrawn, and that is reported', async () => {
    const { store, columns, flush } = await open();
    const entity = createEntity({ model: 'a', position: [0, 150, 0], saved: true });
    const definition = JSON.stringify({ ...ROBOT, texture: 'skin.png' });
    await store.spawn({ entity, model: blockModel(0), definition });
    await flush();
    const { game, instances, errors } = await open(columns);
    expect([game.entities().length, instances()]).toEqual([1, []]);
    expect(errors).toEqual([expect.stringContaining('must be a colour or a data: URL, not "skin.png"')]);
  });

  test('sets a damaged record aside, says so, and keeps the rest', async () => {
    const { game, columns, flush } = await open();
    for (const x of [0, 20]) await game.spawn({ model: CRATE, position: [x, 150, 0], saved: true });
    await flush();
    const [{ bytes }] = columns.entityRecords();
    bytes[30] ^= 1;
    const next = await open(columns);
    await next.game.spawn({ model: CRATE, position: [1, 150, 0], saved: true });
    await next.flush();
    expect(next.game.entities().map(({ position }) => position[0])).toEqual([20, 1]);
    expect(columns.damage).toEqual([expect.stringContaining('"column 0 0" is damaged')]);
    expect(columns.entityRecords().find(({ key }) => key.startsWith('damaged column 0 0')).bytes).toEqual(bytes);
  });
});

test('a head that a script turns stays turned when the simulation next tells of its entity', async () => {
  const { game, runTicks, instances } = await open();
  const robot = await game.spawn({ model: ROBOT, position: [4.5, 150, 4.5], gravity: true, pitch: 5 });
  robot.set({ headYaw: -40 });
  await runTicks(3);
  expect([robot, instances(10)[0]]).toMatchObject(Array(2).fill({ headYaw: -40, pitch: 5 }));
  expect(() => robot.set({ pitch: NaN })).toThrow('pitch');
});
