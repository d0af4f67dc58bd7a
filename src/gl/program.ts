import type { Gpu } from './context';

/** A program that may still be linking. Asking about it waits for the driver, so start them all before asking. */
export class Program {
  readonly handle: WebGLProgram;
  private readonly shaders: WebGLShader[];
  private units: Map<string, number> | null = null;

  constructor(
    private readonly gpu: Gpu,
    private readonly name: string,
    vertexSource: string,
    fragmentSource: string,
  ) {
    const { gl } = gpu;
    this.handle = gl.createProgram();
    this.shaders = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].flatMap((type) => gl.createShader(type) ?? []);
    this.shaders.forEach((shader, index) => {
      gl.shaderSource(shader, index === 0 ? vertexSource : fragmentSource);
      gl.compileShader(shader);
      gl.attachShader(this.handle, shader);
    });
    gl.linkProgram(this.handle);
  }

  /** The texture unit of each sampler that the program uses. */
  samplerUnits(): ReadonlyMap<string, number> {
    return (this.units ??= this.finishLinking());
  }

  private finishLinking(): Map<string, number> {
    const { gl, state } = this.gpu;
    if (!gl.getProgramParameter(this.handle, gl.LINK_STATUS) && !gl.isContextLost()) {
      const logs = [...this.shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(this.handle)];
      throw new Error(`the shader for ${this.name} did not compile:\n${logs.join('')}`);
    }
    const samplerTypes: GLenum[] = [
      gl.SAMPLER_2D,
      gl.SAMPLER_3D,
      gl.SAMPLER_2D_ARRAY,
      gl.SAMPLER_2D_ARRAY_SHADOW,
      gl.INT_SAMPLER_2D,
      gl.UNSIGNED_INT_SAMPLER_2D,
    ];
    const units = new Map<string, number>();
    state.useProgram(this.handle);
    const uniformCount = Number(gl.getProgramParameter(this.handle, gl.ACTIVE_UNIFORMS));
    for (let index = 0; index < uniformCount; index++) {
      const uniform = gl.getActiveUniform(this.handle, index);
      if (!uniform || !samplerTypes.includes(uniform.type)) continue;
      gl.uniform1i(gl.getUniformLocation(this.handle, uniform.name), units.size);
      units.set(uniform.name, units.size);
    }
    return units;
  }
}
