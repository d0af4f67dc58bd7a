import type { Gpu } from '../gl/context';
import { createFramebuffer } from '../gl/framebuffer';
import type { Texture } from '../gl/texture';

/** Passes that draw on the same textures share a framebuffer, since a tiled GPU stores and reloads them at each change. */
export class Framebuffers {
  private made: { textures: (Texture | null)[]; layer: number; framebuffer: WebGLFramebuffer }[] = [];

  constructor(private readonly gpu: Gpu) {}

  on(colors: (Texture | null)[], depth: Texture | undefined, layer: number): WebGLFramebuffer {
    const textures = [depth ?? null, ...colors];
    const known = this.made.find(
      (one) =>
        one.layer === layer &&
        one.textures.length === textures.length &&
        one.textures.every((texture, index) => texture === textures[index]),
    );
    if (known) return known.framebuffer;
    const framebuffer = createFramebuffer(this.gpu, colors, depth, layer);
    this.made.push({ textures, layer, framebuffer });
    return framebuffer;
  }

  clear(): void {
    this.gpu.state.bindFramebuffer(null);
    for (const { framebuffer } of this.made.splice(0)) this.gpu.gl.deleteFramebuffer(framebuffer);
  }
}
