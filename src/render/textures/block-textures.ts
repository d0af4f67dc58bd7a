import { textureSize } from '../../blocks/art';
import type { Texture as Picture } from '../../blocks/art/texture';
import type { Gpu } from '../../gl/context';
import { createTexture, replaceTexture, type Texture, type TextureOptions } from '../../gl/texture';
import { fitForSunlight } from './fit-for-sunlight';
import { fillHoles, mipChain, resized } from './mipmaps';
import { TextureFeed } from './texture-feed';
import { LAYER_NAMES } from './texture-layers';

const FIRST_CAPACITY = 256;
/** Anisotropy keeps the ground sharp at a grazing angle. More costs time and, with 16 texels, shows nothing. */
const COLORS: TextureOptions = { format: 'SRGB8_ALPHA8', smooth: true, mipmaps: true, anisotropy: 4 };
const SURFACES: TextureOptions = { format: 'RGBA8', smooth: true, mipmaps: true };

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

/** The textures in use, each painted when it is first needed. With a layer to itself, none can bleed into another. */
export class BlockTextures {
  readonly blockColors: Texture;
  readonly blockSurfaces: Texture;
  private readonly maxLayers: number;
  private capacity = 0;
  private readonly feed = new TextureFeed(prepare, (layer, levels) => this.upload(layer, levels));

  constructor(private readonly gpu: Gpu) {
    this.blockColors = createTexture(gpu, 1, 1, { ...COLORS, layers: 1 });
    this.blockSurfaces = createTexture(gpu, 1, 1, { ...SURFACES, layers: 1 });
    this.maxLayers = Number(gpu.gl.getParameter(gpu.gl.MAX_ARRAY_TEXTURE_LAYERS));
  }

  /** For when the resource packs have changed. */
  forget(): void {
    this.capacity = 0;
  }

  /** Call before drawing. */
  update(seconds: number): void {
    const wanted = Math.min(LAYER_NAMES.length, this.maxLayers);
    if (wanted > this.capacity) this.allocate(Math.max(2 ** Math.ceil(Math.log2(wanted)), FIRST_CAPACITY));
    this.feed.update(wanted, seconds);
  }

  private allocate(capacity: number): void {
    const layers = (this.capacity = Math.min(capacity, this.maxLayers));
    replaceTexture(this.gpu, this.blockColors, textureSize(), textureSize(), { ...COLORS, layers });
    replaceTexture(this.gpu, this.blockSurfaces, textureSize(), textureSize(), { ...SURFACES, layers });
    this.feed.restart();
  }

  private upload(layer: number, { colors, surfaces }: Levels): void {
    this.uploadLevels(this.blockColors, layer, colors);
    this.uploadLevels(this.blockSurfaces, layer, surfaces);
  }

  private uploadLevels(texture: Texture, layer: number, levels: Uint8Array[]): void {
    const { gl, state } = this.gpu;
    state.bindForUpload(texture);
    levels.forEach((texels, level) => {
      const size = texture.width >> level;
      gl.texSubImage3D(gl.TEXTURE_2D_ARRAY, level, 0, 0, layer, size, size, 1, gl.RGBA, gl.UNSIGNED_BYTE, texels);
    });
  }
}
