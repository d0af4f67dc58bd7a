import { describe, expect, it } from 'vitest';
import { cellIndex } from '../../../../core/coordinates';
import { hashText, Random } from '../../../../core/random';
import { Fluid } from '../../../../engine/blocks/definition';
import { FLUID } from '../../../../engine/blocks/state-tables';
import { AIR } from '../../../../engine/blocks/states';
import { blockAt } from '../../../../engine/world/paletted-blocks';
import { DEFAULT_CAVE_BIAS } from '../../../../engine/world/generator';
import { CAVE_CEILING, LAVA_CEILING } from '../../common/levels';
import { WATER_LEVEL } from '../levels';
import { NaturalWorld } from '../natural-world';
import { BLOCK } from '../../common/palette';
import { firstPlaces, outward } from '../../common/views/composition';
import { carveCeiling } from './roof';
import { CaveField } from '../../common/caves/cave-field';
import { DIAMOND_CEILING, oreAt } from '../../common/caves/ores';

const SIDE = 128;
const LAYER = SIDE * SIDE;
const HEIGHT = 144;
const STEPS = [-1, 1, -SIDE, SIDE, -LAYER, LAYER];
const ORES = [BLOCK.coal_ore, BLOCK.iron_ore, BLOCK.gold_ore, BLOCK.diamond_ore];

const isCarved = (state: number) => state === AIR || state === BLOCK.lava;

/** The blocks under and around a deep lake, at `(y * SIDE + z) * SIDE + x`. */
function quarry(caveBias: number, origin: number) {
  const world = new NaturalWorld('caves', caveBias);
  const [lake] = firstPlaces(
    outward(32, 4000),
    1,
    0,
    ({ x, z }) => world.terrain.heightAt(origin + x, origin + z) < 130,
  );
  const [west, north] = [origin + lake.x - SIDE / 2, origin + lake.z - SIDE / 2];
  const states = new Uint16Array(LAYER * HEIGHT);
  for (let top = 0; top < SIDE; top += 16) {
    for (let left = 0; left < SIDE; left += 16) {
      const { sections } = world.generate((west + left) >> 4, (north + top) >> 4);
      for (let cell = 0; cell < 256 * HEIGHT; cell++) {
        const [x, y, z] = [left + (cell & 15), cell >> 8, top + ((cell >> 4) & 15)];
        states[y * LAYER + z * SIDE + x] = blockAt(sections[y >> 4], cellIndex(x, y, z));
      }
    }
  }
  /** Counts the cells off the quarry's faces that match. */
  const count = (matches: (state: number, at: number, y: number) => boolean): number => {
    let total = 0;
    for (let y = 1; y < HEIGHT - 1; y++) {
      for (let z = 1; z < SIDE - 1; z++) {
        for (let at = y * LAYER + z * SIDE + 1, end = at + SIDE - 2; at < end; at++)
          if (matches(states[at], at, y)) total++;
      }
    }
    return total;
  };
  return { world, west, north, states, count };
}

function openShare(seed: number, bias: number): number {
  const field = new CaveField(seed, bias);
  const random = new Random(seed);
  const densities = Array.from({ length: 4000 }, () =>
    field.atBlock(random.integer(-5000, 5000), random.integer(1, CAVE_CEILING - 1), random.integer(-5000, 5000)),
  );
  return densities.filter((density) => density < 0).length / densities.length;
}

describe('the cave field', () => {
  it.each([1, 2, 3])('opens half the rock with no bias and a tenth to a quarter by default for seed %i', (seed) => {
    expect(Math.abs(openShare(seed, 0) - 0.5)).toBeLessThan(0.03);
    expect(openShare(seed, DEFAULT_CAVE_BIAS)).toBeGreaterThan(0.1);
    expect(openShare(seed, DEFAULT_CAVE_BIAS)).toBeLessThan(0.25);
    expect(openShare(seed, 1)).toBe(0);
  });
});

describe.each([
  [DEFAULT_CAVE_BIAS, 0],
  [0, -10_000_000],
])('caves with bias %d around %i', (caveBias, origin) => {
  const { world, west, north, states, count } = quarry(caveBias, origin);
  const { lava, stone } = BLOCK;

  it('are carved where the field is negative, under the ceiling', () => {
    const random = new Random(3);
    for (let sample = 0; sample < 4000; sample++) {
      const [x, y, z] = [random.integer(0, SIDE - 1), random.integer(1, CAVE_CEILING - 1), random.integer(0, SIDE - 1)];
      const spans = world.entrances.around(west + x, north + z)?.spans ?? [];
      if (spans.some((span) => span.x === west + x && span.z === north + z)) continue;
      const isUnderCeiling = y < carveCeiling(world.terrain.heightAt(west + x, north + z));
      const isOpen = isUnderCeiling && world.caves.atBlock(west + x, y, north + z) < 0;
      expect(isCarved(states[y * LAYER + z * SIDE + x])).toBe(isOpen);
    }
  });

  it('hold lava below y=25 and nowhere else, over bedrock', () => {
    expect(states.subarray(0, LAYER).every((state) => state === BLOCK.bedrock)).toBe(true);
    expect(count((state) => state === lava)).toBeGreaterThan(1000);
    expect(count((state, _, y) => state === (y < LAVA_CEILING ? AIR : lava))).toBe(0);
  });

  it('have ore only on their faces, and wherever the hash picks it there, across borders too', () => {
    const facesCave = (at: number) => STEPS.some((step) => isCarved(states[at + step]));
    const isOre = (state: number) => ORES.includes(state);
    expect(count((state, at) => state !== stone && isOre(state) && !facesCave(at))).toBe(0);
    for (const ore of ORES) expect(states.includes(ore)).toBe(true);

    const seed = hashText('ores', world.terrain.seed);
    const missed = count(
      (state, at, y) =>
        state === stone &&
        y < 100 &&
        facesCave(at) &&
        oreAt(seed, west + (at % SIDE), y, north + Math.floor((at % LAYER) / SIDE)) !== stone,
    );
    expect(missed).toBe(0);
  });

  it('form one network of tunnels with halls in it', () => {
    const reached = new Uint8Array(LAYER * CAVE_CEILING);
    let [largest, total] = [0, 0];
    for (let start = 0; start < reached.length; start++) {
      if (reached[start] || !isCarved(states[start])) continue;
      const queue = [start];
      reached[start] = 1;
      for (const at of queue) {
        for (const step of STEPS) {
          const wraps = Math.abs(step) < LAYER && ((at ^ (at + step)) & -(Math.abs(step) * SIDE)) !== 0;
          if (wraps || reached[at + step] !== 0 || !isCarved(states[at + step])) continue;
          reached[at + step] = 1;
          queue.push(at + step);
        }
      }
      largest = Math.max(largest, queue.length);
      total += queue.length;
    }
    expect(largest / total).toBeGreaterThan(0.6);

    const widths = [-9, -4, 4, 9].flatMap((step) => [step, step * SIDE]);
    const hallCells = count(
      (state, at) =>
        state === AIR &&
        at < reached.length &&
        states[at + 7 * LAYER] === AIR &&
        widths.every((step) => states[at + step] === AIR),
    );
    expect(hallCells).toBeGreaterThan(100);
    expect(hallCells / total).toBeLessThan(caveBias > 0 ? 0.1 : 0.3);
  });
});

it.each([DEFAULT_CAVE_BIAS, -1])('no water has air beside or under it with bias %d', (caveBias) => {
  const { states, count } = quarry(caveBias, 3200);
  const [fluids, { water }] = [FLUID, Fluid];
  expect(count((state) => fluids[state] === water)).toBeGreaterThan(1000);
  const leaks = count(
    (state, at, y) =>
      fluids[state] === water && STEPS.some((step) => states[at + step] === AIR && (step < LAYER || y < WATER_LEVEL)),
  );
  expect(leaks).toBe(0);
});

it('diamond is 0.24% of cave walls below y=22, and absent above', () => {
  const [lower, upper] = [1, DIAMOND_CEILING].map((bottom) => {
    let diamonds = 0;
    for (let at = 0; at < 500_000; at++) {
      if (oreAt(9, at % 500, bottom + (at % 21), Math.floor(at / 500)) === BLOCK.diamond_ore) diamonds++;
    }
    return diamonds / 500_000;
  });
  expect(lower).toBeGreaterThan(0.0022);
  expect(lower).toBeLessThan(0.0026);
  expect(upper).toBe(0);
});
