import type { Cache } from '../../../core/cache';
import { columnKey } from '../../../core/coordinates';
import type { Dimension } from '../contents';
import { unlessDamaged } from '../../../io/faults';
import { applyPatches, ColumnReader, type Patch } from '../../../engine/meshing/far/column-stacks';
import type { FarMesh } from '../../../engine/meshing/far/far-record';
import { meshTile } from '../../../engine/meshing/far/mesh-tile';
import type { Jobs } from '../../../protocol/jobs';
import type { Stacks, StoredStacks } from '../../../engine/world/far-stack';
import { cellBlocks, type Tile, TILE_CELLS, tileBlocks } from '../../../engine/world/far-tiles';
import { toColumn } from '../../../sim/sources/named-column';
import { skimColumn } from './skim-column';
import { decodeStacks, encodeStacks } from './stored-stacks';
import { loadBlockSets } from '../../../engine/blocks/block-sets';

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

/** A tile's stacks, as its chunks are read. */
interface Reading {
  tile: Tile;
  stacks: Stacks;
  /** From the chunks round it, to be applied once its own have all been read. */
  edges: Patch[];
  isWhole: boolean;
}

/** The tiles that a chunk lies in, and those that it touches. */
interface ChunkUsers {
  chunk: Place;
  inside: Reading[];
  beside: Reading[];
}

/** Reads each chunk once, however many of the tiles it lies in or touches. */
async function readTogether(dimension: Dimension, tiles: Tile[]): Promise<Reading[]> {
  const { range } = dimension;
  const minY = range.minSection * 16;
  const readings = tiles.map((tile): Reading => ({ tile, stacks: noStacks(), edges: [], isWhole: true }));
  const users = new Map<number, ChunkUsers>();
  const usersOf = (chunk: Place): ChunkUsers => {
    const found = users.get(columnKey(...chunk)) ?? { chunk, inside: [], beside: [] };
    users.set(columnKey(...chunk), found);
    return found;
  };
  for (const reading of readings) {
    for (const chunk of chunksIn(reading.tile)) usersOf(chunk).inside.push(reading);
    for (const chunk of chunksRound(reading.tile)) usersOf(chunk).beside.push(reading);
  }
  for (const [x, z] of await dimension.inFileOrder(Array.from(users.values(), ({ chunk }) => chunk))) {
    const { inside, beside } = usersOf([x, z]);
    const column = await skimColumn(dimension, x, z, () => {
      for (const reading of [...inside, ...beside]) reading.isWhole = false;
    });
    if (!column && beside.length === 0) continue;
    const reader = new ColumnReader(column ?? toColumn(x, z, null, range), minY);
    if (column) for (const { tile, stacks } of inside) applyPatches(stacks, reader.patchesFor(tile), tile.level);
    for (const { tile, edges } of beside) edges.push(...reader.patchesFor(tile));
  }
  for (const { tile, stacks, edges } of readings) {
    applyPatches(stacks, edges, tile.level);
    // Coarser tiles beside this one take their heights from chunks further off, and a deep wall here is a few pixels.
    if (edges.length === 0) for (const stack of stacks) if (stack) stack.besideY = minY;
  }
  return readings;
}

async function cacheKey(dimension: Dimension, tile: Tile): Promise<string | null> {
  const stamp = await unlessDamaged(dimension.stamp(regionsUnder(tile)));
  return stamp === null ? null : `far ${tile.level} ${tile.x} ${tile.z} ${stamp}`;
}

/** The stacks of each tile as it is before edits, or null where it has no terrain. */
export async function readRegionTiles(
  dimension: Dimension | undefined,
  tiles: Tile[],
  cache?: Cache,
): Promise<(StoredStacks | null)[]> {
  await loadBlockSets();
  // The source has gone since it was opened. Reading near terrain says so.
  if (!dimension) return tiles.map(() => null);
  const keys = cache ? await Promise.all(tiles.map((tile) => cacheKey(dimension, tile))) : [];
  const found = await Promise.all(
    tiles.map(async (_, place) => (keys[place] ? ((await cache?.read<StoredStacks>(keys[place])) ?? null) : null)),
  );
  const missing = tiles.filter((_, place) => !found[place]);
  for (const { tile, stacks, isWhole } of await readTogether(dimension, missing)) {
    if (!stacks.some(Boolean)) continue;
    const place = tiles.indexOf(tile);
    const [key, stored] = [keys[place], encodeStacks(stacks)];
    found[place] = stored;
    // A chunk that could not be read may be there next time.
    if (key && isWhole) void cache?.write(key, stored, stored.fields.length + stored.states.join().length);
  }
  return found;
}

export async function meshRegionTile({
  tile,
  stored,
  patches,
  minY,
}: Jobs['meshRegionTile']['input']): Promise<FarMesh> {
  await loadBlockSets();
  const stacks = stored ? decodeStacks(stored) : noStacks();
  applyPatches(stacks, patches, tile.level);
  return meshTile(stacks, tile.level, minY);
}
