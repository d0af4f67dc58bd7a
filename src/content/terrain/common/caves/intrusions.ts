import { hash3, pick, Random } from '../../../../core/random';
import type { ColumnBlocks } from '../column-blocks';
import { drawLens } from '../column-kernel';
import { BLOCK } from '../palette';

/** Each cube of this size holds one lens of other rock. */
const CELL_BLOCKS = 18;
const STOREYS = 7;
const MAX_RADIUS_BLOCKS = 10;
/** Tilted, a lens reaches less than this far above and below its centre. */
const MAX_RISE_BLOCKS = 10;
/** From the bottom up, two storeys of cells to a row. */
const ROCKS_BY_DEPTH = [
  [BLOCK.tuff, BLOCK.tuff, BLOCK.granite, BLOCK.granite, BLOCK.calcite],
  [BLOCK.tuff, BLOCK.granite, BLOCK.andesite, BLOCK.diorite],
  [BLOCK.granite, BLOCK.andesite, BLOCK.diorite],
  [BLOCK.andesite, BLOCK.granite],
];

function placeLens(blocks: ColumnBlocks, random: Random, cellX: number, storey: number, cellZ: number): void {
  const centreX = (cellX + random.next()) * CELL_BLOCKS - blocks.west;
  const centreY = (storey + random.next()) * CELL_BLOCKS;
  const centreZ = (cellZ + random.next()) * CELL_BLOCKS - blocks.north;
  const radius = random.between(6.5, MAX_RADIUS_BLOCKS);
  if (Math.max(Math.abs(centreX - 7.5), Math.abs(centreZ - 7.5)) > 7.5 + radius) return;
  const tiltX = random.between(-0.3, 0.3);
  const tiltZ = random.between(-0.3, 0.3);
  const rock = pick(ROCKS_BY_DEPTH[storey >> 1], random.next());
  drawLens(centreX, centreY, centreZ, radius, tiltX, tiltZ, BLOCK.stone, rock);
}

/** Sets tilted lenses of granite, andesite, tuff and the like in the deep stone, for the caves to cut through. */
export function placeIntrusions(seed: number, blocks: ColumnBlocks, wanted = blocks.wanted): void {
  const cellOf = (position: number): number => Math.floor(position / CELL_BLOCKS);
  const { west, north } = blocks;
  const lowest = Math.max(cellOf(wanted.bottom - MAX_RISE_BLOCKS), 0);
  const highest = Math.min(cellOf(wanted.top + MAX_RISE_BLOCKS), STOREYS - 1);
  for (let cellZ = cellOf(north - MAX_RADIUS_BLOCKS); cellZ <= cellOf(north + 15 + MAX_RADIUS_BLOCKS); cellZ++) {
    for (let cellX = cellOf(west - MAX_RADIUS_BLOCKS); cellX <= cellOf(west + 15 + MAX_RADIUS_BLOCKS); cellX++) {
      for (let storey = lowest; storey <= highest; storey++) {
        placeLens(blocks, new Random(hash3(seed, cellX, storey, cellZ)), cellX, storey, cellZ);
      }
    }
  }
}
