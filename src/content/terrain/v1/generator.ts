import { TileSurvey } from '../common/far/survey-tile';
import type { Generator, NaturalOptions } from '../../../engine/world/generator';
import { RANGE } from '../common/levels';
import { LOWEST_GROUND, WATER_LEVEL } from './levels';
import { locateBiome } from '../common/locate';
import { drawArea } from '../common/map';
import { NaturalWorld } from './natural-world';
import { findView } from './views';
import type { BiomeName } from '../common/biome-names';

export function createGenerator(options: NaturalOptions): Generator {
  const world = new NaturalWorld(options.seed, options.caveBias);
  const tiles = new TileSurvey(world.terrain);
  return {
    range: RANGE,
    seaLevel: WATER_LEVEL + 1,
    lowestGround: LOWEST_GROUND,
    generate: (columnX, columnZ, heights) => world.generate(columnX, columnZ, heights),
    findView: (name) => findView(world, name),
    locate: (biome, x, z) => locateBiome(world.terrain, biome as BiomeName, x, z),
    survey: (tile) => tiles.survey(tile),
    drawMap: (area) => drawArea(world.terrain, area),
  };
}
