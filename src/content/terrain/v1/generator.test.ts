import { describe, expect, it } from 'vitest';
import { InputError } from '../../../core/input-error';
import { Random } from '../../../core/random';
import { Fluid } from '../../../engine/blocks/definition';
import { FLUID, IS_OPAQUE } from '../../../engine/blocks/state-tables';
import { AIR, STATES } from '../../../engine/blocks/states';
import { World } from '../../../engine/world/world';
import { LAND_BIOMES } from '../common/biome-names';
import { createFlatGenerator } from '../flat-generator';
import { createGenerator } from './generator';
import { DEFAULT_CAVE_BIAS } from '../../../engine/world/generator';
import { WATER_LEVEL } from './levels';
import { NaturalWorld } from './natural-world';
import { BLOCK, SNOW_LAYERS, SNOWY_GRASS } from '../common/palette';
import { NaturalTerrain } from './terrain';
import { SiteGrid } from '../common/site-grid';
import { TintField } from '../common/tints';
import { firstPlaces, outward } from '../common/views/composition';
import { Scout } from '../common/views/scout';

const natural = (seed: string) => createGenerator({ seed, caveBias: DEFAULT_CAVE_BIAS });

describe('a natural world', () => {
  it.each([0, 625_000, -1_874_000])('is a pure function of seed and position around column %i', (origin) => {
    const places = Array.from({ length: 9 }, (_, at) => [origin + (at % 3), origin - Math.floor(at / 3)] as const);
    const [forward, backward] = [natural('order'), natural('  order\n')];
    const expected = places.map((place) => JSON.stringify(forward.generate(...place)));
    backward.generate(77, -300);
    const actual = places.toReversed().map((place) => JSON.stringify(backward.generate(...place)));
    expect(actual.reverse().map((column, at) => column === expected[at])).not.toContain(false);
    expect(JSON.stringify(natural('other').generate(...places[0])) === expected[0]).toBe(false);
  });

  it.each([0, 10_000_000])('has the ground and biomes that the terrain predicts around %i', (origin) => {
    const world = new NaturalWorld('ground', DEFAULT_CAVE_BIAS);
    const scout = new Scout(world);
    const random = new Random(2);
    for (let sample = 0; sample < 30; sample++) {
      const [x, z] = [origin + random.integer(-3000, 3000), random.integer(-3000, 3000) - origin];
      if (world.entrances.isNearMouth(x, z)) continue;
      const site = world.terrain.siteAt(x, z);
      const top = world.terrain.topBlockAt(site, world.terrain.groundAt(site));
      expect(STATES[scout.blockAt(x, site.height, z)].block).toBe(STATES[top].block);
      expect(world.generate(x >> 4, z >> 4).biomes[(z & 15) * 16 + (x & 15)]).toBe(site.biome);
    }
  });

  it('fills water to y=138 and keeps plants and snow on what bears them', () => {
    const scout = new Scout(new NaturalWorld('cover', DEFAULT_CAVE_BIAS));
    const faults: string[] = [];
    const seen = new Set<string>();
    for (const biome of LAND_BIOMES.keys()) {
      for (const place of firstPlaces(outward(64, 4000), 12, 100, ({ x, z }) => scout.siteAt(x, z).biome === biome)) {
        for (let cell = 0; cell < 256; cell++) {
          const [x, z] = [(place.x & ~15) + (cell & 15), (place.z & ~15) + (cell >> 4)];
          const height = scout.terrain.heightAt(x, z);
          for (let y = height + 1; y < height + 14; y++) {
            const [state, below] = [scout.blockAt(x, y, z), scout.blockAt(x, y - 1, z)];
            const { block, properties } = STATES[state];
            const isWet = FLUID[state] === Fluid.water || state === BLOCK.ice;
            const isSound =
              (y <= WATER_LEVEL ? isWet || IS_OPAQUE[state] === 1 : !isWet) &&
              (below !== AIR || !block.support) &&
              (properties.half === 'upper') === (STATES[below].properties.half === 'lower') &&
              (below !== SNOWY_GRASS || SNOW_LAYERS.indexOf(state) > 0);
            if (!isSound) faults.push(`${block.name} at ${x},${y},${z}`);
            seen.add(block.name);
          }
        }
      }
    }
    expect(faults).toEqual([]);
    expect([...seen]).toEqual(expect.arrayContaining(['snow', 'seagrass', 'cactus', 'fern', 'poppy', 'spruce_log']));
  });

  it('gives the same sections when it is asked for only some', () => {
    const generator = natural('heights');
    const random = new Random(5);
    const cellsOf = ({ palette, indices }) =>
      (indices ? Array.from(indices, (place) => palette[place]) : palette).join();
    for (let sample = 0; sample < 40; sample++) {
      const [x, z] = [random.integer(-300, 300), random.integer(-300, 300)];
      const whole = generator.generate(x, z).sections.map(cellsOf);
      const alone = (minSection) => generator.generate(x, z, { minSection, sectionCount: 1 }).sections[minSection];
      expect([...Array(14).keys()].filter((y) => cellsOf(alone(y)) !== whole[y])).toEqual([]);
    }
  });

  it('changes tints gradually', () => {
    const terrain = new NaturalTerrain('tints');
    const [field, grid] = [new TintField(terrain), new SiteGrid(terrain)];
    const tintsAt = (west) => {
      grid.survey(west, 0);
      return field.forColumn(grid);
    };
    expect(natural('tints').generate(3, 0).tints).toEqual(tintsAt(48));
    const reds = Array.from({ length: 200 }, (_, x) => tintsAt(x * 16)).flatMap((tints) =>
      [0, 4, 8, 12].map((at) => tints[at]),
    );
    expect(Math.max(...reds) - Math.min(...reds)).toBeGreaterThan(25);
    expect(Math.max(...reds.slice(1).map((red, at) => Math.abs(red - reds[at])))).toBeLessThan(10);
  });
});

describe('a flat world', () => {
  const generator = createFlatGenerator();

  it('is bedrock, stone, dirt and grass up to y=140', () => {
    const world = new World(generator.range);
    world.add(generator.generate(-1, 2));
    const names = [0, 1, 136, 137, 140, 141, 319].map((y) => STATES[world.getBlock(-3, y, 40)].block.name);
    expect(names).toEqual(['bedrock', 'stone', 'stone', 'dirt', 'grass_block', 'air', 'air']);
  });

  it('has only the spawn and vista views', () => {
    expect(generator.findView('spawn').position[1]).toBeCloseTo(142.62);
    expect(generator.findView('vista').position[1]).toBeGreaterThan(170);
    expect(() => generator.findView('lake')).toThrow(InputError);
  });
});
