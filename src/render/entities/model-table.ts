import type { Gpu } from '../gl/context';
import { createTexture, replaceTexture, type Texture } from '../gl/texture';
import { FLOAT_TABLE_WIDTH, ROW_FLOATS } from './float-table';

/** So that not every new model has all the others written again. */
const ROOM_TO_GROW = 1.25;

/** Floats that shaders read as they do a `FloatTable`'s, but that are written once, and so are held on the GPU alone. */
export class ModelTable {
  readonly texture: Texture;
  private usedRows = 0;

  constructor(private readonly gpu: Gpu) {
    this.texture = createTexture(gpu, FLOAT_TABLE_WIDTH, 1, { format: gpu.gl.RGBA32F });
  }

  get freeRows(): number {
    return this.texture.height - this.usedRows;
  }

  /** The texel at which the next rows will start. */
  get end(): number {
    return this.usedRows * FLOAT_TABLE_WIDTH;
  }

  /** Empties it, and leaves room for at least so many rows. */
  restart(rows: number): void {
    const { gpu } = this;
    const height = Math.max(Math.min(Math.ceil(rows * ROOM_TO_GROW), gpu.maxTextureSize), rows, 1);
    replaceTexture(gpu, this.texture, FLOAT_TABLE_WIDTH, height, { format: gpu.gl.RGBA32F });
    this.usedRows = 0;
  }

  /** Takes whole rows. */
  append(floats: Float32Array): void {
    const { gl, state } = this.gpu;
    const rows = floats.length / ROW_FLOATS;
    state.bindForUpload(this.texture);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, this.usedRows, FLOAT_TABLE_WIDTH, rows, gl.RGBA, gl.FLOAT, floats);
    this.usedRows += rows;
  }
}
