import type { Gpu } from '../gl/context';
import { createTexture, replaceTexture, type Texture } from '../gl/texture';

const FIRST_ROWS = 16;
const TEXEL_WORDS = 4;

/** An integer texture that is written through a copy in memory, and grows to hold the highest texel written. */
export class WordTable {
  readonly texture: Texture;
  words: Uint32Array<ArrayBuffer>;
  private readonly rowWords: number;
  private readonly staleRows = new Set<number>();

  constructor(
    private readonly gpu: Gpu,
    width: number,
    private readonly format: 'RGBA32UI' | 'RGBA32I' = 'RGBA32UI',
  ) {
    this.rowWords = width * TEXEL_WORDS;
    this.words = new Uint32Array(FIRST_ROWS * this.rowWords);
    this.texture = createTexture(gpu, width, FIRST_ROWS, { format });
  }

  /** Call before changing a texel. Returns where in `words` it starts. */
  open(texel: number): number {
    while (texel * TEXEL_WORDS >= this.words.length) {
      const larger = new Uint32Array(this.words.length * 2);
      larger.set(this.words);
      this.words = larger;
    }
    this.staleRows.add(Math.floor(texel / this.texture.width));
    return texel * TEXEL_WORDS;
  }

  /** Call before drawing. */
  upload(): void {
    const { texture, words, rowWords, staleRows } = this;
    if (staleRows.size === 0) return;
    if (texture.height * rowWords < words.length) {
      replaceTexture(this.gpu, texture, texture.width, words.length / rowWords, { format: this.format });
      this.uploadRows(0, texture.height);
    } else for (const row of staleRows) this.uploadRows(row, 1);
    staleRows.clear();
  }

  private uploadRows(first: number, count: number): void {
    const { gl, state } = this.gpu;
    const isSigned = this.format === 'RGBA32I';
    const rows = new (isSigned ? Int32Array : Uint32Array)(this.words.buffer, first * this.rowWords * 4);
    state.bindForUpload(this.texture);
    gl.texSubImage2D(
      gl.TEXTURE_2D,
      0,
      0,
      first,
      this.texture.width,
      count,
      gl.RGBA_INTEGER,
      isSigned ? gl.INT : gl.UNSIGNED_INT,
      rows,
    );
  }
}
