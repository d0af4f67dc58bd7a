export type Blend = 'off' | 'premultiplied' | 'add';
export type DepthTest = 'off' | 'less' | 'greater' | 'always';

/** Everything besides its program and textures that decides what a draw does. */
export interface RasterState {
  blend: Blend;
  depthTest: DepthTest;
  writesDepth: boolean;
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
  private readonly textures: (WebGLTexture | undefined)[] = [];
  private readonly raster: RasterState = { blend: 'off', depthTest: 'off', writesDepth: true, cullsBackFaces: false };

  constructor(private readonly gl: WebGL2RenderingContext) {}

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

  bindTexture(unit: number, { handle, target }: BindableTexture): void {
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
    if (wanted.blend !== raster.blend) {
      this.toggle(gl.BLEND, wanted.blend !== 'off');
      gl.blendFunc(gl.ONE, wanted.blend === 'add' ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA);
    }
    if (wanted.depthTest !== raster.depthTest) {
      this.toggle(gl.DEPTH_TEST, wanted.depthTest !== 'off');
      gl.depthFunc(wanted.depthTest === 'always' ? gl.ALWAYS : wanted.depthTest === 'greater' ? gl.GREATER : gl.LESS);
    }
    if (wanted.writesDepth !== raster.writesDepth) gl.depthMask(wanted.writesDepth);
    if (wanted.cullsBackFaces !== raster.cullsBackFaces) this.toggle(gl.CULL_FACE, wanted.cullsBackFaces);
    Object.assign(raster, wanted);
  }

  private toggle(capability: GLenum, on: boolean): void {
    if (on) this.gl.enable(capability);
    else this.gl.disable(capability);
  }
}
