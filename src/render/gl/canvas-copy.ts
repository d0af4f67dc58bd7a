import type { Gpu } from './context';
import { createFramebuffer } from './framebuffer';
import { createTexture, type Texture } from './texture';

/** What has just been drawn on the canvas, kept so that it can be shown again. */
export class CanvasCopy {
  private readonly texture: Texture;
  private readonly framebuffer: WebGLFramebuffer;

  constructor(private readonly gpu: Gpu) {
    this.texture = createTexture(gpu, gpu.gl.drawingBufferWidth, gpu.gl.drawingBufferHeight, { format: 'RGBA8' });
    this.framebuffer = createFramebuffer(gpu, [this.texture], undefined);
    this.blit(null, this.framebuffer);
  }

  show(): void {
    const { gl, state } = this.gpu;
    state.bindFramebuffer(null);
    // Chromium clears the canvas at a frame's first draw or read, but not at a blit, which a read would then wipe.
    gl.clear(gl.COLOR_BUFFER_BIT);
    this.blit(this.framebuffer, null);
  }

  dispose(): void {
    this.gpu.gl.deleteFramebuffer(this.framebuffer);
    this.gpu.gl.deleteTexture(this.texture.handle);
  }

  private blit(from: WebGLFramebuffer | null, to: WebGLFramebuffer | null): void {
    const { gl, state } = this.gpu;
    const { width, height } = this.texture;
    state.bindFramebuffer(to);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, from);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    state.bindFramebuffer(null);
  }
}
