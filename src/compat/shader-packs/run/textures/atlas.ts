import { mapSource, textureSize } from '../../../../engine/blocks/textures';
import type { Texture as Picture } from '../../../../engine/blocks/texture';
import type { Vec3 } from '../../../../core/coordinates';
import type { Gpu } from '../../../../render/gl/context';
import { createTexture, replaceTexture, type Texture } from '../../../../render/gl/texture';
import { FLAT_NORMAL } from '../../../../render/textures/block-textures';
import { fillHoles, mipChain, resized } from '../../../../render/textures/mipmaps';
import { type Levels, TextureFeed } from '../../../../render/textures/texture-feed';
import type { TextureLayers } from '../../../../render/textures/texture-layers';
import { uploadTile } from '../../../../render/textures/upload-tile';
import { findAsMinecraft, fixedTintOf, tinted } from './as-minecraft';
import type { BlockTable } from './block-table';

/** Some packs take a smaller texture for an entity's. */
const LEAST_TEXELS = 1024;
/** LabPBR's flat, open surface, and its dull one that does not glow. */
export const BLANK_MAPS = { normal: FLAT_NORMAL, specular: [0, 0, 0, 0] };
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

  private readonly feed: TextureFeed<Levels>;
  /** A vertex's colour would tint the whole of these, so they are tinted here, as the grass is where the player stands. */
  private readonly tintedTiles = new Set<number>();
  private readonly grass: Vec3 = [0, 0, 0];
  private describedCount = 0;
  private generation = -1;

  constructor(
    private readonly gpu: Gpu,
    private readonly layers: TextureLayers,
    private readonly table: BlockTable,
    private readonly wantsMaps: boolean,
  ) {
    const placeholder = (): Texture => createTexture(gpu, 1, 1, { format: 'RGBA8' });
    this.colors = placeholder();
    this.maps = { normal: placeholder(), specular: placeholder() };
    this.feed = new TextureFeed(
      layers.names,
      (picture, tile) => this.prepare(picture, tile),
      (tile, { colors }) => uploadTile(gpu, this.colors, tile, colors),
      findAsMinecraft,
    );
  }

  /** `grass` is sRGB, from 0 to 255. */
  update(seconds: number, grass: Vec3): void {
    const { names, generation } = this.layers;
    if (generation !== this.generation || this.tiles[0] ** 2 < names.length) this.allocate(names.length);
    this.generation = generation;
    if (grass.some((value, channel) => Math.abs(value - this.grass[channel]) > TINT_TOLERANCE)) {
      Object.assign(this.grass, grass);
      for (const tile of this.tintedTiles)
        uploadTile(this.gpu, this.colors, tile, this.prepare(findAsMinecraft(names[tile]), tile).colors);
    }
    this.feed.update(seconds);
    for (; this.describedCount < names.length; this.describedCount++) this.describe(this.describedCount);
  }

  private allocate(tileCount: number): void {
    const { gl } = this.gpu;
    const side = Math.max(2 ** Math.ceil(Math.log2(Math.sqrt(tileCount))), LEAST_TEXELS / textureSize());
    // Where the device has no texture large enough, tiles are made smaller rather than left out.
    const tileTexels = Math.min(textureSize(), 2 ** Math.floor(Math.log2(this.gpu.maxTextureSize / side)));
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
    return { colors: mipChain(resized(fillHoles(color, color, 3), this.tiles[1]), 'color') };
  }

  private describe(tile: number): void {
    const name = this.layers.names[tile];
    this.table.describeTile(tile, name, this.tintedTiles.has(tile) ? 0xffffff : fixedTintOf(name));
    const maps = this.wantsMaps ? mapSource()?.findMaps(name) : undefined;
    for (const kind of maps ? (['normal', 'specular'] as const) : [])
      uploadTile(
        this.gpu,
        this.maps[kind],
        tile,
        mipChain(resized(maps?.[kind] ?? Uint8Array.from(BLANK_MAPS[kind]), this.tiles[1]), 'data'),
      );
  }
}
