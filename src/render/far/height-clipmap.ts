import type { Gpu } from '../gl/context';
import { createTexture, replaceTexture, type Texture, type TextureOptions } from '../gl/texture';
import { NO_LAND } from '../../engine/meshing/far/far-record';
import { FINEST_LEVEL, TILE_CELLS, tileBlocks } from '../../engine/world/far-tiles';
import type { FarStore, ResidentTile } from './far-store';

const WINDOW_TILES = 16;
export const CLIPMAP_TEXELS = WINDOW_TILES * TILE_CELLS;
/** Wherever the centre is in its tile, this many cells each way are in the window. */
export const CLIPMAP_REACH_CELLS = (WINDOW_TILES / 2 - 1) * TILE_CELLS;
const OPTIONS: TextureOptions = { format: 'R16F', repeats: true };

/**
 * The heights of far terrain, for its shadows. Each level has a layer, which is a window round the player that wraps
 * as it moves. Where a tile has not arrived, its nearest ancestor fills in.
 */
export class HeightClipmap {
  readonly texture: Texture;
  private levelCount = 0;
  /** For each place in each window: the x and z of the tile that lies there, and whose heights it was given. */
  private tiles = new Int32Array(0);
  private sources: (ResidentTile | null | undefined)[] = [];
  private readonly heights = new Float32Array(TILE_CELLS * TILE_CELLS);

  constructor(private readonly gpu: Gpu) {
    this.texture = createTexture(gpu, 1, 1, { ...OPTIONS, layers: 1 });
  }

  get reservedBytes(): number {
    return this.levelCount * CLIPMAP_TEXELS * CLIPMAP_TEXELS * 2;
  }

  update(store: FarStore, x: number, z: number, coarsest: number): void {
    if (coarsest !== this.levelCount) {
      replaceTexture(this.gpu, this.texture, CLIPMAP_TEXELS, CLIPMAP_TEXELS, { ...OPTIONS, layers: coarsest });
      this.levelCount = coarsest;
      this.tiles = new Int32Array(coarsest * WINDOW_TILES * WINDOW_TILES * 2);
      this.sources = Array<undefined>(coarsest * WINDOW_TILES * WINDOW_TILES).fill(undefined);
    }
    const { tiles, sources } = this;
    // Coarsest first, since a tile is found by way of its parent, whose window is wider.
    for (let level = coarsest; level >= FINEST_LEVEL; level--) {
      const west = Math.floor(x / tileBlocks(level)) - WINDOW_TILES / 2;
      const north = Math.floor(z / tileBlocks(level)) - WINDOW_TILES / 2;
      for (let tileZ = north; tileZ < north + WINDOW_TILES; tileZ++) {
        for (let tileX = west; tileX < west + WINDOW_TILES; tileX++) {
          let source =
            level < coarsest
              ? sources[placeOf(level + 1, tileX >> 1, tileZ >> 1)]
              : store.find({ level, x: tileX, z: tileZ });
          if (source?.level === level + 1) source = source.children[(tileX & 1) | ((tileZ & 1) << 1)] ?? source;
          source ??= null;
          const place = placeOf(level, tileX, tileZ);
          if (sources[place] === source && tiles[place * 2] === tileX && tiles[place * 2 + 1] === tileZ) continue;
          sources[place] = source;
          tiles[place * 2] = tileX;
          tiles[place * 2 + 1] = tileZ;
          this.upload(level, tileX, tileZ, source);
        }
      }
    }
  }

  private upload(level: number, tileX: number, tileZ: number, source: ResidentTile | null): void {
    const { heights } = this;
    if (!source) heights.fill(NO_LAND);
    else {
      const shift = source.level - level;
      for (let z = 0; z < TILE_CELLS; z++) {
        const row = (((tileZ * TILE_CELLS + z) >> shift) & (TILE_CELLS - 1)) * TILE_CELLS;
        for (let x = 0; x < TILE_CELLS; x++)
          heights[z * TILE_CELLS + x] = source.heights[row + (((tileX * TILE_CELLS + x) >> shift) & (TILE_CELLS - 1))];
      }
    }
    const { gl, state } = this.gpu;
    state.bindForUpload(this.texture);
    gl.texSubImage3D(
      gl.TEXTURE_2D_ARRAY,
      0,
      (tileX & (WINDOW_TILES - 1)) * TILE_CELLS,
      (tileZ & (WINDOW_TILES - 1)) * TILE_CELLS,
      level - FINEST_LEVEL,
      TILE_CELLS,
      TILE_CELLS,
      1,
      gl.RED,
      gl.FLOAT,
      heights,
    );
  }
}

function placeOf(level: number, tileX: number, tileZ: number): number {
  return (
    ((level - FINEST_LEVEL) * WINDOW_TILES + (tileZ & (WINDOW_TILES - 1))) * WINDOW_TILES + (tileX & (WINDOW_TILES - 1))
  );
}
