import { loadAllBlocks } from '../../blocks/all-blocks';
import type { Cache } from '../../core/cache';
import type { Dimension } from '../../formats/minecraft/contents';
import { unlessDamaged } from '../../formats/minecraft/faults';
import { applyPatches, type Patch, patchesFrom } from '../../meshing/far/column-stacks';
import type { FarMesh } from '../../meshing/far/far-record';
import { meshTile } from '../../meshing/far/mesh-tile';
import type { Stacks } from '../../world/far-stack';
import { cellBlocks, type Tile, TILE_CELLS, tileBlocks } from '../../world/far-tiles';
import { toColumn } from '../lands/named-column';
import { skimColumn } from './skim-column';
import { decodeStacks, encodeStacks, type StoredStacks } from './stored-stacks';

type Place = [x: number, z: number];

const noStacks = (): Stacks => Array<null>(TILE_CELLS * TILE_CELLS).fill(null);

/** Of a cell that is wider than a chunk, only the middle chunk counts. */
function chunksIn(tile: Tile): Place[] {
  const side = tileBlocks(tile.level) / 16;
  const step = Math.max(cellBlocks(tile.level) / 16, 1);
  const chunks: Place[] = [];
  for (let z = step >> 1; z < side; z += step)
    for (let x = step >> 1; x < side; x += step) chunks.push([tile.x * side + x, tile.z * side + z]);
  return chunks;
}

/** Those that touch the sides of a fine tile, whose walls must reach the floor of any pit beyond them. */
function chunksRound(tile: Tile): Place[] {
  if (cellBlocks(tile.level) >= 16) return [];
  const side = tileBlocks(tile.level) / 16;
  const [west, north] = [tile.x * side, tile.z * side];
  return Array.from({ length: side }, (_, along): Place[] => [
    [west - 1, north + along],
    [west + side, north + along],
    [west + along, north - 1],
    [west + along, north + side],
  ]).flat();
}

function regionsUnder(tile: Tile): Place[] {
  const regions = [...chunksIn(tile), ...chunksRound(tile)].map(([x, z]): Place => [x >> 5, z >> 5]);
  return [...new Map(regions.map((region) => [region.join(), region])).values()];
}

async function readStacks(dimension: Dimension, tile: Tile, onFault?: () => void): Promise<Stacks> {
  const { range } = dimension;
  const minY = range.minSection * 16;
  const stacks = noStacks();
  for (const [x, z] of await dimension.inFileOrder(chunksIn(tile))) {
    const column = await skimColumn(dimension, x, z, onFault);
    if (column) applyPatches(stacks, patchesFrom(column, tile, minY), tile.level);
  }
  const round = await dimension.inFileOrder(chunksRound(tile));
  for (const [x, z] of round) {
    const column = (await skimColumn(dimension, x, z, onFault)) ?? toColumn(x, z, null, range);
    applyPatches(stacks, patchesFrom(column, tile, minY), tile.level);
  }
  // Coarser tiles beside this one take their heights from chunks further off, and a deep wall here is a few pixels.
  if (round.length === 0) for (const stack of stacks) if (stack) stack.besideY = minY;
  return stacks;
}

async function readThroughCache(dimension: Dimension, tile: Tile, cache: Cache): Promise<Stacks> {
  const stamp = await unlessDamaged(dimension.stamp(regionsUnder(tile)));
  if (stamp === null) return readStacks(dimension, tile);
  const key = `far ${tile.level} ${tile.x} ${tile.z} ${stamp}`;
  const stored = await cache.read<StoredStacks>(key);
  if (stored) return decodeStacks(stored);
  let isWhole = true;
  const stacks = await readStacks(dimension, tile, () => (isWhole = false));
  // A chunk that could not be read may be there next time, and an empty tile is quicker to read than to look up.
  if (isWhole && stacks.some(Boolean)) {
    const encoded = encodeStacks(stacks);
    void cache.write(key, encoded, encoded.fields.length + encoded.states.join().length);
  }
  return stacks;
}

/** Far terrain from a Minecraft dimension. The cache keeps it as it is before edits. */
export async function meshRegionTile(
  dimension: Dimension | undefined,
  tile: Tile,
  edits: Patch[],
  cache?: Cache,
): Promise<FarMesh> {
  await loadAllBlocks();
  // The source has gone since it was opened. Reading near terrain says so.
  if (!dimension) return meshTile(noStacks(), tile.level, 0);
  const stacks = await (cache ? readThroughCache(dimension, tile, cache) : readStacks(dimension, tile));
  applyPatches(stacks, edits, tile.level);
  return meshTile(stacks, tile.level, dimension.range.minSection * 16);
}
