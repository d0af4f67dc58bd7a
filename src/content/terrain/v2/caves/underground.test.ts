import { describe, expect, it } from 'vitest';
import { Quarry } from '../../../../../test/support/quarry';
import { FLUID } from '../../../../engine/blocks/state-tables';
import { AIR } from '../../../../engine/blocks/states';
import { DEFAULT_CAVE_BIAS } from '../../../../engine/world/generator';
import { isNearAny } from '../../common/caves/tunnel';
import { LAVA_CEILING } from '../../common/levels';
import { BLOCK } from '../../common/palette';
import { loadParts } from '../../common/part';
import { firstPlaces, outward } from '../../common/views/composition';
import { NaturalWorld } from '../natural-world';
import { HALL_KINDS, REGION_BLOCKS } from './halls';
import { solidTop } from './roof';

await loadParts();

function hallsOf(world: NaturalWorld, radius = 1000) {
  return [...outward(REGION_BLOCKS, radius)].flatMap(({ x, z }) => world.underground.hallAround(x, z) ?? []);
}

describe.each([
  ['lush_cave', 'moss', DEFAULT_CAVE_BIAS, ['cave_vines', 'spore_blossom', 'big_dripleaf', 'azalea', 'clay']],
  ['dripstone_cave', 'drips', 0, ['pointed_dripstone', 'dripstone_block', 'shroomlight']],
  ['crystal_cave', 'gems', DEFAULT_CAVE_BIAS, ['amethyst_cluster', 'calcite', 'pearlescent_froglight']],
])('a %s of seed %s with bias %d', (kind, seed, bias, expected) => {
  const world = new NaturalWorld(seed, bias);
  const hall = hallsOf(world).find((other) => other.kind === kind && other.route.length > 0);
  const quarry = new Quarry(world, hall, 66);

  it('has its own blocks, a lake and ore, and nothing that would flow, fall or break', () => {
    const { restless, names } = quarry.inspect();
    expect(restless.slice(0, 5)).toEqual([]);
    expect([...names]).toEqual(expect.arrayContaining([...expected, 'water', 'coal_ore', 'iron_ore']));
  });

  it('gives the same blocks in a range of sections, and in another order', () => {
    const other = new NaturalWorld(seed, bias);
    for (const [x, , z] of [hall.route.at(-6), hall.landing, [hall.x, 0, hall.z], [hall.x + 90, 0, hall.z + 90]]) {
      const whole = world.generate(x >> 4, z >> 4).sections;
      for (let minSection = 9; minSection > 0; minSection--) {
        const { sections } = other.generate(x >> 4, z >> 4, { minSection, sectionCount: 1 });
        expect(sections[minSection].blocks).toEqual(whole[minSection].blocks);
      }
    }
  });
});

describe('halls', () => {
  const world = new NaturalWorld('entrances', DEFAULT_CAVE_BIAS);
  const halls = hallsOf(world);
  const entered = halls.filter(({ route }) => route.length > 0);

  it('are common, and most have an entrance', () => {
    for (const kind of HALL_KINDS) expect(halls.filter((hall) => hall.kind === kind).length).toBeGreaterThan(10);
    expect(entered.length / halls.length).toBeGreaterThan(0.5);
  });

  it('can be walked to from the open air, and left again', () => {
    for (const { route, landing } of entered.slice(0, 4)) {
      const [x, y, z] = route.at(-1);
      const quarry = new Quarry(world, { x: (x + landing[0]) >> 1, z: (z + landing[2]) >> 1 }, -1);
      for (const step of route) {
        for (const [east, south] of [
          [-4, -4],
          [4, -4],
          [-4, 4],
          [4, 4],
        ]) {
          const [columnX, columnZ] = [(step[0] + east) >> 4, (step[2] + south) >> 4];
          if (!quarry.column(columnX, columnZ)) quarry.add(world.generate(columnX, columnZ));
        }
      }
      expect(y).toBeGreaterThan(world.terrain.heightAt(x, z));
      expect(quarry.canStand(...landing)).toBe(true);
      const reached = quarry.walk(landing, (cellX, _, cellZ) => isNearAny(route, cellX, cellZ, 3));
      expect(reached.has([x, y, z].join()), landing.join()).toBe(true);
    }
  });

  it('are found as landmarks, at their landings', () => {
    for (const { kind, landing } of halls.slice(0, 20)) {
      const found = [...world.landmarks[kind](landing[0], landing[2], 0)];
      expect(found.map(({ position }) => position)).toEqual([landing]);
    }
  });

  it('are gone at a bias that closes the other caves', () => {
    expect(hallsOf(new NaturalWorld('entrances', 1))).toEqual([]);
  });
});

it.each([0, -1])('caves with bias %d hold lava below y=25, and breach no water above them', (bias) => {
  const world = new NaturalWorld('shores', bias);
  const { terrain } = world;
  const isWet = (x, z) => terrain.heightAt(x, z) < terrain.waterAt(x, z);
  const shores = firstPlaces(outward(24, 4000), 3, 400, ({ x, z }) => isWet(x, z) && !isWet(x + 12, z));
  expect(shores).toHaveLength(3);
  for (const shore of shores) {
    const quarry = new Quarry(world, shore, 20);
    let [lava, faults] = [0, 0];
    for (let z = shore.z - 20; z <= shore.z + 20; z++) {
      for (let x = shore.x - 20; x <= shore.x + 20; x++) {
        for (let y = solidTop(terrain.siteAt(x, z)); y > 0; y--) {
          const state = quarry.getBlock(x, y, z);
          if (state === BLOCK.lava) lava++;
          if (state === (y < LAVA_CEILING ? AIR : BLOCK.lava)) faults++;
          if (state !== AIR) continue;
          for (const [east, up, south] of [
            [1, 0, 0],
            [-1, 0, 0],
            [0, 0, 1],
            [0, 0, -1],
            [0, 1, 0],
          ]) {
            const cell = [x + east, y + up, z + south];
            if (FLUID[quarry.getBlock(...cell)] && cell[1] > solidTop(terrain.siteAt(cell[0], cell[2]))) faults++;
          }
        }
      }
    }
    expect(lava).toBeGreaterThan(1000);
    expect(faults).toBe(0);
  }
});
