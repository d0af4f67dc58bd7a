import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseState } from '../blocks/states';
import { UNLOADED } from '../world/world';
import { bodyBounds, createBody, tickPlayer } from './player-motion';
import { loadBlockSets } from '../blocks/block-sets';

const IDLE = { forward: 0, right: 0, yaw: 0, jump: false, sneak: false, sprint: false };

/** `blockAt` names what is in a cell, or gives nothing for air. */
function worldOf(blockAt) {
  return { getBlock: (x, y, z) => (blockAt(x, y, z) === UNLOADED ? UNLOADED : parseState(blockAt(x, y, z) || 'air')) };
}
const floorOf = (name) => worldOf((x, y) => y < 0 && name);

function run(world, body, intent, ticks) {
  for (let tick = 0; tick < ticks; tick++) tickPlayer(world, body, { ...IDLE, ...intent });
  return body;
}
const standingOn = (world) => run(world, createBody([0.5, 0, 0.5]), {}, 2);

function blocksPerSecond(world, body, intent) {
  const [x, , z] = run(world, body, intent, 100).feet;
  run(world, body, intent, 20);
  return Math.hypot(body.feet[0] - x, body.feet[2] - z);
}

describe('the player', () => {
  const stone = floorOf('stone');

  test.each([
    ['walks', {}, 4.317],
    ['sprints', { sprint: true }, 5.612],
    ['sneaks', { sneak: true }, 1.295],
  ])('%s at its speed', (_, intent, speed) => {
    expect(blocksPerSecond(stone, standingOn(stone), { forward: 1, ...intent })).toBeCloseTo(speed, 2);
  });

  test('flies at 10.89 blocks a second, and holds its height', () => {
    const body = { ...createBody([0, 9, 0]), flying: true };
    expect(blocksPerSecond(stone, body, { forward: 1 })).toBeCloseTo(10.89, 2);
    expect(body.feet[1]).toBe(9);
  });

  test('goes south at yaw 0 and west at 90, and its right is west when it faces south', () => {
    const heading = (intent) =>
      run(stone, standingOn(stone), intent, 5).feet.map((value, axis) => Math.round(axis === 1 ? 0 : value - 0.5) + 0);
    expect([{ forward: 1 }, { forward: 1, yaw: 90 }, { right: 1 }].map(heading)).toEqual([
      [0, 0, 1],
      [-1, 0, 0],
      [-1, 0, 0],
    ]);
  });

  test('jumps 0.42 in the first tick, and 1.252 in all', () => {
    const body = run(stone, standingOn(stone), { jump: true }, 1);
    expect(body.feet[1]).toBeCloseTo(0.42, 6);
    const heights = Array.from({ length: 12 }, () => run(stone, body, {}, 1).feet[1]);
    expect(Math.max(...heights)).toBeCloseTo(1.252, 3);
    expect(body.onGround).toBe(true);
  });

  test('is 0.6 wide and 1.8 tall', () => {
    expect(bodyBounds(createBody([0, 0, 0]))).toEqual([-0.3, 0, -0.3, 0.3, 1.8, 0.3]);
  });

  test.each([
    ['snow[layers=5]', 0.5],
    ['snow[layers=6]', 0],
  ])('walking at %s ends at height %d', (name, height) => {
    const world = worldOf((x, y, z) => (y < 0 ? 'stone' : y === 0 && z >= 2 && name));
    expect(run(world, standingOn(world), { forward: 1 }, 20).feet[1]).toBeCloseTo(height, 6);
  });

  test('stops at an edge while sneaking, whichever way it goes, and otherwise falls', () => {
    const pillar = worldOf((x, y, z) => x === 0 && z === 0 && y < 0 && 'stone');
    for (let yaw = 0; yaw < 360; yaw += 15)
      expect(run(pillar, standingOn(pillar), { forward: 1, sneak: true, yaw }, 60).feet[1]).toBe(0);
    expect(run(pillar, standingOn(pillar), { forward: 1 }, 20).feet[1]).toBeLessThan(-1);
  });

  test('slides on ice', () => {
    const coast = (world) => {
      const body = run(world, standingOn(world), { forward: 1 }, 60);
      const start = body.feet[2];
      return run(world, body, {}, 60).feet[2] - start;
    };
    expect(coast(floorOf('ice'))).toBeGreaterThan(coast(stone) * 5);
  });

  test('is carried down a stream, and can swim up it, but still water holds it', () => {
    const channel = (fluidAt) => worldOf((x, y, z) => (y < 0 || z !== 0 ? 'stone' : y === 0 && fluidAt(x)));
    const stream = channel((x) => x >= 0 && x < 8 && `water[level=${x}]`);
    const after = (world, intent) => run(world, createBody([1.5, 0, 0.5]), intent, 20).feet;
    // 0.014 a tick against a drag of 0.8 tends to 1.4 blocks a second.
    expect(after(stream, {})).toEqual([expect.closeTo(2.62, 2), 0, 0.5]);
    expect(after(stream, { forward: 1, yaw: 90 })[0]).toBeLessThan(1.2);
    expect(
      after(
        channel(() => 'water'),
        {},
      ),
    ).toEqual([1.5, 0, 0.5]);
  });

  test('swims in water, and more slowly in lava', () => {
    const [water, lava] = ['water', 'lava'].map((name) =>
      blocksPerSecond(
        worldOf(() => name),
        createBody([0, 0, 0]),
        { forward: 1 },
      ),
    );
    expect(water).toBeCloseTo(1.96, 2);
    expect(lava).toBeLessThan(water / 2);
    expect(
      run(
        worldOf(() => 'water'),
        createBody([0, 0, 0]),
        { jump: true },
        20,
      ).feet[1],
    ).toBeGreaterThan(1);
  });

  test('climbs out of a lake', () => {
    const shore = worldOf((x, y, z) => y < 0 && (z >= 3 || y < -4 ? 'sand' : 'water'));
    const body = run(shore, createBody([0.5, -3, 0.5]), { forward: 1, jump: true }, 100);
    expect(body.feet[2]).toBeGreaterThan(5);
  });

  test('tunnels through no wall at any speed, however far out', () => {
    const speed = fc.double({ min: -60, max: 60, noNaN: true });
    fc.assert(
      fc.property(fc.constantFrom(0, 10_000_000), speed, fc.integer({ min: 0, max: 2 }), (origin, along, axis) => {
        const cage = worldOf(
          (x, y, z) => Math.max(Math.abs(x - origin), Math.abs(y), Math.abs(z + origin)) === 3 && 'glass',
        );
        const body = createBody([origin, 0, -origin]);
        body.velocity = [1.1, 1.3, -1.7].with(axis, along);
        const { feet } = run(cage, body, {}, 3);
        expect(Math.max(Math.abs(feet[0] - origin), Math.abs(feet[1]), Math.abs(feet[2] + origin))).toBeLessThan(3);
      }),
      { seed: 4, numRuns: 60 },
    );
  });

  test('neither falls through what has not loaded nor walks into it', () => {
    expect(
      run(
        worldOf(() => UNLOADED),
        createBody([0, 5, 0]),
        {},
        20,
      ).feet,
    ).toEqual([0, 5, 0]);
    const edge = worldOf((x, y, z) => (z >= 2 ? UNLOADED : y < 0 && 'stone'));
    expect(run(edge, standingOn(edge), { forward: 1 }, 20).feet[2]).toBeCloseTo(1.7, 6);
  });
});

describe('among shaped blocks', () => {
  test('the player cannot jump a fence, and stands on one half a block up', () => {
    const fenced = worldOf((x, y, z) => (y < 0 ? 'stone' : y === 0 && z === 2 && 'oak_fence[east=true,west=true]'));
    expect(run(fenced, standingOn(fenced), { forward: 1, jump: true }, 60).feet[2]).toBeCloseTo(2.075);
    expect(run(fenced, createBody([0.5, 3, 2.5]), {}, 30).feet[1]).toBeCloseTo(1.5);
  });

  test('the player walks up stairs without jumping', () => {
    const flight = worldOf((x, y, z) => (y === z - 2 && y >= 0 ? 'oak_stairs[facing=south]' : y < 0 && 'stone'));
    expect(run(flight, standingOn(flight), { forward: 1 }, 40).feet[1]).toBeGreaterThan(4);
  });

  test('the player climbs a ladder at 2.35 blocks a second, holds on by sneaking, and slides down at 3', () => {
    const shaft = worldOf((x, y, z) => (y < 0 || z === 1 ? 'stone' : z === 0 && 'ladder[facing=north]'));
    const body = run(shaft, standingOn(shaft), { forward: 1 }, 60);
    const rise = (intent) => {
      const from = run(shaft, body, intent, 6).feet[1];
      return run(shaft, body, intent, 20).feet[1] - from;
    };
    expect(rise({ forward: 1 })).toBeCloseTo(2.35, 2);
    expect(rise({ jump: true })).toBeCloseTo(2.35, 2);
    expect(rise({ sneak: true })).toBe(0);
    expect(rise({})).toBeCloseTo(-3);
  });

  test.each(['vine[south=true]', 'twisting_vines_plant', 'cave_vines'])('the player climbs %s', async (vine) => {
    await loadBlockSets();
    const shaft = worldOf((x, y) => (y < 0 ? 'stone' : vine));
    expect(run(shaft, standingOn(shaft), { jump: true }, 60).feet[1]).toBeGreaterThan(6);
  });

  test('the player climbs through scaffolding, stands on it, and sneaks back down', async () => {
    await loadBlockSets();
    const tower = worldOf((x, y) => (y < 0 ? 'stone' : y < 4 && 'scaffolding'));
    const body = run(tower, standingOn(tower), { jump: true }, 60);
    expect(run(tower, body, {}, 30).feet[1]).toBeCloseTo(4);
    expect(run(tower, body, { sneak: true }, 40).feet[1]).toBeCloseTo(0);
  });
});
