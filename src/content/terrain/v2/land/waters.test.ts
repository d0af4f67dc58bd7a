import { beforeAll, describe, expect, it } from 'vitest';
import type { Vec3 } from '../../../../core/coordinates';
import { Fluid } from '../../../../engine/blocks/definition';
import { FLUID, FLUID_LEVEL, IS_OPAQUE } from '../../../../engine/blocks/state-tables';
import { STATES } from '../../../../engine/blocks/states';
import { ColumnReader } from '../../../../engine/meshing/far/column-stacks';
import { canFlow, quenched } from '../../../../engine/rules/flow';
import type { RuleWorld } from '../../../../engine/rules/rule-world';
import type { Stack } from '../../../../engine/world/far-stack';
import { DEFAULT_CAVE_BIAS } from '../../../../engine/world/generator';
import { World } from '../../../../engine/world/world';
import { type Site, Water } from '../../common/biome';
import { TileSurvey } from '../../common/far/survey-tile';
import { RANGE } from '../../common/levels';
import { BLOCK } from '../../common/palette';
import { loadParts } from '../../common/part';
import { NaturalWorld } from '../natural-world';
import type { Region } from './regions';

const SEEDS = ['falls', 'pools'];

beforeAll(loadParts);

/** The first site that holds, on rings round the origin. */
function findSite({ terrain }: NaturalWorld, holds: (site: Site) => boolean, stepBlocks = 24): Vec3 {
  for (let radius = 0; radius < 400 * stepBlocks; radius += stepBlocks) {
    for (let arc = 0; arc < 2 * Math.PI * radius; arc += stepBlocks) {
      const [x, z] = [Math.cos, Math.sin].map((part) => 2 * Math.round((part(arc / radius) * radius) / 2));
      const site = terrain.siteAt(x, z);
      if (holds(site)) return [x, site.waterY, z];
    }
  }
  throw new Error('there is no such site');
}

function landmarksOf(world: NaturalWorld, kind: 'waterfall' | 'arch') {
  return [...(world.landmarks[kind]?.(0, 0, 4000) ?? [])];
}

function lavaFlowOf(world: NaturalWorld): Vec3 {
  const [x, , z] = findSite(world, ({ cone }) => cone > 0, 400);
  world.terrain.climate.sample(x, z);
  const { x: centreX, z: centreZ, heading } = world.terrain.climate.region as Region;
  return [Math.round(centreX + 55 * heading[0]), 0, Math.round(centreZ + 55 * heading[1])];
}

/** The 5×5 columns round a place. */
function generateAround(world: NaturalWorld, [x, , z]: Vec3): World {
  const loaded = new World(RANGE);
  for (let at = 0; at < 25; at++)
    loaded.add(world.generate((x >> 4) + (at % 5) - 2, (z >> 4) + Math.floor(at / 5) - 2));
  return loaded;
}

describe.each(SEEDS)('the waters of %s', (seed) => {
  const world = new NaturalWorld(seed, DEFAULT_CAVE_BIAS);
  const isWet = (site: Site): boolean => site.height < site.waterY;

  it('are at rest under the fluid rules, with real falls', () => {
    const places = [
      ...landmarksOf(world, 'waterfall')
        .slice(0, 4)
        .map(({ top }) => top),
      landmarksOf(world, 'arch').filter(({ position }) => position[1] < 75)[0].top,
      findSite(world, (site) => site.fallY > 0),
      findSite(world, (site) => isWet(site) && site.water === Water.lake && site.waterY > 72, 96),
      findSite(world, (site) => isWet(site) && site.water === Water.river && site.frost > 0.4, 96),
      lavaFlowOf(world),
    ];
    const restless: string[] = [];
    const falling = { [Fluid.water]: 0, [Fluid.lava]: 0 };
    for (const place of places) {
      const loaded = generateAround(world, place);
      const rules = { minY: 0, getBlock: loaded.getBlock.bind(loaded) } as RuleWorld;
      for (let at = 0; at < 78 * 78; at++) {
        const [x, z] = [(place[0] & ~15) - 31 + (at % 78), (place[2] & ~15) - 31 + Math.floor(at / 78)];
        const { height, waterY, fallY, hollowBottom } = world.terrain.siteAt(x, z);
        for (let y = hollowBottom || Math.min(height, waterY); y <= Math.max(waterY, fallY); y++) {
          const state = loaded.getBlock(x, y, z);
          if (FLUID[state] === Fluid.none) continue;
          if (FLUID_LEVEL[state] === 8) falling[FLUID[state]]++;
          if (canFlow(rules, [x, y, z], state) || quenched(rules, [x, y, z], state) !== state)
            restless.push(`${STATES[state].block.name} at ${x},${y},${z}`);
        }
      }
    }
    expect(restless).toEqual([]);
    expect(falling[Fluid.water]).toBeGreaterThan(200);
    expect(falling[Fluid.lava]).toBeGreaterThan(5);
  });

  it('run under arches that are open right through', () => {
    for (const { top } of landmarksOf(world, 'arch').slice(0, 3)) {
      const loaded = generateAround(world, top);
      const { height, hollowBottom, hollowTop } = world.terrain.siteAt(top[0], top[2]);
      expect(hollowTop - hollowBottom).toBeGreaterThan(10);
      const middle = (hollowBottom + hollowTop) >> 1;
      const isOpaque = (y: number): number => IS_OPAQUE[loaded.getBlock(top[0], y, top[2])];
      expect([hollowBottom - 1, middle, height].map(isOpaque)).toEqual([1, 0, 1]);
    }
  });

  it('show from afar as they are near by, and so do lava and ice', () => {
    const survey = new TileSurvey(world.terrain, world.structures);
    const places = [
      landmarksOf(world, 'waterfall')[0].top,
      lavaFlowOf(world),
      findSite(world, ({ ice }) => ice > 15, 200),
    ];
    const looks = [BLOCK.packed_ice, BLOCK.lava, BLOCK.packed_ice];
    for (const [index, [x, , z]] of places.entries()) {
      const tile = { level: 1, x: x >> 6, z: z >> 6 };
      const stacks = survey.survey(tile);
      let alike = 0;
      for (let column = 0; column < 16; column++) {
        const real = world.generate(tile.x * 4 + (column & 3), tile.z * 4 + (column >> 2));
        for (const { cell, middle } of new ColumnReader(real, 0).patchesFor(tile)) {
          const { runs, waterY } = stacks[cell] as Stack;
          if (Math.abs(runs[0].top - middle.runs[0].top) <= 1 && waterY === middle.waterY) alike++;
        }
      }
      expect(alike / stacks.length).toBeGreaterThan(0.9);
      expect(stacks.some((stack) => stack?.runs.some(({ state }) => state === looks[index]))).toBe(true);
    }
  });
});
