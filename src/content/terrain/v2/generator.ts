import type { Generator, NaturalOptions } from '../../../engine/world/generator';
import type { BiomeName } from '../common/biome-names';
import type { TileSurvey } from '../common/far/survey-tile';
import { findLandmarks } from '../common/landmarks';
import { RANGE } from '../common/levels';
import { locateBiome } from '../common/locate';
import { loadParts, part } from '../common/part';
import { LOWEST_GROUND, SEA_Y } from './levels';
import { NaturalWorld } from './natural-world';
import { findSpawn } from './views/spawn';

const far = part(() => import('../common/far/survey-tile'));
const maps = part(() => import('../common/map'));
const views = part(() => import('./views'));

/** Biomes are far wider than this. */
const LOCATE_STEP_BLOCKS = 96;

export function createGenerator(options: NaturalOptions): Generator {
  const world = new NaturalWorld(options.seed, options.caveBias);
  const { terrain } = world;
  let tiles: TileSurvey | undefined;
  return {
    range: RANGE,
    seaLevel: SEA_Y + 1,
    lowestGround: LOWEST_GROUND,
    drapesTurf: true,
    generate: (columnX, columnZ, heights) => world.generate(columnX, columnZ, heights),
    findView: (name) => (name === 'spawn' ? findSpawn(world) : views().findView(world, name)),
    locate: (biome, x, z) => locateBiome(terrain, biome as BiomeName, x, z, LOCATE_STEP_BLOCKS),
    findLandmarks: (query) => findLandmarks(terrain, world.landmarks, query),
    loadParts,
    survey: (tile) => (tiles ??= new (far().TileSurvey)(terrain, world.structures)).survey(tile),
    drawMap: (area) => maps().drawArea(terrain, area, world.structures),
  };
}
