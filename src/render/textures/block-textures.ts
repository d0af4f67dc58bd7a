import { paintTexture, TEXTURE_NAMES } from '../../blocks/art';
import { TEXTURE_SIZE } from '../../blocks/art/texture';
import type { Gpu } from '../../gl/context';
import { createTexture, type Texture, type TextureFormat } from '../../gl/texture';
import { fitForSunlight } from './fit-for-sunlight';
import { fillHoles, mipChain } from './mipmaps';

/** Keeps the ground sharp at a grazing angle. More costs time and, with 16 texels, shows nothing. */
const ANISOTROPY = 4;

const LAYERS = new Map(TEXTURE_NAMES.map((name, layer) => [name, layer]));

export function textureLayer(name: string): number {
  const layer = LAYERS.get(name);
  if (layer === undefined) throw new Error(`there is no texture "${name}"`);
  return layer;
}

function uploadArray(gpu: Gpu, format: TextureFormat, chains: Uint8Array[][], anisotropy?: number): Texture {
  const { gl } = gpu;
  const layers = chains.length;
  const texture = createTexture(gpu, TEXTURE_SIZE, TEXTURE_SIZE, {
    format,
    layers,
    smooth: true,
    mipmaps: true,
    anisotropy,
  });
  chains[0].forEach(({ length }, level) => {
    const texels = new Uint8Array(length * layers);
    chains.forEach((chain, layer) => texels.set(chain[level], layer * length));
    const size = TEXTURE_SIZE >> level;
    gl.texSubImage3D(gl.TEXTURE_2D_ARRAY, level, 0, 0, 0, size, size, layers, gl.RGBA, gl.UNSIGNED_BYTE, texels);
  });
  return texture;
}

/** Each texture has a layer to itself, so no filter or mipmap can bleed one into another. */
export function createBlockTextures(gpu: Gpu): { blockColors: Texture; blockSurfaces: Texture } {
  const painted = TEXTURE_NAMES.map(paintTexture);
  return {
    blockColors: uploadArray(
      gpu,
      'SRGB8_ALPHA8',
      painted.map(({ color }) => mipChain(fillHoles(fitForSunlight(color), color, 3), 'color')),
      ANISOTROPY,
    ),
    blockSurfaces: uploadArray(
      gpu,
      'RGBA8',
      painted.map(({ color, surface }) => mipChain(fillHoles(surface, color, 4), 'data')),
    ),
  };
}
