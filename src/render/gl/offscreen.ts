import type { Gpu } from './context';
import { createFramebuffer } from './framebuffer';
import { createTexture, type Texture } from './texture';

/** Stands in for the canvas until it is disposed of. The canvas goes on showing its last frame. */
export class Offscreen {
  readonly framebuffer: WebGLFramebuffer;
  private readonly textures: Texture[];
  private readonly pixels: WebGLBuffer;

  constructor(
    private readonly gpu: Gpu,
    readonly width: number,
    readonly height: number,
  ) {
    const [color, depth] = (this.textures = (['RGBA8', 'DEPTH_COMPONENT24'] as const).map((format) =>
      createTexture(gpu, width, height, { format }),
    ));
    this.framebuffer = createFramebuffer(gpu, [color], depth);
    this.pixels = gpu.gl.createBuffer();
    gpu.offscreen = this;
  }

  /** Premultiplied RGBA, from the top row. `finish` must resolve once the GPU has done all that it has been given. */
  async read(finish: () => Promise<void>): Promise<Uint8Array> {
    const { gl } = this.gpu;
    const bytes = new Uint8Array(this.width * this.height * 4);
    const withBuffer = (use: () => void): void => {
      gl.bindBuffer(gl.PIXEL_PACK_BUFFER, this.pixels);
      use();
      gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
    };
    withBuffer(() => {
      gl.bufferData(gl.PIXEL_PACK_BUFFER, bytes.length, gl.STREAM_READ);
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.framebuffer);
      gl.readPixels(0, 0, this.width, this.height, gl.RGBA, gl.UNSIGNED_BYTE, 0);
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    });
    await finish();
    withBuffer(() => gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, bytes));
    const row = new Uint8Array(this.width * 4);
    for (let top = 0, bottom = bytes.length - row.length; top < bottom; top += row.length, bottom -= row.length) {
      row.set(bytes.subarray(top, top + row.length));
      bytes.copyWithin(top, bottom, bottom + row.length).set(row, bottom);
    }
    return bytes;
  }

  dispose(): void {
    const { gl, state } = this.gpu;
    this.gpu.offscreen = null;
    state.bindFramebuffer(null);
    gl.deleteFramebuffer(this.framebuffer);
    gl.deleteBuffer(this.pixels);
    for (const { handle } of this.textures) gl.deleteTexture(handle);
  }
}
