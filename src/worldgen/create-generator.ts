import { TileSurvey } from './far/survey-tile';
import { createFlatGenerator } from './flat-generator';
import type { Generator, WorldOptions } from './generator';
import { RANGE } from './levels';
import { locateBiome } from './locate';
import { drawArea } from './map';
import { NaturalWorld } from './natural-world';
import { findView } from './views';

export function createGenerator(options: WorldOptions): Generator {
  if (options.terrain === 'flat') return createFlatGenerator();
  const world = new NaturalWorld(options.seed, options.caveBias);
  const tiles = new TileSurvey(world.terrain);
  return {
    range: RANGE,
    generate: (columnX, columnZ, heights) => world.generate(columnX, columnZ, heights),
    findView: (name) => findView(world, name),
    locate: (biome, x, z) => locateBiome(world.terrain, biome, x, z),
    survey: (tile) => tiles.survey(tile),
    drawMap: (area) => drawArea(world.terrain, area),
  };
}
