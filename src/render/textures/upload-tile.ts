import type { Gpu } from '../gl/context';
import type { Texture } from '../gl/texture';

/** Writes a square picture's mipmaps into a grid of such tiles. They fill a layer row by row, and then the next layer. */
export function uploadTile({ gl, state }: Gpu, texture: Texture, tile: number, levels: Uint8Array[]): void {
  const tileTexels = 1 << (levels.length - 1);
  const across = texture.width / tileTexels;
  const [column, row, layer] = [tile % across, Math.floor(tile / across) % across, Math.floor(tile / across ** 2)];
  state.bindForUpload(texture);
  levels.forEach((texels, level) => {
    const size = tileTexels >> level;
    const [x, y] = [column * size, row * size];
    if (texture.target === gl.TEXTURE_2D)
      gl.texSubImage2D(texture.target, level, x, y, size, size, gl.RGBA, gl.UNSIGNED_BYTE, texels);
    else gl.texSubImage3D(texture.target, level, x, y, layer, size, size, 1, gl.RGBA, gl.UNSIGNED_BYTE, texels);
  });
}
