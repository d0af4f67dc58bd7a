import { mapSource, textureSize } from '../../engine/blocks/textures';
import type { Texture as Picture } from '../../engine/blocks/texture';
import type { Gpu } from '../gl/context';
import { createTexture, replaceTexture, type Texture, type TextureOptions } from '../gl/texture';
import { fitForSunlight } from './fit-for-sunlight';
import { fillHoles, mipChain, resized } from './mipmaps';
import { packTexels } from './packed-texels';
import { TextureFeed } from './texture-feed';
import type { TextureLayers } from './texture-layers';
import { uploadTile } from './upload-tile';

const FIRST_CAPACITY = 256;
/** Anisotropy keeps the ground sharp at a grazing angle. More costs time and, with 16 texels, shows nothing. */
const ANISOTROPY = 4;
const COLORS: TextureOptions = { format: 'SRGB8_ALPHA8', smooth: true, mipmaps: true };
const SURFACES: TextureOptions = { format: 'RGBA8', smooth: true, mipmaps: true };
/** It repeats across a merged face. */
const PACKED: TextureOptions = { format: 'RGBA8', mipmaps: true, repeats: true };
/** LabPBR's flat, open surface. */
export const FLAT_NORMAL = [127, 127, 255, 255];

/** What some frames need of each texture besides: see `packTexels`, or a resource pack's normal map. */
export type ThirdArray = 'packed' | 'normals' | null;

interface Levels {
  colors: Uint8Array[];
  surfaces: Uint8Array[];
}

function prepare({ color, surface }: Picture): Levels {
  return {
    colors: mipChain(resized(fillHoles(fitForSunlight(color), color, 3), textureSize()), 'color'),
    surfaces: mipChain(resized(fillHoles(surface, color, 4), textureSize()), 'data'),
  };
}

function normalsOf(name: string): Uint8Array[] {
  const normals = mapSource()?.findMaps(name.replace(/#.*/, '')).normal ?? Uint8Array.from(FLAT_NORMAL);
  return mipChain(resized(normals, textureSize()), 'data');
}

/**
 * The textures in use, each painted when it is first needed. With a layer to itself, none can bleed into another.
 * WebGL2 promises only 256 layers, so when there are more textures than the device has layers, each holds a grid of them.
 */
export class BlockTextures {
  readonly blockColors: Texture;
  readonly blockSurfaces: Texture;
  /** It is empty while frames do not need it. */
  readonly thirdArray: Texture;
  private readonly maxLayers: number;
  private readonly feed: TextureFeed<Levels>;
  private allocated = { generation: -1, tileSize: 0, tilesAcross: 0, capacity: 0, third: null as ThirdArray };

  constructor(
    private readonly gpu: Gpu,
    private readonly layers: TextureLayers,
  ) {
    this.blockColors = createTexture(gpu, 1, 1, { ...COLORS, layers: 1 });
    this.blockSurfaces = createTexture(gpu, 1, 1, { ...SURFACES, layers: 1 });
    this.thirdArray = createTexture(gpu, 1, 1, { ...PACKED, layers: 1 });
    this.maxLayers = Number(gpu.gl.getParameter(gpu.gl.MAX_ARRAY_TEXTURE_LAYERS));
    this.feed = new TextureFeed(layers.names, prepare, (tile, { colors, surfaces }) => {
      uploadTile(gpu, this.blockColors, tile, colors);
      uploadTile(gpu, this.blockSurfaces, tile, surfaces);
      const { third } = this.allocated;
      if (!third) return;
      const levels =
        third === 'packed' ? colors.map((level, at) => packTexels(level, surfaces[at])) : normalsOf(layers.names[tile]);
      uploadTile(gpu, this.thirdArray, tile, levels);
    });
  }

  /** The side of each layer's grid. Shaders are compiled for it. */
  get tilesAcross(): number {
    return Math.max(Math.ceil(Math.sqrt(this.layers.names.length / this.maxLayers)), 1);
  }

  /** Call before drawing. */
  update(seconds: number, third: ThirdArray): void {
    const { allocated, layers } = this;
    const isCurrent =
      allocated.generation === layers.generation &&
      allocated.tileSize === textureSize() &&
      allocated.tilesAcross === this.tilesAcross;
    const hasRoom = layers.names.length <= allocated.capacity && (!third || allocated.third === third);
    if (!isCurrent || !hasRoom) this.allocate(third);
    else if (allocated.third && !third) this.dropThird();
    this.feed.update(seconds);
  }

  private allocate(third: ThirdArray): void {
    const { tilesAcross } = this;
    const { names, generation } = this.layers;
    const wanted = Math.max(2 ** Math.ceil(Math.log2(names.length)), FIRST_CAPACITY);
    const layers = Math.min(Math.ceil(wanted / tilesAcross ** 2), this.maxLayers);
    const side = textureSize() * tilesAcross;
    // In a grid, anisotropic filtering would reach into the next tile.
    const anisotropy = tilesAcross === 1 ? ANISOTROPY : undefined;
    replaceTexture(this.gpu, this.blockColors, side, side, { ...COLORS, layers, anisotropy });
    replaceTexture(this.gpu, this.blockSurfaces, side, side, { ...SURFACES, layers });
    if (third)
      replaceTexture(this.gpu, this.thirdArray, side, side, { ...(third === 'packed' ? PACKED : SURFACES), layers });
    else this.dropThird();
    this.allocated = {
      generation,
      tileSize: textureSize(),
      tilesAcross,
      capacity: layers * tilesAcross ** 2,
      third,
    };
    this.feed.restart();
  }

  private dropThird(): void {
    replaceTexture(this.gpu, this.thirdArray, 1, 1, { ...PACKED, layers: 1 });
    this.allocated.third = null;
  }
}
