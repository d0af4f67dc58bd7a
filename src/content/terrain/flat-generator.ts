import { InputError } from '../../core/input-error';
import { TINT_BYTES, TINT_SAMPLES } from '../../engine/world/column';
import { plainRun, type Stack } from '../../engine/world/far-stack';
import { TILE_CELLS } from '../../engine/world/far-tiles';
import { copySection } from '../../engine/world/section';
import { BIOME_NAMES } from './common/biome-names';
import { ColumnBlocks, LAYER_CELLS } from './common/column-blocks';
import type { Generator } from '../../engine/world/generator';
import { RANGE } from './common/levels';
import { LOWEST_GROUND, WATER_LEVEL } from './v1/levels';
import { BLOCK } from './common/palette';
import { EYE_HEIGHT } from './common/views/scout';

const GRASS_Y = 140;
const DIRT_DEPTH = 3;
/** Grass, foliage and water, as RGBA. */
const TINTS = [
  [0x7f, 0xb2, 0x4a, 0xff],
  [0x5f, 0x9e, 0x35, 0xff],
  [0x2f, 0x7f, 0x9f, 0xff],
];

/** A level lawn, the same for every seed. */
export function createFlatGenerator(): Generator {
  const blocks = new ColumnBlocks();
  blocks.reset(0, 0);
  blocks.fillLayers(0, 0, BLOCK.bedrock);
  blocks.fillLayers(1, GRASS_Y - DIRT_DEPTH - 1, BLOCK.stone);
  blocks.fillLayers(GRASS_Y - DIRT_DEPTH, GRASS_Y - 1, BLOCK.dirt);
  blocks.fillLayers(GRASS_Y, GRASS_Y, BLOCK.grass_block);
  const sections = blocks.toSections();
  const tints = Uint8Array.from(
    { length: TINT_BYTES },
    (_, at) => TINTS[Math.floor(at / (TINT_SAMPLES * TINT_SAMPLES * 4))][at % 4],
  );
  const lawn: Stack = {
    runs: [plainRun(GRASS_Y + 1, 0, BLOCK.grass_block)],
    waterY: null,
    tints: TINTS.map(([red, green, blue]) => (red << 16) | (green << 8) | blue),
  };
  return {
    range: RANGE,
    seaLevel: WATER_LEVEL + 1,
    lowestGround: LOWEST_GROUND,
    generate: (x, z) => ({
      x,
      z,
      sections: sections.map(copySection),
      biomes: new Uint8Array(LAYER_CELLS).fill(BIOME_NAMES.indexOf('grassland')),
      tints: tints.slice(),
    }),
    locate: (biome, x, z) => (biome === 'grassland' ? { x, z } : null),
    survey: () => Array<Stack>(TILE_CELLS * TILE_CELLS).fill(lawn),
    drawMap: ({ sidePixels }) => ({
      rgba: Uint8Array.from({ length: sidePixels * sidePixels * 4 }, (_, at) => TINTS[0][at % 4]),
      biomes: new Uint8Array(sidePixels * sidePixels).fill(BIOME_NAMES.indexOf('grassland')),
    }),
    findView(name) {
      if (name === 'spawn') return { position: [0.5, GRASS_Y + 1 + EYE_HEIGHT, 0.5], yaw: 0, pitch: 0 };
      if (name === 'vista') return { position: [0.5, GRASS_Y + 60, 0.5], yaw: 0, pitch: 25 };
      throw new InputError(`a flat world has no "${name}" view; it has only spawn and vista`);
    },
  };
}
