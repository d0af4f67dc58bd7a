import { describe, expect, test } from 'vitest';
import { faultsOf, walkFrom } from '../../../../../test/support/blueprint-faults';
import { cellIndex } from '../../../../core/coordinates';
import { FAR_KIND, FarKind } from '../../../../engine/blocks/far-look';
import { AIR, STATES } from '../../../../engine/blocks/states';
import { reshaped } from '../../../../engine/rules/joints';
import type { Column } from '../../../../engine/world/column';
import { FarLight, type Run } from '../../../../engine/world/far-stack';
import { TILE_CELLS, tileAt, tileBlocks } from '../../../../engine/world/far-tiles';
import { blockAt } from '../../../../engine/world/paletted-blocks';
import { TileSurvey } from '../../common/far/survey-tile';
import { drawArea } from '../../common/map';
import { loadParts } from '../../common/part';
import { NaturalWorld } from '../natural-world';
import { NaturalTerrain } from '../terrain';
import type { Blueprint, Piece } from './drawing/blueprint';
import { DESIGNS } from './siting/designs';
import type { Place } from './siting/place';
import { FIRST_VILLAGE_BLOCKS, Places } from './siting/places';

await loadParts();
const { drawBlueprint, layOut } = await import('./builder');

const SEED = 'things to find';
const world = new NaturalWorld(SEED, 0.13);
const places = world.structures.places.near(0, 0, 4096);
const planOf = (place: Place): Blueprint => drawBlueprint(world.terrain, place);
const firstOf = (design: string): Place => places.find((place) => place.design === design) as Place;
const SURFACE_DESIGNS = DESIGNS.filter(({ kind }) => kind !== 'mine').map(({ name }) => name);

function stateIn({ sections }: Column, x: number, y: number, z: number): number {
  return blockAt(sections[y >> 4], cellIndex(x & 15, y & 15, z & 15));
}

function namesIn(plan: Blueprint): string[] {
  const names: string[] = [];
  plan.forEach((_, __, state) => names.push(STATES[state].block.name));
  return names;
}

describe('siting', () => {
  test('every world has a village near its origin, on dry land', () => {
    for (let seed = 0; seed < 12; seed++) {
      const terrain = new NaturalTerrain(`seed ${seed}`);
      const villages = [...new Places(terrain).finderOf('village')(0, 0, FIRST_VILLAGE_BLOCKS)];
      const near = villages.filter(({ position: [x, , z] }) => Math.hypot(x, z) <= FIRST_VILLAGE_BLOCKS);
      expect(near.length, `seed ${seed}`).toBeGreaterThan(0);
      for (const {
        position: [x, y, z],
      } of near)
        expect(y).toBeGreaterThan(terrain.waterAt(x, z));
    }
  });

  test('no two structures overlap', () => {
    const gap = (one: Place, other: Place): number =>
      Math.max(Math.abs(one.x - other.x), Math.abs(one.z - other.z)) - one.radius - other.radius;
    expect(places.filter((one) => places.some((other) => other !== one && gap(one, other) <= 0))).toEqual([]);
  });

  test('a place is the same whatever was asked before', () => {
    const fresh = new Places(new NaturalTerrain(SEED));
    for (const place of places.slice(-30).reverse()) expect(fresh.near(place.x, place.z, 0)).toEqual([place]);
  });
});

describe.each(SURFACE_DESIGNS)('%s', (design) => {
  const some = places.filter((place) => place.design === design).slice(0, 3);
  const plans = some.map(planOf);

  test('stands, holds its water, is lit and can be walked through', () => {
    expect(plans).toHaveLength(3);
    expect(plans.flatMap(faultsOf)).toEqual([]);
  });

  test('is unlike the others', () => {
    const skylineOf = ({ pillars, place }: Blueprint): string =>
      pillars
        .flatMap(({ top }) => (top > place.y + 3 ? top - place.y : []))
        .sort()
        .join();
    expect(new Set(plans.map(skylineOf)).size).toBe(3);
  });

  test('is whole in its columns, on the ground that it was drawn for, and joined as the rules would have it', () => {
    const [plan] = plans;
    const columns = new Map<string, Column>();
    const getBlock = (x: number, y: number, z: number): number => {
      const key = `${x >> 4} ${z >> 4}`;
      if (!columns.has(key)) columns.set(key, world.generate(x >> 4, z >> 4));
      return stateIn(columns.get(key) as Column, x, y, z);
    };
    const wrong: string[] = [];
    plan.forEach(({ x, z, ground }, y, state) => {
      const { name, form } = STATES[state].block;
      if (getBlock(x, y, z) !== state) wrong.push(`${name} is missing at ${x} ${y} ${z}`);
      if (form && reshaped({ getBlock }, [x, y, z], state) !== state)
        wrong.push(`${name} is not joined at ${x} ${y} ${z}`);
      if (y === ground + 1 && state !== AIR && getBlock(x, ground, z) === AIR) wrong.push(`no ground at ${x} ${z}`);
    });
    expect(wrong).toEqual([]);
  });
});

test.each(['grassland', 'snowy_taiga', 'desert'])(
  'a village in %s has homes, crops and paths that join up',
  (biome) => {
    const plan = planOf(places.find((place) => place.design === 'village' && place.biome === biome) as Place);
    expect(faultsOf(plan)).toEqual([]);
    const names = namesIn(plan);
    expect(names.filter((name) => name.endsWith('_bed')).length / 2).toBeGreaterThanOrEqual(5);
    expect(names).toEqual(expect.arrayContaining(['wheat', 'water', 'dirt_path', 'lantern']));
    const isReached = walkFrom(plan, plan.place.position);
    const paths: boolean[] = [];
    plan.forEach(({ x, z }, y, state) =>
      STATES[state].block.name === 'dirt_path' ? paths.push(isReached(x, y + 1, z)) : 0,
    );
    expect(paths.filter(Boolean).length / paths.length).toBeGreaterThan(0.97);
  },
);

test.each(['grassland', 'snowy_taiga', 'desert'])('each piece of a village in %s keeps to its area', (biome) => {
  const villages = places.filter((place) => place.design === 'village' && place.biome === biome).slice(0, 3);
  const strays: string[] = [];
  for (const plan of villages.map((place) => layOut(world.terrain, place))) {
    expect(plan.pieces.length).toBeGreaterThan(10);
    const pillarAt = plan.pillar.bind(plan);
    for (const { west, north, east, south, draw } of plan.pieces as Piece[]) {
      plan.pillar = (x, z) => {
        if (x < west || x > east || z < north || z > south) strays.push(`${x} ${z}`);
        return pillarAt(x, z);
      };
      draw();
    }
  }
  expect(strays).toEqual([]);
});

test('a column of a village is the same alone, and in a range of its sections', () => {
  const { x, y, z } = firstOf('village');
  const whole = world.generate(x >> 4, z >> 4);
  const alone = new NaturalWorld(SEED, 0.13);
  for (const section of [(y >> 4) + 1, y >> 4, (y >> 4) - 1]) {
    const part = alone.generate(x >> 4, z >> 4, { minSection: section, sectionCount: 1 });
    expect(part.sections[section]).toEqual(whole.sections[section]);
  }
});

describe('far terrain', () => {
  const tiles = new TileSurvey(world.terrain, world.structures);
  const runsAt = (level: number, x: number, z: number): Run[] => {
    const tile = tileAt(level, x, z);
    const [cellX, cellZ] = [x - tile.x * tileBlocks(level), z - tile.z * tileBlocks(level)].map((at) => at >> level);
    return tiles.survey(tile)[cellZ * TILE_CELLS + cellX]?.runs ?? [];
  };

  test.each([1, 2, 3, 4, 5])('of level %i keeps a tower at about its height, with a light', (level) => {
    for (const design of ['watchtower', 'lighthouse', 'spire']) {
      const [x, y, z] = firstOf(design).top;
      const runs = runsAt(level, x, z);
      expect(FAR_KIND[runs[0].state]).toBe(FarKind.solid);
      expect(Math.abs(runs[0].top - y), design).toBeLessThan(level < 3 ? 6 : 10);
      expect(
        runs.map(({ light }) => light),
        design,
      ).toContain(FarLight.lamp);
      runs.slice(1).forEach((run, index) => expect(run.top).toBeLessThanOrEqual(runs[index].bottom));
    }
  });
});

test('a close map shows a village, the same in any tile, and leaves the land round it alone', () => {
  const { x, z, radius } = firstOf('village');
  const area = { x, z, sizeBlocks: 256, sidePixels: 64 };
  const pixelsOf = ({ rgba }): number[] => [...new Uint32Array(rgba.buffer)];
  const [bare, built] = [undefined, world.structures].map((given) => pixelsOf(drawArea(world.terrain, area, given)));
  const changed = [...built.keys()].filter((pixel) => built[pixel] !== bare[pixel]);
  expect(changed.length).toBeGreaterThan(60);
  // Shadows reach a little farther.
  for (const pixel of changed) expect(Math.abs((pixel % 64) - 32) * 4).toBeLessThan(radius + 48);
  const beside = pixelsOf(drawArea(world.terrain, { ...area, x: x - 64 }, world.structures));
  const rowOf = (pixels: number[], from: number): number[] => pixels.slice(32 * 64 + from, 32 * 64 + from + 28);
  expect(rowOf(beside, 36)).toEqual(rowOf(built, 20));
});
