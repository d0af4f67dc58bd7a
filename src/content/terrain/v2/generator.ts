import type { Generator, WorldOptions } from '../../../engine/world/generator';
import type { BiomeName } from '../common/biome-names';
import { TileSurvey } from '../common/far/survey-tile';
import { findLandmarks } from '../common/landmarks';
import { RANGE } from '../common/levels';
import { locateBiome } from '../common/locate';
import { drawArea } from '../common/map';
import { createFlatGenerator } from '../flat-generator';
import { LOWEST_GROUND, SEA_Y } from './levels';
import { NaturalWorld } from './natural-world';

export function createGenerator(options: WorldOptions): Generator {
  if (options.terrain === 'flat') return createFlatGenerator();
  const world = new NaturalWorld(options.seed, options.caveBias);
  const { terrain } = world;
  const tiles = new TileSurvey(terrain);
  return {
    range: RANGE,
    seaLevel: SEA_Y + 1,
    lowestGround: LOWEST_GROUND,
    drapesTurf: true,
    generate: (columnX, columnZ, heights) => world.generate(columnX, columnZ, heights),
    findView: () => ({ position: [0.5, terrain.heightAt(0, 0) + 3, 0.5], yaw: 0, pitch: 0 }),
    locate: (biome, x, z) => locateBiome(terrain, biome as BiomeName, x, z),
    findLandmarks: (x, z, radius, kinds) => findLandmarks(world.landmarks, x, z, radius, kinds),
    survey: (tile) => tiles.survey(tile),
    drawMap: (area) => drawArea(terrain, area),
  };
}
