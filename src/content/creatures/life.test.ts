import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { distanceAcross } from '../../core/coordinates';
import { turnBetween } from '../../core/math';
import { meadow, openCreatures } from '../../../test/support/creature-world';
import { worldWith } from '../../../test/support/worlds';
import { loadGenerator } from '../terrain/load-generator';
import { yawToward } from './behaviour/body';
import { CREATURE_IDS, SPECIES } from './species';

const WALKERS = CREATURE_IDS.filter((id) => SPECIES[id].moves !== 'swims');

/** Round the square between two corners. */
const ring = (name, [x0, z0], [x1, z1], y = 5) => [
  [name, [x0, y, z0], [x1, y, z0]],
  [name, [x0, y, z1], [x1, y, z1]],
  [name, [x0, y, z0], [x0, y, z1]],
  [name, [x1, y, z0], [x1, y, z1]],
];
const isWithin = ({ position: [x, , z] }, [x0, z0], [x1, z1]) => x > x0 && x < x1 && z > z0 && z < z1;
const placeAll = ({ life }, ids, position) => Promise.all(ids.map((id) => life.place(id, position, 0)));
const poses = (world) =>
  world.creatures().map(({ kind, position, yaw, animation, model }) => [kind, position, yaw, animation, model]);

// What is placed is seeded by the clock.
beforeEach(() => {
  const now = vi.spyOn(Date, 'now').mockReturnValue(1);
  onTestFinished(() => now.mockRestore());
});

describe('getting about', () => {
  test('none leaves a pen, even from a block beside its fence or when led, until its gate is opened', async () => {
    const pen = [...ring('oak_fence', [0, 0], [8, 8]), ['oak_fence_gate', [4, 5, 8]], ['stone', [1, 5, 1], [1, 5, 7]]];
    const world = openCreatures({ world: meadow(...pen) });
    const placed = await placeAll(world, WALKERS, [4.5, 5, 4.5]);
    world.standAt([4.5, 5, 14]);
    const strays = new Set();
    const watch = () => world.creatures().forEach((it) => isWithin(it, [1, 1], [8, 8]) || strays.add(it.kind));
    await world.run(120, watch);
    await Promise.all(placed.map((creature) => world.life.lead(creature, 'Ann')));
    await world.run(20, watch);
    expect([...strays]).toEqual([]);
    world.edit(['oak_fence_gate[open=true]', [4, 5, 8]]);
    await world.run(20);
    expect(world.creatures().filter(({ position }) => position[2] < 9)).toEqual([]);
  });

  test('they wander and climb single blocks, and keep off drops, lava and deep water', async () => {
    const table = [
      ['grass_block', [0, 5, 0], [11, 6, 11]],
      ['lava', [2, 6, 2], [3, 6, 3]],
      ['water', [7, 5, 2], [9, 6, 4]],
      ['grass_block', [0, 7, 9], [11, 7, 11]],
    ];
    const world = openCreatures({ world: meadow(...table) });
    await placeAll(world, ['sheep', 'horse', 'rabbit', 'fox', 'villager'], [5.5, 7, 6.5]);
    const heights = [];
    const cells = new Set();
    await world.run(180, () => {
      for (const { position } of world.creatures()) {
        heights.push(position[1]);
        cells.add(`${Math.floor(position[0])} ${Math.floor(position[2])}`);
      }
    });
    expect([heights.every((y) => y >= 7 && y < 8.3), heights.includes(8)]).toEqual([true, true]);
    expect(cells.size).toBeGreaterThan(60);
  });

  test('they turn and speed up smoothly, and stand still for most of the time', async () => {
    const world = openCreatures({ world: meadow() });
    await placeAll(world, ['cow', 'cow', 'cow', 'cow'], [0.5, 5, 0.5]);
    await world.run(15);
    let last = poses(world);
    const [turns, steps, animations] = [[], [], new Set()];
    await world.run(120, () => {
      const now = poses(world);
      now.forEach(([, position, yaw, animation], index) => {
        turns.push(Math.abs(yaw - last[index][2]));
        steps.push(distanceAcross(position, last[index][1]));
        animations.add(animation);
      });
      last = now;
    });
    expect([Math.max(...turns) < 10, Math.max(...steps) < 0.06]).toEqual([true, true]);
    expect(steps.filter(Boolean).length / steps.length).toBeLessThan(0.45);
    expect([...animations]).toEqual(expect.arrayContaining(['idle', 'walk', 'graze']));
    const [first, ...rest] = world.creatures();
    expect(Math.max(...rest.map(({ position }) => distanceAcross(position, first.position)))).toBeLessThan(13);
  });

  test('they step round each other, even in a narrow pen, and those that are put in one place part', async () => {
    const world = openCreatures({ world: meadow(...ring('oak_fence', [0, 0], [7, 5])) });
    const cows = await placeAll(world, Array(5).fill('cow'), [3.5, 5, 2.5]);
    await world.run(2);
    let [least, walked, last] = [Infinity, 0, poses(world)];
    await world.run(120, () => {
      const now = poses(world);
      now.forEach(([, position], index) => {
        walked += distanceAcross(position, last[index][1]);
        for (const [, other] of now.slice(0, index)) least = Math.min(least, distanceAcross(position, other));
      });
      last = now;
    });
    expect(least / cows[0].animal.build.width).toBeGreaterThan(0.7);
    expect(walked).toBeGreaterThan(30);
    expect(world.creatures().every((it) => isWithin(it, [1, 1], [7, 5]))).toBe(true);
  });

  test('one falls when the ground is dug away, and steps aside from a block that is put on it', async () => {
    const world = openCreatures({ world: meadow() });
    world.clock.time = '00:00';
    const [buried, undermined] = await Promise.all([0.5, 20.5].map((x) => world.life.place('pig', [x, 5, 0.5], 0)));
    world.edit(['stone', [0, 5, 0], [0, 6, 0]], ['air', [19, 2, -1], [21, 4, 1]]);
    await world.run(1.5);
    expect([buried.entity.position[1], undermined.entity.position[1]]).toEqual([5, 2]);
    expect(isWithin(buried.entity, [0, 0], [1, 1])).toBe(false);
  });

  test('fish stay in the water and keep together, a stranded one flops back, and a cow swims ashore', async () => {
    const world = openCreatures({ world: meadow(['water', [0, 1, 0], [15, 4, 15]], ['stone', [6, 1, 0], [6, 2, 15]]) });
    const school = await placeAll(world, Array(5).fill('cod'), [3.5, 2, 3.5]);
    const [stranded] = await placeAll(world, ['salmon'], [18.5, 5, 8.5]);
    const [cow] = await placeAll(world, ['cow'], [10.5, 2, 10.5]);
    await world.run(0.5);
    expect([stranded.entity.animation, cow.entity.animation]).toEqual(['flop', 'swim']);
    const [gaps, dry] = [[], []];
    await world.run(90, () => {
      for (const { entity } of school) {
        const [x, y, z] = entity.position;
        if (world.world.getBlock(...[x, y + 0.05, z].map(Math.floor)) !== world.world.getBlock(0, 4, 0))
          dry.push([x, y, z]);
        gaps.push(distanceAcross(entity.position, school[0].entity.position));
      }
    });
    expect(dry).toEqual([]);
    expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toBeLessThan(3);
    expect([stranded.entity.position[1] < 4.6, cow.entity.position[1]]).toEqual([true, 5]);
  });

  test('a villager keeps to a path', async () => {
    const world = openCreatures({
      world: meadow(['gravel', [-20, 4, 0], [20, 4, 1]], ['gravel', [0, 4, -20], [1, 4, 20]]),
    });
    const [{ entity }] = await placeAll(world, ['villager'], [0.5, 5, 0.5]);
    const places = [];
    await world.run(240, () => places.push(entity.position));
    expect(
      places.filter(([x, , z]) => Math.abs(x - 1) < 1.1 || Math.abs(z - 1) < 1.1).length / places.length,
    ).toBeGreaterThan(0.85);
    expect(Math.max(...places.map((place) => distanceAcross(place, places[0])))).toBeGreaterThan(8);
  });

  test('by night they mostly rest', async () => {
    const world = openCreatures({ world: meadow() });
    world.clock.time = '23:00';
    await placeAll(world, Array(6).fill('sheep'), [0.5, 5, 0.5]);
    await world.run(60);
    const seen = [];
    await world.run(60, () => seen.push(...world.creatures().map(({ animation }) => animation)));
    expect(seen.filter((name) => name === 'rest').length / seen.length).toBeGreaterThan(0.7);
  });
});

describe('players', () => {
  test('one looks at the nearest of two players', async () => {
    const world = openCreatures({ world: meadow(...ring('oak_fence', [-1, -1], [1, 1])) });
    const [{ entity }] = await placeAll(world, ['cow'], [0.5, 5, 0.5]);
    world.watchers.push({ name: 'Ben' });
    world.standAt([-5, 5, 0.5]);
    world.standAt([3, 5, 2], world.watchers[1]);
    let ticks = 0;
    await world.run(30, () => {
      ticks += Number(
        Math.abs(turnBetween(entity.yaw + entity.headYaw, yawToward(entity.position, 3, 2))) < 3 && entity.pitch < 0,
      );
    });
    expect(ticks).toBeGreaterThan(60);
  });

  test('a led one follows round a wall and over water, and its lead goes when it slips', async () => {
    const world = openCreatures({
      world: meadow(['stone', [4, 5, -2], [4, 6, 3]], ['water', [10, 2, -32], [14, 4, 47]]),
    });
    const [pig] = await placeAll(world, ['pig'], [0.5, 5, 0.5]);
    const slipped = vi.fn();
    world.life.events.on('slipped', slipped);
    world.standAt([2, 5, 0]);
    await world.life.lead(pig, 'Ann');
    await world.run(8, (tick) => world.standAt([2 + tick * 0.15, 5, 0]));
    await world.run(3);
    expect(distanceAcross(pig.entity.position, [26, 5, 0])).toBeLessThan(4);
    const links = world.game.entities().filter(({ kind }) => kind === 'sunhewn:lead');
    expect([
      distanceAcross(links[0].position, [26, 5, 0]) < 1,
      distanceAcross(links.at(-1).position, pig.entity.position) < 1,
    ]).toEqual([true, true]);
    world.standAt([26, 5, 30]);
    await world.run(0.1);
    expect([slipped.mock.calls.length, world.game.entities()]).toEqual([1, [pig.entity]]);
  });

  test('none is placed in lava', async () => {
    const world = openCreatures({ world: meadow(['lava', [0, 4, 0]]) });
    await expect(world.life.place('pig', [0.5, 4, 0.5], 0)).rejects.toThrow('lava');
  });
});

describe('wild ones', () => {
  async function visit(options = {}) {
    const world = openCreatures({ world: meadow(), seed: 'test', ...options });
    await world.life.settle();
    return world;
  }

  test('cost the save nothing, come back as they were, and go when they are turned off', async () => {
    const world = await visit();
    const first = poses(world);
    expect(first.length).toBeGreaterThan(2);
    await world.run(30);
    expect(world.save()).toEqual({ data: {}, entities: [] });
    world.settings.creatures = false;
    await world.run(1.5);
    expect(world.creatures()).toEqual([]);
    world.settings.creatures = true;
    await world.life.settle();
    expect(poses(world)).toEqual(first);
  });

  test.each(['findSpawn', 'findLandmarks'])('come after all when %s has failed for a while', async (name) => {
    const world = openCreatures({ world: meadow(), seed: 'test' });
    const works = world.game[name];
    world.game[name] = () => Promise.reject(new Error('offline'));
    let failures = 0;
    for (let tick = 0; tick < 200; tick++) await world.run(0.05).catch(() => failures++);
    expect(failures).toBe(3);
    world.game[name] = works;
    await world.run(12);
    expect(world.creatures().length).toBe((await visit()).creatures().length);
  });

  test('are shared evenly among many watchers who are far apart, within a limit', async () => {
    const world = openCreatures({ world: meadow(), seed: 'test', limits: { wild: 24, awake: 30 }, viewDistance: 4 });
    // The same grass everywhere.
    const floors = await world.game.getFloors(0, 0);
    world.game.getFloors = async () => floors;
    const places = Array.from({ length: 12 }, (_, index) => [index * 1000, 7, 0]);
    world.watchers.splice(0, 1, ...places.map((camera) => ({ name: String(camera), camera, body: null })));
    await world.run(25);
    const counts = places.map((place) => world.creatures().filter((it) => distanceAcross(it.position, place) < 200));
    expect(counts.map(({ length }) => length)).toEqual(places.map(() => 2));
  });

  test('grow into view', async () => {
    const world = openCreatures({ world: meadow(), seed: 'test' });
    const scales = [];
    await world.run(2, () =>
      scales.push(
        ...world
          .creatures()
          .slice(0, 1)
          .map(({ scale }) => scale),
      ),
    );
    expect([scales[0] < 0.1, scales.at(-1) > 0.5]).toEqual([true, true]);
  });

  test('one that was led is saved, and neither it nor one that was removed comes back wild', async () => {
    const world = await visit();
    const [led, removed, taken] = world.creatures();
    const count = world.creatures().length;
    world.standAt(led.position);
    await world.life.lead(world.life.creatureOf(led), 'Ann');
    world.life.remove(world.life.creatureOf(removed));
    taken.remove();
    await world.run(1);
    expect(world.save().entities.map(({ kind }) => kind)).toEqual([led.kind]);
    const next = await visit({ save: world.save() });
    expect([world.creatures().length, next.creatures().length]).toEqual([count - 2, count - 2]);
    // As after a crash between the two writes.
    expect((await visit({ save: { ...world.save(), data: {} } })).creatures().length).toBe(count);
  });

  test.each([0, 5])('none is lost, and no lead is left, when there is room for only %i more entities', async (room) => {
    const world = await visit();
    const { game, life } = world;
    const [count, { spawn }] = [game.entities().length, game];
    game.spawn = (options) => (room-- > 0 ? spawn(options) : Promise.reject(new Error('full')));
    const [first] = world.creatures();
    world.standAt(first.position);
    await expect(life.lead(life.creatureOf(first), 'Ann')).rejects.toThrow('full');
    await life.settle();
    expect([game.entities().length, life.ledBy('Ann')]).toEqual([count, []]);
    expect((await visit({ save: world.save() })).creatures().length).toBe(count);
  });

  test('are kept once a fence is closed round them, and not before', async () => {
    const world = await visit();
    const pen = [
      [-25, 3],
      [25, 40],
    ];
    const inside = () => world.creatures().filter((it) => isWithin(it, ...pen));
    world.edit(...ring('oak_fence', ...pen), ['oak_fence_gate[open=true,facing=east]', [25, 5, 20]]);
    await world.run(4);
    expect(world.save().entities).toEqual([]);
    world.edit(['oak_fence_gate[facing=east]', [25, 5, 20]]);
    await world.run(4);
    expect(inside().length).toBeGreaterThan(2);
    expect(inside().every(({ saved }) => saved)).toBe(true);
    const next = await visit({ world: world.world, save: world.save() });
    expect(next.creatures().length).toBe(world.creatures().length);
  });

  test("a village's livestock stay wild when a block is changed beside their pen", async () => {
    const pen = [
      [2, 2],
      [12, 12],
    ];
    const world = openCreatures({
      world: worldWith([['grass_block', [-64, 4, -64], [79, 4, 79]], ...ring('oak_fence', ...pen)], {
        radius: 4,
        range: { minSection: 0, sectionCount: 1 },
      }),
      seed: 'test',
    });
    world.game.findLandmarks = async () => [{ kind: 'village', position: [0, 5, 0], radius: 30, top: [0, 20, 0] }];
    await world.life.settle();
    expect(world.creatures().filter((it) => isWithin(it, ...pen)).length).toBeGreaterThan(2);
    world.edit(['stone', [14, 5, 14]]);
    await world.run(4);
    expect(world.save().entities).toEqual([]);
  });

  test('a fox runs from a player who runs, and lets one creep up', async () => {
    const closest = async (speed) => {
      const world = openCreatures({ world: meadow() });
      const [fox] = await placeAll(world, ['fox'], [0.5, 5, 0.5]);
      fox.animal.isTame = false;
      let [feet, gap] = [[-14, 5, 0.5], Infinity];
      world.clock.time = '12:00';
      await world.run(30, () => {
        if (fox.entity.animation !== 'run' && gap === Infinity) {
          const left = distanceAcross(feet, fox.entity.position);
          world.standAt((feet = feet.map((at, axis) => at + ((fox.entity.position[axis] - at) / left) * speed * 0.05)));
        } else if (gap === Infinity) gap = distanceAcross(feet, fox.entity.position);
      });
      return gap;
    };
    expect([(await closest(4.3)) > 7, (await closest(1.3)) < 2]).toEqual([true, true]);
  });

  test.each([1, 2].flatMap((generator) => ['sunhewn', 'a'].map((seed) => ({ generator, seed }))))(
    'a herd stands ahead of the spawn of $seed, by generator $generator',
    async (options) => {
      const generator = await loadGenerator({ ...options, caveBias: 0.13, terrain: 'natural' });
      const world = openCreatures({ generator, seed: options.seed, viewDistance: 1 });
      const { position: eye, yaw } = await world.game.findSpawn();
      world.watchers[0].camera = eye;
      await world.life.settle();
      const ahead = world
        .creatures()
        .filter(({ position }) => distanceAcross(position, eye) < 31)
        .filter(({ position }) => Math.abs(turnBetween(yaw, yawToward(eye, position[0], position[2]))) < 35);
      expect(ahead.length).toBeGreaterThan(1);
    },
  );
});
