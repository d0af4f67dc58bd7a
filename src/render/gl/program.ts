import type { Gpu } from './context';

const SAMPLER_TYPES = [
  ...(['', 'INT_', 'UNSIGNED_INT_'] as const).flatMap((values) =>
    (['2D', '3D', 'CUBE', '2D_ARRAY'] as const).map((shape) => `${values}SAMPLER_${shape}` as const),
  ),
  ...(['2D', 'CUBE', '2D_ARRAY'] as const).map((shape) => `SAMPLER_${shape}_SHADOW` as const),
];

/** WebGL2 promises this many. */
const UNIT_COUNT = 32;
/** By a sampler's name. Programs agree on units where they can, so that most textures stay bound from pass to pass. */
const usualUnits = new Map<string, number>();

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

  /** Whether asking about it would no longer wait. A browser that cannot tell says yes. */
  get isReady(): boolean {
    const { gl, parallelCompile } = this.gpu;
    return !parallelCompile || gl.getProgramParameter(this.handle, parallelCompile.COMPLETION_STATUS_KHR) !== false;
  }

  /** The driver's logs, or null if it has linked. */
  faults(): Record<'vertex' | 'fragment' | 'link', string> | null {
    const { gl } = this.gpu;
    if (gl.getProgramParameter(this.handle, gl.LINK_STATUS) || gl.isContextLost()) return null;
    const [vertex, fragment] = this.shaders.map((shader) => gl.getShaderInfoLog(shader) ?? '');
    return { vertex, fragment, link: gl.getProgramInfoLog(this.handle) ?? '' };
  }

  activeUniforms(): WebGLActiveInfo[] {
    const { gl } = this.gpu;
    const length = Number(gl.getProgramParameter(this.handle, gl.ACTIVE_UNIFORMS));
    return Array.from({ length }, (_, index) => gl.getActiveUniform(this.handle, index)).filter(
      (info) => info !== null,
    );
  }

  /** The texture unit of each sampler that the program uses. */
  samplerUnits(): ReadonlyMap<string, number> {
    return (this.units ??= this.assignUnits());
  }

  dispose(): void {
    for (const shader of this.shaders) this.gpu.gl.deleteShader(shader);
    this.gpu.gl.deleteProgram(this.handle);
  }

  private assignUnits(): Map<string, number> {
    const { gl, state } = this.gpu;
    const faults = this.faults();
    if (faults) throw new Error(`the shader for ${this.name} did not compile:\n${Object.values(faults).join('')}`);
    const samplerTypes = SAMPLER_TYPES.map((name) => gl[name] as GLenum);
    const units = new Map<string, number>();
    state.useProgram(this.handle);
    for (const { name } of this.activeUniforms().filter(({ type }) => samplerTypes.includes(type))) {
      if (!usualUnits.has(name)) usualUnits.set(name, usualUnits.size % UNIT_COUNT);
      const taken = [...units.values()];
      let unit = usualUnits.get(name) ?? 0;
      if (taken.includes(unit)) for (unit = 0; taken.includes(unit);) unit++;
      gl.uniform1i(gl.getUniformLocation(this.handle, name), unit);
      units.set(name, unit);
    }
    return units;
  }
}
