/** The arguments of `blendFuncSeparate`, or null for no blending. */
export type BlendFactors = readonly [GLenum, GLenum, GLenum, GLenum] | null;
/** A list has the factors for each draw buffer. Without the extension for that, the first holds for all. */
export type Blend = 'off' | 'premultiplied' | 'add' | 'multiply' | readonly BlendFactors[];
export type DepthTest = 'off' | 'LESS' | 'LEQUAL' | 'GREATER' | 'ALWAYS';

/** Everything besides its program and textures that decides what a draw does. */
export interface RasterState {
  blend: Blend;
  depthTest: DepthTest;
  writesDepth: boolean;
  /** The upper end of `depthRange`. */
  greatestDepth: number;
  cullsBackFaces: boolean;
}

export interface BindableTexture {
  handle: WebGLTexture;
  target: GLenum;
}

/** All GL state changes go through here, so that those which change nothing are skipped. */
export class GlState {
  private program: WebGLProgram | null = null;
  private framebuffer: WebGLFramebuffer | null = null;
  private vertexArray: WebGLVertexArrayObject | null = null;
  private activeUnit = 0;
  private readonly viewport = new Int32Array(4);
  private readonly textures: (WebGLTexture | undefined)[] = [];
  private readonly samplers: (WebGLSampler | undefined)[] = [];
  private readonly raster: RasterState = {
    blend: 'off',
    depthTest: 'off',
    writesDepth: true,
    greatestDepth: 1,
    cullsBackFaces: false,
  };

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly indexedBlending: OES_draw_buffers_indexed | null,
  ) {}

  useProgram(program: WebGLProgram): void {
    if (program !== this.program) this.gl.useProgram((this.program = program));
  }

  bindFramebuffer(framebuffer: WebGLFramebuffer | null): void {
    if (framebuffer !== this.framebuffer)
      this.gl.bindFramebuffer(this.gl.DRAW_FRAMEBUFFER, (this.framebuffer = framebuffer));
  }

  bindVertexArray(vertexArray: WebGLVertexArrayObject | null): void {
    if (vertexArray !== this.vertexArray) this.gl.bindVertexArray((this.vertexArray = vertexArray));
  }

  setViewport(x: number, y: number, width: number, height: number): void {
    const { viewport: last } = this;
    if (x !== last[0] || y !== last[1] || width !== last[2] || height !== last[3])
      this.gl.viewport((last[0] = x), (last[1] = y), (last[2] = width), (last[3] = height));
  }

  /** A `sampler` overrides the texture's own filtering. */
  bindTexture(unit: number, { handle, target }: BindableTexture, sampler?: WebGLSampler): void {
    if (this.samplers[unit] !== sampler) this.gl.bindSampler(unit, (this.samplers[unit] = sampler) ?? null);
    if (this.textures[unit] === handle) return;
    if (unit !== this.activeUnit) this.gl.activeTexture(this.gl.TEXTURE0 + (this.activeUnit = unit));
    this.gl.bindTexture(target, (this.textures[unit] = handle));
  }

  /** Makes a texture the one that upload calls act on. */
  bindForUpload(texture: BindableTexture): void {
    this.bindTexture(this.activeUnit, texture);
  }

  setRaster(wanted: RasterState): void {
    const { gl, raster } = this;
    if (wanted.blend !== raster.blend) this.setBlend(wanted.blend);
    if (wanted.depthTest !== raster.depthTest) {
      this.toggle(gl.DEPTH_TEST, wanted.depthTest !== 'off');
      if (wanted.depthTest !== 'off') gl.depthFunc(gl[wanted.depthTest]);
    }
    if (wanted.writesDepth !== raster.writesDepth) gl.depthMask(wanted.writesDepth);
    if (wanted.greatestDepth !== raster.greatestDepth) gl.depthRange(0, wanted.greatestDepth);
    if (wanted.cullsBackFaces !== raster.cullsBackFaces) this.toggle(gl.CULL_FACE, wanted.cullsBackFaces);
    // `Object.assign` would make an object of the depth at every pass.
    raster.blend = wanted.blend;
    raster.depthTest = wanted.depthTest;
    raster.writesDepth = wanted.writesDepth;
    raster.greatestDepth = wanted.greatestDepth;
    raster.cullsBackFaces = wanted.cullsBackFaces;
  }

  private setBlend(blend: Blend): void {
    const { gl, indexedBlending } = this;
    if (typeof blend === 'string') {
      this.toggle(gl.BLEND, blend !== 'off');
      if (blend === 'multiply') return gl.blendFunc(gl.ZERO, gl.SRC_COLOR);
      return gl.blendFunc(gl.ONE, blend === 'add' ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA);
    }
    const first = blend[0];
    this.toggle(gl.BLEND, Boolean(first));
    if (first) gl.blendFuncSeparate(first[0], first[1], first[2], first[3]);
    for (let buffer = 1; indexedBlending && buffer < blend.length; buffer++) {
      const factors = blend[buffer];
      if (factors) indexedBlending.enableiOES(gl.BLEND, buffer);
      else indexedBlending.disableiOES(gl.BLEND, buffer);
      if (factors) indexedBlending.blendFuncSeparateiOES(buffer, factors[0], factors[1], factors[2], factors[3]);
    }
  }

  private toggle(capability: GLenum, on: boolean): void {
    if (on) this.gl.enable(capability);
    else this.gl.disable(capability);
  }
}
