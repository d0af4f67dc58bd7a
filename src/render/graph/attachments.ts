import type { Gpu } from '../gl/context';
import type { Framebuffers } from './framebuffers';
import type { Pass } from './pass';
import type { Target } from './target';

/** The side of a target that holds a copy, for a pass that reads what it draws on. */
export const COPY_SIDE = 2;
const NO_COLOR = new Float32Array(4);

export interface Output {
  target: Target;
  drawsToOther: boolean;
}

/** What one pass draws on, with a framebuffer for each way that its targets' sides can lie. */
export class Attachments {
  /** Undefined for the screen. */
  readonly sized: Target | undefined;
  /** By the sides that the outputs are drawn to, a bit each. */
  private readonly framebuffers: WebGLFramebuffer[] = [];
  private readonly colorAttachments: GLenum[];
  private depthSourceFramebuffer: WebGLFramebuffer | null = null;

  constructor(
    private readonly gpu: Gpu,
    private readonly shared: Framebuffers,
    private readonly outputs: (Output | null)[],
    private readonly depth: Target | undefined,
    private readonly depthSource: Target | undefined,
    private readonly layer: number,
  ) {
    this.sized = outputs.find(Boolean)?.target ?? depth;
    this.colorAttachments = outputs.map((_, index) => gpu.gl.COLOR_ATTACHMENT0 + index);
  }

  bind(): void {
    const { outputs, depthSource } = this;
    if (depthSource) this.depthSourceFramebuffer ??= this.shared.on([], depthSource.texture(), 0);
    let sides = 0;
    for (let index = 0; index < outputs.length; index++) {
      const output = outputs[index];
      if (output) sides |= (output.target.side ^ Number(output.drawsToOther)) << index;
    }
    const { state, offscreen } = this.gpu;
    state.bindFramebuffer(
      this.sized ? (this.framebuffers[sides] ??= this.create(sides)) : (offscreen?.framebuffer ?? null),
    );
  }

  /** These four act on what is bound. This one spares a tiled GPU from loading a picture that is about to be replaced. */
  invalidate(): void {
    const { gl } = this.gpu;
    if (this.sized) gl.invalidateFramebuffer(gl.DRAW_FRAMEBUFFER, this.colorAttachments);
  }

  clear(clears: Pass['clears']): void {
    const { gl } = this.gpu;
    const color = typeof clears === 'object' ? clears : NO_COLOR;
    for (let index = 0; index < this.outputs.length; index++) {
      const spec = this.outputs[index]?.target.spec;
      if (spec?.holds === 'int') gl.clearBufferiv(gl.COLOR, index, Int32Array.from(color));
      else if (spec?.holds === 'uint') gl.clearBufferuiv(gl.COLOR, index, Uint32Array.from(color));
      else if (spec) gl.clearBufferfv(gl.COLOR, index, color);
    }
    if (!this.sized) gl.clearBufferfv(gl.COLOR, 0, color);
    else if (!this.depth) return;
    gl.clearDepth(!this.depth || this.depth.spec.isReversed ? 0 : 1);
    gl.clear(gl.DEPTH_BUFFER_BIT);
  }

  copyDepthIn(): void {
    const { gl } = this.gpu;
    if (!this.depthSource || !this.depth) return;
    const { width, height } = this.depth;
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.depthSourceFramebuffer);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.DEPTH_BUFFER_BIT, gl.NEAREST);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  }

  copyOut(target: Target): void {
    const { gl, state } = this.gpu;
    const copy = target.texture(COPY_SIDE);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) as WebGLFramebuffer);
    gl.readBuffer(gl.COLOR_ATTACHMENT0 + this.outputs.findIndex((output) => output?.target === target));
    state.bindForUpload(copy);
    gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 0, 0, target.width, target.height);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  }

  forget(): void {
    this.framebuffers.length = 0;
    this.depthSourceFramebuffer = null;
  }

  private create(sides: number): WebGLFramebuffer {
    const colors = this.outputs.map((output, index) => output && output.target.texture((sides >> index) & 1));
    return this.shared.on(colors, this.depth?.texture(), this.layer);
  }
}
