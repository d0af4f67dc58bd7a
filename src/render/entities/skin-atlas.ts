import type { Picture } from '../../core/picture';
import type { Gpu } from '../gl/context';
import { createTexture, replaceTexture, type Texture, type TextureOptions } from '../gl/texture';
import { fillHoles, mipChain } from '../textures/mipmaps';
import { uploadTile } from '../textures/upload-tile';

const OPTIONS: TextureOptions = { format: 'RGBA8', smooth: true, mipmaps: true };
const MAX_SIDE = 4096;

/** Where a picture lies, in texels. It fills the square from the top left, as far as `width` and `height`. */
export interface SkinTile {
  left: number;
  top: number;
  side: number;
  width: number;
  height: number;
}

function sideOf({ width, height }: Picture): number {
  return 2 ** Math.ceil(Math.log2(Math.max(width, height)));
}

/** Its last column and row are repeated to fill a square, so that filtering finds nothing else beside them. */
function mipmapsOf(picture: Picture): Uint8Array[] {
  const { width, height } = picture;
  const side = sideOf(picture);
  const from = new Uint32Array(picture.texels.slice().buffer);
  const square = new Uint32Array(side * side);
  for (let y = 0; y < side; y++)
    for (let x = 0; x < side; x++)
      square[y * side + x] = from[Math.min(y, height - 1) * width + Math.min(x, width - 1)];
  const texels = new Uint8Array(square.buffer);
  return mipChain(fillHoles(texels, texels, 3), 'color');
}

/** The bits in even places, packed together. */
function evenBits(value: number): number {
  let packed = 0;
  for (let bit = 0; bit < 16; bit++) packed |= ((value >> (bit * 2)) & 1) << bit;
  return packed;
}

/**
 * The models' own pictures, of any size, in one texture. Each has a square whose side is a power of two, so its mipmaps
 * are its own. The squares follow a Z-order curve, which leaves no gaps when the largest come first.
 */
export class SkinAtlas {
  readonly texture: Texture;
  readonly tiles = new Map<Picture, SkinTile>();
  private usedTexels = 0;
  /** Where not all would fit, larger pictures are shrunk to this. */
  private largestSide = Infinity;

  constructor(private readonly gpu: Gpu) {
    this.texture = createTexture(gpu, 1, 1, OPTIONS);
  }

  /** Returns false if there is no room for them all. */
  add(pictures: Iterable<Picture>): boolean {
    return [...pictures].sort((a, b) => sideOf(b) - sideOf(a)).every((it) => this.tiles.has(it) || this.place(it));
  }

  /** Starts again with these alone, and with room for a quarter more. */
  refill(pictures: ReadonlySet<Picture>): void {
    const limit = Math.min(this.gpu.maxTextureSize, MAX_SIDE);
    const area = (): number => [...pictures].reduce((sum, it) => sum + Math.min(sideOf(it), this.largestSide) ** 2, 0);
    for (this.largestSide = limit; area() > limit ** 2 && this.largestSide > 1;) this.largestSide /= 2;
    const side = Math.min(2 ** Math.ceil(Math.log2(area() * 1.25 + 1) / 2), limit);
    replaceTexture(this.gpu, this.texture, side, side, OPTIONS);
    this.tiles.clear();
    this.usedTexels = 0;
    this.add(pictures);
  }

  private place(picture: Picture): boolean {
    const side = Math.min(sideOf(picture), this.largestSide);
    const index = Math.ceil(this.usedTexels / side ** 2);
    const across = this.texture.width / side;
    if (across < 1 || index >= across ** 2) return false;
    this.usedTexels = (index + 1) * side ** 2;
    const [column, row, shrink] = [evenBits(index), evenBits(index >> 1), sideOf(picture) / side];
    uploadTile(this.gpu, this.texture, row * across + column, mipmapsOf(picture).slice(Math.log2(shrink)));
    const [width, height] = [picture.width / shrink, picture.height / shrink];
    this.tiles.set(picture, { left: column * side, top: row * side, side, width, height });
    return true;
  }
}
