import fc from 'fast-check';
import { expect, test } from 'vitest';
import { worldWith } from '../../../test/support/worlds';
import { Fluid } from '../blocks/definition';
import { boundsAround, isObstructed } from '../physics/collision';
import { createEntity } from './entity';
import { EntityWorld } from './entity-world';
import { moveEntities } from './motion';

const FLOOR = ['stone', [-16, 0, -16], [31, 0, 31]];

/** One body in a world of these boxes. */
function body(boxes, given, world = worldWith(boxes)) {
  const entities = new EntityWorld();
  const entity = entities.add(createEntity({ model: '', size: [0.6, 0.9], gravity: true, collides: true, ...given }));
  const run = (ticks, each = undefined, isLoaded = true) => {
    for (let tick = 0; tick < ticks; tick++) {
      each?.(entity);
      moveEntities(entities, world, () => isLoaded);
    }
    return entity;
  };
  return { entity, entities, run };
}
const walk = (entity) => (entity.velocity[0] = 3);

test('a body falls, comes to rest exactly on the ground, and then changes no more', () => {
  const { run } = body([FLOOR], { position: [0.5, 20.3, 0.5] });
  expect(run(3).position[1]).toBeCloseTo(20.3 - 0.0784 - 0.155232, 6);
  const { revision } = run(40);
  expect(run(40)).toMatchObject({ position: [0.5, 1, 0.5], velocity: [0, 0, 0], onGround: true, revision });
});

test('it falls again when the ground is taken away', () => {
  const world = worldWith([FLOOR, ['stone', [0, 5, 0]]]);
  const { run } = body([], { position: [0.5, 6, 0.5] }, world);
  expect(run(5).onGround).toBe(true);
  world.setBlock(0, 5, 0, 0);
  expect(run(30).position[1]).toBe(1);
});

test('it walks up a slab and a stair, and is stopped by a whole block and by a fence', () => {
  const past = (name) => body([FLOOR, [name, [2, 1, 0]]], { position: [0.5, 1, 0.5] }).run(40, walk).position[0];
  expect(['oak_slab', 'oak_stairs[facing=east]'].map((name) => past(name) > 4)).toEqual([true, true]);
  expect([past('stone'), past('oak_fence')]).toEqual([1.7, 2.075]);
});

test('with a jump speed it hops onto a block, or over a fence, and only when one is in its way', () => {
  const after = (name, jumpSpeed) =>
    body([FLOOR, [name, [2, 1, 0]]], { position: [0.5, 1, 0.5], jumpSpeed }).run(60, walk).position;
  expect([after('stone', 8.4), after('oak_fence', 10)].map(([x, y]) => [x > 4, y])).toEqual(Array(2).fill([true, 1]));
  expect(after('oak_fence', 8.4)[0]).toBe(2.075);
});

test("the player's jump speed clears one block", () => {
  const { run } = body([FLOOR], { position: [0.5, 1, 0.5], velocity: [0, 8.4, 0] });
  expect(Math.max(...Array.from({ length: 12 }, () => run(1).position[1]))).toBeCloseTo(2.252, 2);
});

test('it slides to a halt, and much further on ice', () => {
  const slide = (name) =>
    body([[name, ...FLOOR.slice(1)]], { position: [0, 1, 0], velocity: [10, 0, 0], onGround: true }).run(100);
  expect(slide('stone')).toMatchObject({ position: [expect.closeTo(1.1, 1), 1, 0], velocity: [0, 0, 0] });
  expect(slide('ice').position[0]).toBeGreaterThan(4);
});

test('without gravity it keeps its speed, and passes through blocks unless it collides', () => {
  const fly = (collides) =>
    body([['stone', [5, 3, 0]]], { position: [0, 3, 0.5], velocity: [10, 0, 0], gravity: false, collides }).run(20);
  expect(fly(false)).toMatchObject({ position: [10, 3, 0.5], velocity: [10, 0, 0] });
  expect(fly(true)).toMatchObject({ position: [4.7, 3, 0.5], velocity: [0, 0, 0] });
});

test('in water it sinks slowly or floats half under, and a current carries it', () => {
  const pool = [FLOOR, ['water', [-3, 1, -3], [3, 8, 3]]];
  const sinking = body(pool, { position: [0.5, 7, 0.5] }).run(40);
  expect([sinking.fluid, sinking.velocity[1]]).toEqual([Fluid.water, expect.closeTo(-0.5, 2)]);
  const floating = body(pool, { position: [0.5, 2, 0.5], floats: true });
  const { position, revision } = floating.run(300);
  expect(position[1]).toBeCloseTo(8 + 8 / 9 - 0.45, 1);
  expect(floating.run(20).revision).toBe(revision);
  const stream = [0, 1, 2, 3, 4].map((x) => [`water[level=${x}]`, [x, 1, 0]]);
  expect(body([FLOOR, ...stream], { position: [1.5, 1, 0.5] }).run(40).position[0]).toBeGreaterThan(2.5);
});

test('it waits where the world is not loaded, and is removed once it is deep in the void', () => {
  const { run, entities } = body([], { position: [0.5, 9, 0.5], velocity: [1, 0, 0] });
  expect(run(50, undefined, false)).toMatchObject({ position: [0.5, 9, 0.5], velocity: [1, 0, 0] });
  expect([run(30).position[1] < 0, entities.byId.size]).toEqual([true, 1]);
  run(40);
  expect(entities.byId.size).toBe(0);
});

test('no speed or size takes a body into a block or out of a closed room', () => {
  const world = worldWith([
    ['stone', [-6, 0, -6], [6, 12, 6]],
    ['air', [-5, 1, -5], [5, 11, 5]],
    ['oak_slab', [2, 1, -5], [3, 1, 5]],
    ['oak_fence', [-3, 1, -5], [-3, 1, 5]],
  ]);
  const speed = fc.double({ min: -1000, max: 1000, noNaN: true });
  const length = fc.double({ min: 0, max: 3, noNaN: true });
  fc.assert(
    fc.property(fc.tuple(speed, speed, speed), fc.tuple(length, length), (velocity, size) => {
      const { position, onGround } = body([], { position: [0, 5, 0], velocity, size }, world).run(60);
      expect([onGround, position.every((at) => Math.abs(at) <= 6)]).toEqual([true, true]);
      expect(isObstructed(world, boundsAround(position, ...size))).toBe(false);
    }),
    { seed: 12, numRuns: 60 },
  );
});
