import { loadAllBlocks } from '../../blocks/all-blocks';
import { columnKey } from '../../core/coordinates';
import type { Dimension } from '../../formats/minecraft/contents';
import { applyPatches, type Patch, patchesFrom } from '../../meshing/far/column-stacks';
import type { FarMesh } from '../../meshing/far/far-record';
import { meshTile } from '../../meshing/far/mesh-tile';
import type { Column } from '../../world/column';
import type { Stacks } from '../../world/far-stack';
import { cellBlocks, type Tile, TILE_CELLS, tileBlocks } from '../../world/far-tiles';
import { toColumn } from '../lands/named-column';
import { skimColumn } from './skim-column';

/** Those that touch the sides of a square of chunks. */
function chunksRound(west: number, north: number, side: number): [x: number, z: number][] {
  return Array.from({ length: side }, (_, along): [number, number][] => [
    [west - 1, north + along],
    [west + side, north + along],
    [west + along, north - 1],
    [west + along, north + side],
  ]).flat();
}

/** Far terrain from a Minecraft dimension. Of a cell that is wider than a chunk, only the middle chunk is read. */
export async function meshRegionTile(dimension: Dimension | undefined, tile: Tile, edits: Patch[]): Promise<FarMesh> {
  await loadAllBlocks();
  const stacks: Stacks = Array<null>(TILE_CELLS * TILE_CELLS).fill(null);
  // The source has gone since it was opened. Reading near terrain says so.
  if (!dimension) return meshTile(stacks, tile.level, 0);
  const { range, regions } = dimension;
  const minY = range.minSection * 16;
  const filled = new Set(regions.map(([x, z]) => columnKey(x, z)));
  const read = async (x: number, z: number): Promise<Column | null | undefined> =>
    filled.has(columnKey(x >> 5, z >> 5)) ? skimColumn(dimension, x, z) : null;
  const side = tileBlocks(tile.level) / 16;
  const step = Math.max(cellBlocks(tile.level) / 16, 1);
  for (let z = tile.z * side + (step >> 1); z < (tile.z + 1) * side; z += step) {
    for (let x = tile.x * side + (step >> 1); x < (tile.x + 1) * side; x += step) {
      const column = await read(x, z);
      if (column) applyPatches(stacks, patchesFrom(column, tile, minY), tile.level);
    }
  }
  // The wall along an edge must reach the floor of any pit beyond it.
  if (cellBlocks(tile.level) < 16) {
    for (const [x, z] of chunksRound(tile.x * side, tile.z * side, side))
      applyPatches(stacks, patchesFrom((await read(x, z)) ?? toColumn(x, z, null, range), tile, minY), tile.level);
  } else {
    // Coarser tiles beside this one take their heights from chunks further off, and a deep wall here is a few pixels.
    for (const stack of stacks) if (stack) stack.besideY = minY;
  }
  applyPatches(stacks, edits, tile.level);
  return meshTile(stacks, tile.level, minY);
}
