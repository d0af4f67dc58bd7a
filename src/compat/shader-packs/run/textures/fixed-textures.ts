// Textures that never change: a pack's own, noise, and stand-ins.
import { findTexture } from '../../../../engine/blocks/textures';
import { sizeOf } from '../../../../engine/blocks/texture';
import { hash2 } from '../../../../core/random';
import type { Gpu } from '../../../../render/gl/context';
import { createTexture, type Texture, type TextureOptions } from '../../../../render/gl/texture';
import type { CustomTexture, PixelTexture } from '../../describe/plan';
import { paintClouds, paintEndSky, paintMoon, paintSun, type SkyPicture } from '../sky/sky-art';
import { paintRain, paintSnow } from '../weather/weather-art';

export function fromPicture(
  gpu: Gpu,
  { width, height, texels }: SkyPicture,
  options?: Partial<TextureOptions>,
): Texture {
  const { gl } = gpu;
  const texture = createTexture(gpu, width, height, { format: 'RGBA8', repeats: true, ...options });
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, texels);
  return texture;
}

export function noiseTexture(gpu: Gpu, side: number): Texture {
  const texels = new Uint32Array(side * side).map((_, at) => hash2(0, at % side, Math.floor(at / side)) | 0xff000000);
  return fromPicture(gpu, { width: side, height: side, texels: new Uint8Array(texels.buffer) }, { smooth: true });
}

/** For a sampler of a type that its source does not have, which WebGL would refuse to draw with. */
export function blankTexture(gpu: Gpu, samplerType: string): Texture {
  const { gl } = gpu;
  const format = samplerType.includes('Shadow')
    ? gl.DEPTH_COMPONENT24
    : ({ i: gl.RGBA8I, u: gl.RGBA8UI }[samplerType[0]] ?? gl.RGBA8);
  const [slices, layers] = ['3D', 'Array'].map((shape) => Number(samplerType.includes(shape)));
  return createTexture(gpu, 1, 1, {
    format,
    slices: slices || undefined,
    layers,
    compares: samplerType.includes('Shadow'),
  });
}

const SKY_PAINTERS = Object.entries({
  sun: paintSun,
  moon_phases: paintMoon,
  clouds: paintClouds,
  end_sky: paintEndSky,
  rain: paintRain,
  snow: paintSnow,
});

/** Sunhewn's own picture for one of Minecraft's, by its path. */
function fromName(gpu: Gpu, path: string): Texture {
  const name = path.replace(/^.*\/|\.png$/g, '');
  const paint = SKY_PAINTERS.find(([known]) => known === name && !path.includes('block/'))?.[1];
  if (paint) return fromPicture(gpu, paint());
  const picture = findTexture(name);
  return fromPicture(gpu, { width: sizeOf(picture), height: sizeOf(picture), texels: picture.color });
}

function halfToFloat(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
  return (bits >> 15 ? -1 : 1) * (exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15));
}

/** For each of GL's pixel types: how it is read, and the value that stands for 1. */
const PIXEL_TYPES: Record<
  string,
  [new (buffer: ArrayBuffer, at: number, length: number) => ArrayLike<number>, number] | undefined
> = {
  BYTE: [Int8Array, 0x7f],
  UNSIGNED_BYTE: [Uint8Array, 0xff],
  SHORT: [Int16Array, 0x7fff],
  UNSIGNED_SHORT: [Uint16Array, 0xffff],
  INT: [Int32Array, 0x7fffffff],
  UNSIGNED_INT: [Uint32Array, 0xffffffff],
  HALF_FLOAT: [Uint16Array, 1],
  FLOAT: [Float32Array, 1],
};

/** Desktop GL converts between any layout and any format, and WebGL2 hardly at all. So all become four channels here. */
function fromPixels(gpu: Gpu, pixels: PixelTexture, usesFloats: boolean): Texture {
  const { gl } = gpu;
  const { bytes, format, pixelFormat, pixelType, size, shape } = pixels;
  const texelCount = size[0] * size[1] * size[2];
  const order = pixelFormat.replace('_INTEGER', '').replace('RED', 'R');
  const [View, one] = PIXEL_TYPES[pixelType] ?? [Uint8Array, 0xff];
  const values = new View(
    bytes.buffer as ArrayBuffer,
    bytes.byteOffset,
    PIXEL_TYPES[pixelType] ? texelCount * order.length : bytes.length,
  );

  const isInteger = format.endsWith('I');
  const isBytes = !isInteger && pixelType === 'UNSIGNED_BYTE';
  const [Type, stored, type] = isInteger
    ? format.endsWith('UI')
      ? ([Uint32Array, gl.RGBA32UI, gl.UNSIGNED_INT] as const)
      : ([Int32Array, gl.RGBA32I, gl.INT] as const)
    : isBytes
      ? ([Uint8Array, gl.RGBA8, gl.UNSIGNED_BYTE] as const)
      : ([Float32Array, usesFloats && pixelType !== 'HALF_FLOAT' ? gl.RGBA32F : gl.RGBA16F, gl.FLOAT] as const);
  const texels = new Type(texelCount * 4);
  [...'RGBA'].forEach((letter, channel) => {
    const place = order.indexOf(letter);
    const missing = letter === 'A' ? (isBytes ? 0xff : 1) : 0;
    for (let texel = 0; texel < texelCount; texel++) {
      const value = values[texel * order.length + place];
      const number = pixelType === 'HALF_FLOAT' ? halfToFloat(value) : isInteger || isBytes ? value : value / one;
      texels[texel * 4 + channel] = place < 0 ? missing : number;
    }
  });

  const slices = shape === '3D' ? size[2] : undefined;
  const texture = createTexture(gpu, size[0], size[1], {
    format: stored,
    slices,
    smooth: pixels.isBlurred && !isInteger,
    repeats: !pixels.isClamped,
  });
  const layout = isInteger ? gl.RGBA_INTEGER : gl.RGBA;
  if (slices) gl.texSubImage3D(gl.TEXTURE_3D, 0, 0, 0, 0, ...size, layout, type, texels);
  else gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, size[0], size[1], layout, type, texels);
  return texture;
}

export function customTexture(gpu: Gpu, texture: CustomTexture, usesFloats: boolean): Texture {
  return texture.kind === 'named' ? fromName(gpu, texture.name) : fromPixels(gpu, texture, usesFloats);
}
