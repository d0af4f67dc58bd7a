import { describe, expect, it } from 'vitest';
import { Random } from '../../../../core/random';
import { Site, Water } from '../../common/biome';
import { BIOME_NAMES, type BiomeName, LAND_BIOMES } from '../../common/biome-names';
import { locateBiome } from '../../common/locate';
import { HIGHEST_GROUND, LOWEST_GROUND, SEA_Y } from '../levels';
import { NaturalTerrain } from '../terrain';
import { Drainage } from './drainage';
import { Geography } from './geography';

const seeds = (count: number) => Array.from({ length: count }, (_, at) => `seed ${at}`);

describe('the geography', () => {
  it('has temperate lowland at the origin', () => {
    for (const seed of seeds(30)) {
      const site = new NaturalTerrain(seed).siteAt(0, 0);
      expect(['forest', 'grassland', 'wetland'], seed).toContain(BIOME_NAMES[site.biome]);
      expect(site.coast, seed).toBeGreaterThan(200);
    }
  });

  it.each(seeds(2))('has every biome within reach in %s, and yet wide ones', (seed) => {
    const terrain = new NaturalTerrain(seed);
    const random = new Random(1);
    const places = Array.from({ length: 5 }, () => [random.integer(-9e4, 9e4), random.integer(-9e4, 9e4)]);
    for (const name of BIOME_NAMES) {
      const distances = places.map(([x, z]) => {
        const found = locateBiome(terrain, name, x, z, 128) as { x: number; z: number };
        expect(BIOME_NAMES[terrain.siteAt(found.x, found.z).biome]).toBe(name);
        return Math.hypot(found.x - x, found.z - z);
      });
      const isCommon = (['ocean', ...LAND_BIOMES] as BiomeName[]).includes(name);
      expect(distances.sort((a, b) => a - b)[2], name).toBeLessThan(isCommon ? 4000 : 10_000);
    }
    const along = Array.from({ length: 400 }, (_, step) => terrain.siteAt(step * 200, step * 50).biome);
    expect(along.filter((biome, step) => biome === along[step + 1]).length).toBeGreaterThan(280);
  });
});

describe('the land', () => {
  it.each([0, 20_000_000])('keeps within its heights, and reaches near them, around %i', (origin) => {
    const terrain = new NaturalTerrain('heights');
    const heights = Array.from({ length: 200 * 200 }, (_, at) =>
      terrain.elevationAt(origin + (at % 200) * 50 - 5000, Math.floor(at / 200) * 50 - 5000 - origin),
    ).sort((a, b) => a - b);
    expect(heights.every(Number.isFinite)).toBe(true);
    expect(heights[0]).toBeGreaterThanOrEqual(LOWEST_GROUND);
    expect(heights[0]).toBeLessThan(48);
    expect(heights.at(-1)).toBeGreaterThan(275);
    expect(heights.at(-1)).toBeLessThan(HIGHEST_GROUND);
  });

  it('is the same whatever was sampled before', () => {
    const random = new Random(3);
    // Places this far apart take each other's slots in the caches.
    const places = Array.from({ length: 120 }, () => [random.integer(-9, 9) * 38_400, random.integer(-900, 900)]);
    const survey = (order: number[][]) => {
      const terrain = new NaturalTerrain('order');
      return order.map(([x, z]) => terrain.siteAt(x, z));
    };
    expect(survey(places.toReversed()).reverse()).toEqual(survey(places));
  });

  it.each(['badlands', 'jungle', 'ocean'] as const)(
    'has overhangs in %s, and no rock that hangs in the air',
    (name) => {
      const terrain = new NaturalTerrain('cliffs');
      const side = 160;
      const random = new Random(4);
      const { x, z } = locateBiome(terrain, name, 0, 0, 256) as { x: number; z: number };
      const middle = new Site();
      for (
        let reach = 100;
        reach < 20_000 && (middle.hollowTop === 0 || BIOME_NAMES[middle.biome] !== name);
        reach += 0.1
      ) {
        terrain.survey(x + 2 * random.integer(-reach, reach), z + 2 * random.integer(-reach, reach), middle);
      }
      const sites = Array.from({ length: side * side }, (_, at) =>
        terrain.siteAt(middle.x - 80 + (at % side), middle.z - 80 + Math.floor(at / side)),
      );

      // Support spreads from whole rock, and from the square's edge, through the roofs that touch it.
      const isAtEdge = (at: number): boolean =>
        [at % side, Math.floor(at / side)].some((place) => place % (side - 1) === 0);
      const held = new Set([...sites.keys()].filter((at) => sites[at].hollowTop === 0 || isAtEdge(at)));
      for (const at of held) {
        for (const next of [at - 1, at + 1, at - side, at + side].filter((place) => sites[place])) {
          if (sites[at].height >= sites[next].hollowTop && sites[next].height >= sites[at].hollowTop) held.add(next);
        }
      }
      expect(sites.filter(({ hollowTop }) => hollowTop > 0).length).toBeGreaterThan(10);
      expect(sites.filter((_, at) => !held.has(at)).map((site) => [site.x, site.z])).toEqual([]);
    },
  );

  it('has a lake of lava in a volcano, ice in a glacier and lakes at height', () => {
    const terrain = new NaturalTerrain('rare');
    const countAround = (name: BiomeName, holds: (site: Site) => boolean): number => {
      const { x, z } = locateBiome(terrain, name, 0, 0, 256) as { x: number; z: number };
      const site = new Site();
      let count = 0;
      for (let at = 0; at < 100 * 100; at++) {
        terrain.survey(x + (at % 100) * 30 - 1500, z + Math.floor(at / 100) * 30 - 1500, site);
        count += Number(holds(site));
      }
      return count;
    };
    expect(countAround('volcano', (site) => site.water === Water.lava && site.height < site.waterY)).toBeGreaterThan(2);
    expect(countAround('glacier', (site) => site.ice > 10)).toBeGreaterThan(50);
    expect(countAround('glacier', (site) => site.water === Water.lake && site.waterY > SEA_Y + 10)).toBeGreaterThan(2);
  });
});

describe('rivers', () => {
  it.each(seeds(3))('run downhill and gather water, and most reach the sea, in %s', (seed) => {
    const { seed: number } = new NaturalTerrain(seed);
    const drainage = new Drainage(number, new Geography(number));
    const ends = { sea: 0, lake: 0, uphill: 0 };
    for (let at = 0; at < 50 * 50; at++) {
      let node = drainage.nodes.at(at % 50, Math.floor(at / 50));
      if (!drainage.downOf(node)) continue;
      for (let down = drainage.downOf(node); down; node = down, down = drainage.downOf(node)) {
        if (drainage.levelOf(down) > drainage.levelOf(node) || drainage.flowOf(down) <= drainage.flowOf(node))
          ends.uphill++;
      }
      ends[node.potential === -Infinity ? 'sea' : 'lake']++;
    }
    expect(ends.uphill).toBe(0);
    expect(ends.sea).toBeGreaterThan(ends.lake);
  });
});
