import { mapSource, textureSize } from '../../../blocks/art';
import type { Texture as Picture } from '../../../blocks/art/texture';
import type { Vec3 } from '../../../core/coordinates';
import type { Gpu } from '../../../gl/context';
import { createTexture, replaceTexture, type Texture } from '../../../gl/texture';
import { fillHoles, mipChain, resized } from '../../../render/textures/mipmaps';
import { type Levels, TextureFeed } from '../../../render/textures/texture-feed';
import { LAYER_NAMES } from '../../../render/textures/texture-layers';
import { findAsMinecraft, fixedTintOf, tinted } from './as-minecraft';
import type { BlockTable } from './block-table';

/** Some packs take a smaller texture for an entity's. */
const LEAST_TEXELS = 1024;
/** LabPBR's flat, open surface, and its dull one that does not glow. */
const BLANK_MAPS = { normal: [127, 127, 255, 255], specular: [0, 0, 0, 0] };
/** The grass must change by this much, out of 255, before tiles are tinted afresh. */
const TINT_TOLERANCE = 5;

/** Whether only some of what can be seen of it takes the biome's colour, as with the side of grass. */
function isPartlyTinted({ color, surface }: Picture): boolean {
  const masks = new Set(surface.filter((_, at) => at % 4 === 0 && color[at + 3] > 0).map((mask) => mask >> 7));
  return masks.size > 1;
}

/** The block textures in the form that packs sample: side by side in one picture, a tile for each layer. */
export class Atlas {
  readonly colors: Texture;
  readonly maps: Record<keyof typeof BLANK_MAPS, Texture>;
  /** Its side in tiles, and a tile's in texels. */
  readonly tiles = [0, 0];
  readonly size = [0, 0];

  private readonly feed = new TextureFeed(
    (picture, tile) => this.prepare(picture, tile),
    (tile, { colors }) => this.upload(this.colors, tile, colors),
    findAsMinecraft,
  );
  /** A vertex's colour would tint the whole of these, so they are tinted here, as the grass is where the player stands. */
  private readonly tintedTiles = new Set<number>();
  private readonly grass: Vec3 = [0, 0, 0];
  private describedCount = 0;

  constructor(
    private readonly gpu: Gpu,
    private readonly table: BlockTable,
    private readonly wantsMaps: boolean,
  ) {
    const placeholder = (): Texture => createTexture(gpu, 1, 1, { format: 'RGBA8' });
    this.colors = placeholder();
    this.maps = { normal: placeholder(), specular: placeholder() };
  }

  forget(): void {
    this.tiles[0] = 0;
  }

  /** `grass` is sRGB, from 0 to 255. */
  update(seconds: number, grass: Vec3): void {
    const [side] = this.tiles;
    const fitting = Math.min(LAYER_NAMES.length, Math.floor(this.gpu.maxTextureSize / textureSize()) ** 2);
    if (side * side < fitting) this.allocate(fitting);
    if (grass.some((value, channel) => Math.abs(value - this.grass[channel]) > TINT_TOLERANCE)) {
      Object.assign(this.grass, grass);
      for (const tile of this.tintedTiles)
        this.upload(this.colors, tile, this.prepare(findAsMinecraft(LAYER_NAMES[tile]), tile).colors);
    }
    this.feed.update(fitting, seconds);
    for (; this.describedCount < fitting; this.describedCount++) this.describe(this.describedCount);
  }

  private allocate(tileCount: number): void {
    const { gl } = this.gpu;
    const tileTexels = textureSize();
    const side = Math.max(2 ** Math.ceil(Math.log2(Math.sqrt(tileCount))), LEAST_TEXELS / tileTexels);
    Object.assign(this.tiles, [side, tileTexels]);
    this.size.fill(side * tileTexels);
    const makeRoom = (texture: Texture): void => {
      replaceTexture(this.gpu, texture, this.size[0], this.size[1], { format: 'RGBA8', mipmaps: true });
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST_MIPMAP_LINEAR);
      // Past this, tiles would run together.
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAX_LEVEL, Math.log2(tileTexels));
    };
    makeRoom(this.colors);
    for (const kind of ['normal', 'specular'] as const) {
      if (this.wantsMaps && mapSource()) makeRoom(this.maps[kind]);
      else {
        replaceTexture(this.gpu, this.maps[kind], 1, 1, { format: 'RGBA8' });
        gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, Uint8Array.from(BLANK_MAPS[kind]));
      }
    }
    this.feed.restart();
    this.tintedTiles.clear();
    this.describedCount = 0;
  }

  private prepare(picture: Picture, tile: number): Levels {
    if (isPartlyTinted(picture)) this.tintedTiles.add(tile);
    const { color } = this.tintedTiles.has(tile)
      ? tinted(
          picture,
          this.grass.map((value) => value / 255),
        )
      : picture;
    return { colors: mipChain(resized(fillHoles(color, color, 3), textureSize()), 'color') };
  }

  private describe(tile: number): void {
    const name = LAYER_NAMES[tile];
    this.table.describeTile(tile, name, this.tintedTiles.has(tile) ? 0xffffff : fixedTintOf(name));
    const maps = this.wantsMaps ? mapSource()?.findMaps(name) : undefined;
    for (const kind of maps ? (['normal', 'specular'] as const) : [])
      this.upload(
        this.maps[kind],
        tile,
        mipChain(resized(maps?.[kind] ?? Uint8Array.from(BLANK_MAPS[kind]), textureSize()), 'data'),
      );
  }

  private upload(texture: Texture, tile: number, levels: Uint8Array[]): void {
    const { gl, state } = this.gpu;
    const [side, tileTexels] = this.tiles;
    state.bindForUpload(texture);
    levels.forEach((texels, level) => {
      const size = tileTexels >> level;
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        level,
        (tile % side) * size,
        Math.floor(tile / side) * size,
        size,
        size,
        gl.RGBA,
        gl.UNSIGNED_BYTE,
        texels,
      );
    });
  }
}
