import type { Gpu } from './context';
import { createTexture, type Texture, type TextureOptions } from './texture';

/** `layer` picks the layer or slice of any attachment that has them. */
export function createFramebuffer(
  { gl, state }: Gpu,
  colors: (Texture | null)[],
  depth: Texture | undefined,
  layer = 0,
): WebGLFramebuffer {
  const framebuffer = gl.createFramebuffer();
  state.bindFramebuffer(framebuffer);
  const attach = (attachment: GLenum, { handle, target }: Texture): GLenum => {
    if (target === gl.TEXTURE_2D) gl.framebufferTexture2D(gl.DRAW_FRAMEBUFFER, attachment, target, handle, 0);
    else gl.framebufferTextureLayer(gl.DRAW_FRAMEBUFFER, attachment, handle, 0, layer);
    return attachment;
  };
  gl.drawBuffers(colors.map((texture, index) => (texture ? attach(gl.COLOR_ATTACHMENT0 + index, texture) : gl.NONE)));
  if (depth) attach(gl.DEPTH_ATTACHMENT, depth);
  return framebuffer;
}

/** Copies one colour texture into another of any size. */
export function stretch(gpu: Gpu, from: Texture, to: Texture): void {
  const { gl, state } = gpu;
  const [source, destination] = [from, to].map((texture) => createFramebuffer(gpu, [texture], undefined));
  state.bindFramebuffer(destination);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, source);
  gl.blitFramebuffer(0, 0, from.width, from.height, 0, 0, to.width, to.height, gl.COLOR_BUFFER_BIT, gl.LINEAR);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  state.bindFramebuffer(null);
  gl.deleteFramebuffer(source);
  gl.deleteFramebuffer(destination);
}

/**
 * Gives a colour texture another height, without its holders having to know. While `copy` runs, the old texture is the
 * one that is read, and the new one is bound.
 */
export function rebuildTexture(
  gpu: Gpu,
  texture: Texture,
  height: number,
  options: TextureOptions,
  copy: () => void,
): void {
  const { gl, state } = gpu;
  const source = createFramebuffer(gpu, [texture], undefined);
  state.bindFramebuffer(null);
  const rebuilt = createTexture(gpu, texture.width, height, options);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, source);
  copy();
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  gl.deleteFramebuffer(source);
  gl.deleteTexture(texture.handle);
  Object.assign(texture, rebuilt);
}

/** Gives a colour texture more rows, and keeps what it holds. */
export function growTexture(gpu: Gpu, texture: Texture, height: number, options: TextureOptions): void {
  const { gl } = gpu;
  rebuildTexture(gpu, texture, height, options, () =>
    gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 0, 0, texture.width, texture.height),
  );
}
