import { findTexture, textureSize } from '../../blocks/art';
import type { Animation, Texture as Picture } from '../../blocks/art/texture';
import { memoize } from '../../blocks/memoize';
import type { Gpu } from '../../gl/context';
import { createTexture, replaceTexture, type Texture, type TextureOptions } from '../../gl/texture';
import { TICKS_PER_SECOND } from '../../physics/player-motion';
import { mixLevels, type Moment, momentAt } from './animation-frames';
import { fitForSunlight } from './fit-for-sunlight';
import { fillHoles, mipChain, resized } from './mipmaps';
import { LAYER_NAMES } from './texture-layers';

const FIRST_CAPACITY = 256;
/** Anisotropy keeps the ground sharp at a grazing angle. More costs time and, with 16 texels, shows nothing. */
const COLORS: TextureOptions = { format: 'SRGB8_ALPHA8', smooth: true, mipmaps: true, anisotropy: 4 };
const SURFACES: TextureOptions = { format: 'RGBA8', smooth: true, mipmaps: true };

interface Levels {
  colors: Uint8Array[];
  surfaces: Uint8Array[];
}

interface Playing {
  layer: number;
  animation: Animation;
  levelsOf(picture: Picture): Levels;
  shown: Moment | null;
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
  private uploaded = 0;
  private playing: Playing[] = [];
  private tick = -1;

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
    for (; this.uploaded < wanted; this.uploaded++) this.add(this.uploaded);
    const tick = Math.floor(seconds * TICKS_PER_SECOND);
    if (tick !== this.tick) for (const playing of this.playing) this.show(playing, tick);
    this.tick = tick;
  }

  private allocate(capacity: number): void {
    const layers = (this.capacity = Math.min(capacity, this.maxLayers));
    replaceTexture(this.gpu, this.blockColors, textureSize(), textureSize(), { ...COLORS, layers });
    replaceTexture(this.gpu, this.blockSurfaces, textureSize(), textureSize(), { ...SURFACES, layers });
    this.uploaded = 0;
    this.playing = [];
  }

  private add(layer: number): void {
    const texture = findTexture(LAYER_NAMES[layer]);
    if (!texture.animation) return this.upload(layer, prepare(texture));
    this.playing.push({ layer, animation: texture.animation, levelsOf: memoize(prepare), shown: null });
    this.tick = -1;
  }

  private show(playing: Playing, tick: number): void {
    const moment = momentAt(playing.animation, tick);
    if (moment.picture === playing.shown?.picture && moment.share === playing.shown.share) return;
    playing.shown = moment;
    const [from, to] = [playing.levelsOf(moment.picture), playing.levelsOf(moment.next)];
    this.upload(playing.layer, { colors: mixLevels(from.colors, to.colors, moment.share), surfaces: from.surfaces });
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
