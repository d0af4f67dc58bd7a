import type { Gpu } from '../gl/context';
import { createTexture, replaceTexture, type Texture } from '../gl/texture';

export const FLOAT_TABLE_WIDTH = 512;
export const ROW_FLOATS = FLOAT_TABLE_WIDTH * 4;

/** Floats that are appended in memory and then read by shaders, four to a texel. It grows and shrinks to fit. */
export class FloatTable {
  readonly texture: Texture;
  floats = new Float32Array(ROW_FLOATS);
  /** In floats. */
  length = 0;

  constructor(private readonly gpu: Gpu) {
    this.texture = createTexture(gpu, FLOAT_TABLE_WIDTH, 1, { format: gpu.gl.RGBA32F });
  }

  /** Makes room for so many, and returns where they start. `floats` may then be another array. */
  add(count: number): number {
    const start = this.length;
    this.length += count;
    if (this.length > this.floats.length) {
      const larger = new Float32Array(2 ** Math.ceil(Math.log2(this.length)));
      larger.set(this.floats);
      this.floats = larger;
    }
    return start;
  }

  append(values: ArrayLike<number>): number {
    const start = this.add(values.length);
    this.floats.set(values, start);
    return start;
  }

  /** Also gives back its memory, which setting `length` to 0 does not. */
  clear(): void {
    this.floats = new Float32Array(ROW_FLOATS);
    this.length = 0;
  }

  upload(): void {
    const { gpu, texture, floats } = this;
    const { gl } = gpu;
    const isResized = texture.height * ROW_FLOATS !== floats.length;
    if (isResized) replaceTexture(gpu, texture, FLOAT_TABLE_WIDTH, floats.length / ROW_FLOATS, { format: gl.RGBA32F });
    const rows = Math.ceil(this.length / ROW_FLOATS);
    if (rows === 0) return;
    gpu.state.bindForUpload(texture);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, texture.width, rows, gl.RGBA, gl.FLOAT, floats);
  }
}
