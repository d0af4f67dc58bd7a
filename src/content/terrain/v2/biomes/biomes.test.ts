import { beforeAll, describe, expect, it } from 'vitest';
import { Quarry } from '../../../../../test/support/quarry';
import { Random } from '../../../../core/random';
import { AIR } from '../../../../engine/blocks/states';
import { meshSection } from '../../../../engine/meshing/mesh-section';
import { tileAt } from '../../../../engine/world/far-tiles';
import { DEFAULT_CAVE_BIAS } from '../../../../engine/world/generator';
import { Site } from '../../common/biome';
import { BIOME_NAMES, type BiomeName } from '../../common/biome-names';
import { TileSurvey } from '../../common/far/survey-tile';
import { Brush, type Shape } from '../../common/features/brush';
import { MAX_FEATURE_REACH } from '../../common/features/features';
import { drawArea } from '../../common/map';
import { BLOCK, GOLD_LEAVES, ORANGE_LEAVES, RED_LEAVES } from '../../common/palette';
import { loadParts } from '../../common/part';
import { outward } from '../../common/views/composition';
import { NaturalWorld } from '../natural-world';

const world = new NaturalWorld('b', DEFAULT_CAVE_BIAS);
const { terrain } = world;
const sites = [...outward(130, 8000)].map(({ x, z }) => terrain.siteAt(x, z));
const biomeOf = (name: BiomeName) => terrain.biomes[BIOME_NAMES.indexOf(name)];

function find(name: BiomeName, suits: (site: Site) => boolean): Site {
  const site = sites.find(
    (other) =>
      BIOME_NAMES[other.biome] === name &&
      other.weight > 0.95 &&
      suits(other) &&
      !world.structures.places.isCleared(other.x, other.z, 16),
  );
  if (!site) throw new Error(`no such place in ${name}`);
  return site;
}

const isWooded = (site: Site) =>
  site.bank === 0 && site.slope < 0.4 && terrain.biomes[site.biome].treeCover(site) > 0.33;

const PLACES: [BiomeName, (site: Site) => boolean, string[]][] = [
  ['forest', isWooded, ['oak_leaves', 'short_grass']],
  ['snowy_taiga', isWooded, ['spruce_leaves', 'snow']],
  ['wetland', isWooded, ['oak_leaves', 'fern']],
  ['mountains', isWooded, ['spruce_leaves']],
  ['desert', ({ bank }) => bank > 0.95, ['oak_wood', 'grass_block', 'sand']],
  ['jungle', isWooded, ['jungle_log', 'jungle_leaves', 'vine', 'large_fern']],
  ['autumn_wood', isWooded, ['orange_poplar_leaves', 'leaf_litter']],
  ['ocean', ({ reef, height, waterY }) => reef > 0.95 && height < waterY - 3, ['brain_coral_block', 'sea_pickle']],
  ['glacier', ({ ice, slope }) => ice > 6 && slope > 0.9, ['blue_ice']],
  ['volcano', ({ lava, cone, bank }) => lava > 0.99 && cone < 0.8 && bank === 0, ['blackstone', 'magma_block']],
];

// This comes first, while no part is loaded.
it('draws maps and the coarse far tiles of every biome without a part', () => {
  const tiles = new TileSurvey(terrain);
  const shown = new Set<number>();
  for (const [name, suits] of PLACES.slice(5)) {
    const { x, z } = find(name, suits);
    expect(drawArea(terrain, { x, z, sizeBlocks: 32, sidePixels: 32 }).summary.biomes[name]).toBeGreaterThan(0.5);
    for (const stack of tiles.survey(tileAt(3, x, z))) shown.add(stack.runs[0].state);
  }
  expect([...shown]).toEqual(expect.arrayContaining([RED_LEAVES, ORANGE_LEAVES, GOLD_LEAVES, BLOCK.blackstone]));
});

it('keeps snow longer in gullies and on shady slopes', () => {
  const snowLine = (traits: Partial<Site>) => {
    const site = Object.assign(new Site(), { warmth: 0.3, slope: 0.5, coast: 999, ...traits });
    for (site.elevation = site.height = 100; site.height < 320; site.elevation = ++site.height)
      if (biomeOf('mountains').ground(site)?.snowy) break;
    return site.height;
  };
  expect(snowLine({ ridge: -1 })).toBeLessThan(snowLine({}) - 10);
  expect(snowLine({ northing: 0.5 })).toBeLessThan(snowLine({ northing: -0.5 }) - 10);
  expect(snowLine({ warmth: 0.7 })).toBeGreaterThan(snowLine({}) + 10);
});

describe('from near by', () => {
  beforeAll(async () => await loadParts());

  it('every shape stays within its reach', () => {
    const shapes = new Set<Shape>();
    const rolls = new Random(1);
    for (const site of sites) {
      const biome = terrain.biomes[site.biome];
      const choices =
        site.height < site.waterY ? (['inWater'] as const) : (['tree', 'clutter', 'clutter', 'clutter'] as const);
      for (const choice of choices)
        for (const shape of [biome[choice]?.(site, rolls.next() ** 2)]) if (shape) shapes.add(shape);
    }
    expect(shapes.size).toBeGreaterThan(50);
    for (const shape of shapes) {
      let farthest = 0;
      for (let seed = 0; seed < 16; seed++) {
        const canvas = {
          contains: () => true,
          get: () => (seed & 1 ? BLOCK.water : AIR),
          set: (x, _, z) => void (farthest = Math.max(farthest, Math.abs(x), Math.abs(z))),
        };
        shape.draw(new Brush(canvas, { x: 0, y: 100, z: 0, seed, shape }), new Random(seed));
      }
      expect(farthest, shape.draw.toString()).toBeLessThanOrEqual(Math.min(shape.reach, MAX_FEATURE_REACH));
    }
  });

  it.each(PLACES)('%s has its own blocks, none that would fall or break, and few enough faces', (name, suits, own) => {
    const site = find(name, suits);
    const quarry = new Quarry(world, site, 24, 45);
    const { restless, names } = quarry.inspect();
    expect([...names]).toEqual(expect.arrayContaining(own));
    expect(restless.slice(0, 5)).toEqual([]);
    let quads = 0;
    for (let y = site.height >> 4; y < 20; y++)
      quads += meshSection(quarry, site.x >> 4, y, site.z >> 4, { smoothLighting: false }).quads.length / 4;
    expect(quads).toBeLessThan(4500);
  });
});
