import { InputError } from '../../../core/input-error';
import { decodePng, openPng } from '../../../io/png';
import { resolvePath } from '../translate/resolve-path';
import { ShaderError } from '../translate/types';
import { sizedFormat } from './buffer-names';
import { textOf } from './pack-text';
import type { CustomTexture, PixelTexture, SamplerSource } from './plan';
import type { Setup } from './setup';

type Pixels = Omit<PixelTexture, 'kind' | 'path' | 'isBlurred' | 'isClamped'>;

const DIMENSIONS = new Map(Object.entries({ '1D': 1, '2D': 2, '3D': 3, RECTANGLE: 2 }));
const CHANNELS = new Map(Object.entries({ RED: 1, RG: 2, RGB: 3, BGR: 3, RGBA: 4, BGRA: 4 }));
const TYPE_BYTES = new Map(Object.entries({ BYTE: 1, SHORT: 2, INT: 4, HALF_FLOAT: 2, FLOAT: 4 }));
const OWN_SOURCES = new Map<string, SamplerSource>([
  ['minecraft:textures/atlas/blocks.png', { kind: 'atlas' }],
  ['minecraft:textures/atlas/blocks_n.png', { kind: 'normals' }],
  ['minecraft:textures/atlas/blocks_s.png', { kind: 'specular' }],
  ['minecraft:dynamic/lightmap_1', { kind: 'lightmap' }],
  ['minecraft:dynamic/light_map_1', { kind: 'lightmap' }],
]);

function bytesPerPixel(pixelFormat: string, pixelType: string): number {
  const channels = CHANNELS.get(pixelFormat.replace(/_INTEGER$/, ''));
  const [, base = '', packing] = /^(?:UNSIGNED_)?([A-Z_]+?)(_\d\w+)?$/.exec(pixelType) ?? [];
  const bytes = TYPE_BYTES.get(base);
  if (!channels || !bytes) throw new InputError(`has the unknown pixel format or type "${pixelFormat} ${pixelType}"`);
  return packing ? bytes : bytes * channels;
}

/** `words` are such as TEXTURE_3D RGBA16F 32 32 32 RGBA HALF_FLOAT. */
function rawPixels(bytes: Uint8Array, words: string[]): Pixels {
  const [type, formatName = '', ...rest] = words.map((word) => word.toUpperCase());
  const shape = type.replace('TEXTURE_', '') as Pixels['shape'];
  const sizes = rest.slice(0, -2).map(Number);
  const format = sizedFormat(formatName);
  if (!format || sizes.length !== DIMENSIONS.get(shape) || !sizes.every((size) => Number.isInteger(size) && size > 0))
    throw new InputError('should be followed by its type, format, size, pixel format and pixel type');
  const [width, height = 1, depth = 1] = sizes;
  const [pixelFormat, pixelType] = rest.slice(-2);
  const length = width * height * depth * bytesPerPixel(pixelFormat, pixelType);
  if (bytes.length < length) throw new InputError(`has ${bytes.length} bytes, and its size and format need ${length}`);
  return {
    shape,
    size: [width, height, depth],
    format,
    pixelFormat,
    pixelType,
    bytes: new Uint8Array(bytes.subarray(0, length)),
  };
}

function pngPixels(bytes: Uint8Array): Pixels {
  const { width, height, texels } = decodePng(openPng(bytes));
  return {
    shape: '2D',
    size: [width, height, 1],
    format: 'RGBA8',
    pixelFormat: 'RGBA',
    pixelType: 'UNSIGNED_BYTE',
    bytes: texels,
  };
}

/** Loads each texture when a program first reads it. */
export class CustomTextures {
  readonly list: CustomTexture[] = [];
  private readonly indices = new Map<string, number>();

  constructor(private readonly setup: Setup) {}

  /** `key` is a line of shaders.properties. */
  sourceOf(key: string): SamplerSource {
    const words = this.setup.properties.words(key);
    const entry = words.join(' ');
    const own = OWN_SOURCES.get(entry);
    if (own) return own;
    const index = this.indices.get(entry) ?? this.list.push(this.load(key, words)) - 1;
    this.indices.set(entry, index);
    return { kind: 'custom', index };
  }

  private load(key: string, words: string[]): CustomTexture {
    const { pack, properties, request } = this.setup;
    const rawAt = words.findIndex((word) => /^TEXTURE_(\dD|RECTANGLE)$/i.test(word));
    const isRaw = rawAt > 0;
    const name = words.slice(0, isRaw ? rawAt : undefined).join(' ');
    if (name.includes(':')) return { kind: 'named', name };
    const path = resolvePath('', name) ?? name;
    const bytes = pack.files.get(path);
    try {
      if (!bytes) throw new InputError('is not in the pack');
      const pixels = isRaw ? rawPixels(bytes, words.slice(rawAt)) : pngPixels(bytes);
      const { textureSize } = request.limits;
      if (Math.max(...pixels.size) > textureSize)
        throw new InputError(`is over the ${textureSize} pixels that this device allows`);
      // Minecraft's reader of JSON forgives comments and stray commas, and packs have them.
      const meta = textOf(pack, `${path}.mcmeta`) ?? '';
      const flag = (name: string): boolean =>
        (new RegExp(`${name}"?\\s*:\\s*"?(true|false)`).exec(meta)?.[1] ?? `${isRaw}`) === 'true';
      return { kind: 'pixels', path, ...pixels, isBlurred: flag('blur'), isClamped: flag('clamp') };
    } catch (error) {
      if (!(error instanceof InputError) || error instanceof ShaderError) throw error;
      throw new ShaderError(`the texture ${path} ${error.message}`, properties.placeOf(key));
    }
  }
}
