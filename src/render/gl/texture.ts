import type { Gpu } from './context';
import type { BindableTexture } from './state';

export type TextureFormat =
  | 'R8'
  | 'RGBA8'
  | 'SRGB8_ALPHA8'
  | 'RGB10_A2'
  | 'R16F'
  | 'RG16F'
  | 'RGBA16F'
  | 'R11F_G11F_B10F'
  | 'RG32F'
  | 'RGBA32F'
  | 'RG32UI'
  | 'RGBA32I'
  | 'RGBA32UI'
  | 'DEPTH_COMPONENT16'
  | 'DEPTH_COMPONENT24'
  | 'DEPTH_COMPONENT32F';

export interface TextureOptions {
  format: TextureFormat | GLenum;
  /** With either of these it is an array texture or a 3D one. */
  layers?: number;
  slices?: number;
  /** Filters linearly, in place of taking the nearest texel. */
  smooth?: boolean;
  mipmaps?: boolean;
  repeats?: boolean;
  /** A depth texture that is read through a shadow sampler. */
  compares?: boolean;
  anisotropy?: number;
}

export interface Texture extends BindableTexture {
  width: number;
  height: number;
}

export function createTexture(gpu: Gpu, width: number, height: number, options: TextureOptions): Texture {
  const { gl } = gpu;
  const target = options.slices ? gl.TEXTURE_3D : options.layers ? gl.TEXTURE_2D_ARRAY : gl.TEXTURE_2D;
  const texture = { handle: gl.createTexture(), target, width, height };
  gpu.state.bindForUpload(texture);

  const levels = options.mipmaps ? Math.floor(Math.log2(Math.max(width, height))) + 1 : 1;
  const depth = options.slices ?? options.layers;
  const format = typeof options.format === 'number' ? options.format : gl[options.format];
  if (depth) gl.texStorage3D(target, levels, format, width, height, depth);
  else gl.texStorage2D(target, levels, format, width, height);

  const filter = options.smooth ? gl.LINEAR : gl.NEAREST;
  gl.texParameteri(target, gl.TEXTURE_MAG_FILTER, filter);
  const mipmapFilter = options.smooth ? gl.LINEAR_MIPMAP_LINEAR : gl.NEAREST_MIPMAP_NEAREST;
  gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, options.mipmaps ? mipmapFilter : filter);
  for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T, gl.TEXTURE_WRAP_R]) {
    gl.texParameteri(target, axis, options.repeats ? gl.REPEAT : gl.CLAMP_TO_EDGE);
  }
  if (options.compares) gl.texParameteri(target, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
  if (options.anisotropy && gpu.anisotropy)
    gl.texParameterf(target, gpu.anisotropy.TEXTURE_MAX_ANISOTROPY_EXT, options.anisotropy);
  return texture;
}

/** Gives a texture new, empty storage, without its holders having to know. */
export function replaceTexture(
  gpu: Gpu,
  texture: Texture,
  width: number,
  height: number,
  options: TextureOptions,
): void {
  gpu.gl.deleteTexture(texture.handle);
  Object.assign(texture, createTexture(gpu, width, height, options));
}
