import { paintTexture } from '../../engine/blocks/textures';
import { TEXTURE_SIZE } from '../../engine/blocks/texture';
import type { Gpu } from '../gl/context';
import { createTexture, replaceTexture, type Texture, type TextureOptions } from '../gl/texture';
import { fillHoles, mipChain } from '../textures/mipmaps';
import { paintStandIn } from '../../engine/blocks/built-in';

/** That makes it 2,048 texels a side, which is as large as WebGL2 promises. */
export const DECORATION_TILES_ACROSS = 128;
export const DECORATION_TILES = DECORATION_TILES_ACROSS ** 2;
const SIDE = DECORATION_TILES_ACROSS * TEXTURE_SIZE;
/** Not an sRGB format, since shader packs read it too, and they expect the bytes as they were painted. */
const OPTIONS: TextureOptions = { format: 'RGBA8', smooth: true, mipmaps: true };

/** The pictures of letters and banners, apart from the blocks'. A tile that nothing holds may be painted over. */
export class DecorationAtlas {
  /** One texel until something is painted. */
  readonly texture: Texture;
  private readonly tiles = new Map<string, { tile: number; holders: number }>();
  /** The painted tiles that nothing holds, longest idle first. */
  private readonly idle = new Map<string, number>();
  /** The mipmaps of each row of tiles. Rows are sent whole, since some drivers choke on thousands of tiny uploads. */
  private rows: Uint8Array[][] = [];
  private readonly staleRows = new Set<number>();

  constructor(private readonly gpu: Gpu) {
    this.texture = createTexture(gpu, 1, 1, OPTIONS);
  }

  clear(): void {
    this.tiles.clear();
    this.idle.clear();
    this.rows = [];
    this.staleRows.clear();
    replaceTexture(this.gpu, this.texture, 1, 1, OPTIONS);
  }

  hasRoomFor(names: readonly string[]): boolean {
    const unheld = names.filter((name) => !this.tiles.get(name)?.holders);
    return this.tiles.size - this.idle.size + unheld.length <= DECORATION_TILES;
  }

  /** Returns its tile. There must be room for it. */
  hold(name: string): number {
    const entry = this.tiles.get(name) ?? this.paint(name);
    entry.holders++;
    this.idle.delete(name);
    return entry.tile;
  }

  release(name: string): void {
    const entry = this.tiles.get(name);
    if (entry && --entry.holders === 0) this.idle.set(name, entry.tile);
  }

  /** Call before drawing. */
  upload(): void {
    const { gl, state } = this.gpu;
    if (this.staleRows.size === 0) return;
    if (this.texture.width < SIDE) this.allocate();
    state.bindForUpload(this.texture);
    for (const row of this.staleRows)
      this.rows[row].forEach((texels, level) => {
        const height = TEXTURE_SIZE >> level;
        gl.texSubImage2D(
          gl.TEXTURE_2D,
          level,
          0,
          row * height,
          SIDE >> level,
          height,
          gl.RGBA,
          gl.UNSIGNED_BYTE,
          texels,
        );
      });
    this.staleRows.clear();
  }

  private paint(name: string): { tile: number; holders: number } {
    const entry = { tile: this.tiles.size < DECORATION_TILES ? this.tiles.size : this.reclaim(), holders: 0 };
    const { color } = paintTexture(name) ?? paintStandIn();
    this.write(entry.tile, mipChain(fillHoles(color, color, 3), 'color'));
    this.tiles.set(name, entry);
    return entry;
  }

  private write(tile: number, levels: Uint8Array[]): void {
    const [column, row] = [tile % DECORATION_TILES_ACROSS, Math.floor(tile / DECORATION_TILES_ACROSS)];
    const strips = (this.rows[row] ??= levels.map(({ length }) => new Uint8Array(length * DECORATION_TILES_ACROSS)));
    levels.forEach((texels, level) => {
      const lineBytes = (TEXTURE_SIZE >> level) * 4;
      for (let at = 0; at < texels.length; at += lineBytes)
        strips[level].set(texels.subarray(at, at + lineBytes), at * DECORATION_TILES_ACROSS + column * lineBytes);
    });
    this.staleRows.add(row);
  }

  private allocate(): void {
    const { gl } = this.gpu;
    replaceTexture(this.gpu, this.texture, SIDE, SIDE, OPTIONS);
    // Past this, tiles would run together.
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAX_LEVEL, Math.log2(TEXTURE_SIZE));
  }

  private reclaim(): number {
    const [[name, tile]] = this.idle;
    this.idle.delete(name);
    this.tiles.delete(name);
    return tile;
  }
}
