import { wrap } from '../../core/math';
import type { Gpu } from '../../gl/context';
import { createTexture, replaceTexture, type Texture, type TextureOptions } from '../../gl/texture';
import { NO_LAND } from '../../meshing/far/far-record';
import { FINEST_LEVEL, parentOf, type Tile, tileAt, TILE_CELLS, tileKey } from '../../world/far-tiles';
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
  /** For each place in each window: the key of the tile that lies there, and whose heights it was given. */
  private keys: number[] = [];
  private sources: (ResidentTile | undefined)[] = [];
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
      this.keys = [];
    }
    for (let level = FINEST_LEVEL; level <= coarsest; level++) {
      const centre = tileAt(level, x, z);
      for (let index = 0; index < WINDOW_TILES * WINDOW_TILES; index++) {
        const offsetX = (index % WINDOW_TILES) - WINDOW_TILES / 2;
        const offsetZ = Math.floor(index / WINDOW_TILES) - WINDOW_TILES / 2;
        this.refresh(store, { level, x: centre.x + offsetX, z: centre.z + offsetZ });
      }
    }
  }

  private refresh(store: FarStore, tile: Tile): void {
    let source = store.find(tile);
    for (let above = tile; !source && above.level < this.levelCount;) source = store.find((above = parentOf(above)));
    const [placeX, placeZ, layer] = [wrap(tile.x, WINDOW_TILES), wrap(tile.z, WINDOW_TILES), tile.level - FINEST_LEVEL];
    const place = (layer * WINDOW_TILES + placeZ) * WINDOW_TILES + placeX;
    if (this.keys[place] === tileKey(tile) && this.sources[place] === source) return;
    this.keys[place] = tileKey(tile);
    this.sources[place] = source;

    const { heights } = this;
    const shift = source ? source.level - tile.level : 0;
    const sourceCell = (tilePlace: number, cell: number): number =>
      ((tilePlace * TILE_CELLS + cell) >> shift) & (TILE_CELLS - 1);
    for (let z = 0; z < TILE_CELLS; z++)
      for (let x = 0; x < TILE_CELLS; x++)
        heights[z * TILE_CELLS + x] =
          source?.heights[sourceCell(tile.z, z) * TILE_CELLS + sourceCell(tile.x, x)] ?? NO_LAND;
    const { gl, state } = this.gpu;
    state.bindForUpload(this.texture);
    gl.texSubImage3D(
      gl.TEXTURE_2D_ARRAY,
      0,
      placeX * TILE_CELLS,
      placeZ * TILE_CELLS,
      layer,
      TILE_CELLS,
      TILE_CELLS,
      1,
      gl.RED,
      gl.FLOAT,
      heights,
    );
  }
}
