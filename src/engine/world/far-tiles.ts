// Far terrain is a quadtree of tiles. Each has the same number of cells, and a cell of level L is 2^L blocks wide.
import { columnKey } from '../../core/coordinates';

export const TILE_CELLS = 32;
export const FINEST_LEVEL = 1;
/** The coarsest level may reach this much further than its share, where that spares a whole level more. */
const LAST_LEVEL_STRETCH = 1.25;

/** `x` and `z` count tiles of its own level. */
export interface Tile {
  level: number;
  x: number;
  z: number;
}

export interface FarReach {
  /** In blocks, or 0 for no far terrain. */
  distance: number;
  /** A cell is split when it is nearer than this many times its width. So all cells look about the same size. */
  detail: number;
}

export function cellBlocks(level: number): number {
  return 1 << level;
}

export function tileBlocks(level: number): number {
  return TILE_CELLS << level;
}

export function tileKey({ level, x, z }: Tile): number {
  return columnKey(x, z) * 16 + level;
}

export function tileAt(level: number, blockX: number, blockZ: number): Tile {
  return { level, x: Math.floor(blockX / tileBlocks(level)), z: Math.floor(blockZ / tileBlocks(level)) };
}

export function parentOf({ level, x, z }: Tile): Tile {
  return { level: level + 1, x: x >> 1, z: z >> 1 };
}

export function childrenOf({ level, x, z }: Tile): Tile[] {
  return [0, 1, 2, 3].map((child) => ({ level: level - 1, x: x * 2 + (child & 1), z: z * 2 + (child >> 1) }));
}

/** From a point to the nearest part of a tile, in blocks. */
export function distanceTo({ level, x, z }: Tile, fromX: number, fromZ: number): number {
  const half = tileBlocks(level) / 2;
  const alongX = Math.max(Math.abs((x * 2 + 1) * half - fromX) - half, 0);
  const alongZ = Math.max(Math.abs((z * 2 + 1) * half - fromZ) - half, 0);
  return Math.sqrt(alongX * alongX + alongZ * alongZ);
}

/** From a point to the furthest part of a tile, in blocks. */
export function furthestFrom({ level, x, z }: Tile, fromX: number, fromZ: number): number {
  const half = tileBlocks(level) / 2;
  const alongX = Math.abs((x * 2 + 1) * half - fromX) + half;
  const alongZ = Math.abs((z * 2 + 1) * half - fromZ) + half;
  return Math.sqrt(alongX * alongX + alongZ * alongZ);
}

/** A tile that is nearer than this is drawn as its four children. */
export function splitDistance(level: number, detail: number): number {
  return level > FINEST_LEVEL ? detail * cellBlocks(level) : 0;
}

/** Each level reaches twice as far as the last with as many tiles, so the cost is the logarithm of the distance. */
export function coarsestLevel({ distance, detail }: FarReach): number {
  return Math.max(Math.ceil(Math.log2(distance / (2 * detail * LAST_LEVEL_STRETCH))), FINEST_LEVEL);
}

/** The tiles of the coarsest level that lie within reach of a point. */
export function rootsAround(x: number, z: number, reach: FarReach, margin = 0): Tile[] {
  const distance = reach.distance > 0 ? reach.distance + margin : 0;
  const level = coarsestLevel(reach);
  const first = tileAt(level, x - distance, z - distance);
  const last = tileAt(level, x + distance, z + distance);
  const roots: Tile[] = [];
  for (let tileZ = first.z; tileZ <= last.z; tileZ++)
    for (let tileX = first.x; tileX <= last.x; tileX++) roots.push({ level, x: tileX, z: tileZ });
  return roots.filter((root) => distanceTo(root, x, z) < distance);
}

/** Every tile that is drawn from a point, and their ancestors, which stand in for them until they arrive. */
export function tilesAround(x: number, z: number, reach: FarReach, margin = 0): Tile[] {
  const tiles = rootsAround(x, z, reach, margin);
  for (const tile of tiles)
    if (tile.level > FINEST_LEVEL && distanceTo(tile, x, z) < splitDistance(tile.level, reach.detail) + margin)
      tiles.push(...childrenOf(tile));
  return tiles;
}
