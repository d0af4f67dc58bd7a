import { type Gpu, screenHeightOf, screenWidthOf } from '../gl/context';
import type { Program } from '../gl/program';
import type { DepthTest, RasterState } from '../gl/state';
import type { Texture } from '../gl/texture';
import { Attachments, COPY_SIDE } from './attachments';
import type { Framebuffers } from './framebuffers';
import type { FrameFacts, Geometry, Pass } from './pass';
import type { Target } from './target';

/** The one sampler that geometry binds for itself, since it changes from draw to draw. */
const GEOMETRY_SAMPLER = 'quadRecords';
const WHOLE = { scale: 1, x: 0, y: 0 };

/** What a pass's names stand for. */
export interface Resources {
  targets: ReadonlyMap<string, Target>;
  fixedTextures: Readonly<Record<string, Texture>>;
  geometry: Geometry | undefined;
  framebuffers: Framebuffers;
}

function depthTestOf({ depth }: Pass, target: Target | undefined): DepthTest {
  if (!depth || depth.mode === 'off') return 'off';
  if (depth.mode === 'writeOnly') return 'ALWAYS';
  return depth.target === 'screen' || target?.spec.isReversed
    ? 'GREATER'
    : depth.mode === 'nearerOrEqual'
      ? 'LEQUAL'
      : 'LESS';
}

/** A pass with its program, targets and state worked out, so that running it looks nothing up. */
export class Step {
  private readonly raster: RasterState;
  private readonly inputs: { unit: number; texture: () => Texture; sampler: WebGLSampler | undefined }[] = [];
  private readonly attachments: Attachments;
  /** The targets that are copied before it draws, flipped after, and given mipmaps before and after. */
  private readonly copied: Target[] = [];
  private readonly flipped: Target[];
  private readonly mipmappedBefore: Target[];
  private readonly mipmappedAfter: Target[];
  private readonly layerLocation: WebGLUniformLocation | null;
  private readonly uniforms: { location: WebGLUniformLocation | null; values: Float32Array }[];
  private readonly geometry: Geometry | undefined;
  private readonly replacesPicture: boolean;

  constructor(
    private readonly gpu: Gpu,
    readonly pass: Pass,
    private readonly program: Program | undefined,
    { targets, fixedTextures, geometry, framebuffers }: Resources,
  ) {
    const targetNamed = (name: string): Target => {
      const target = targets.get(name);
      if (!target) throw new Error(`pass ${pass.name} needs "${name}", which no enabled pass writes`);
      return target;
    };
    const writes = pass.writes.filter((name) => name !== 'screen');
    const readAndWritten: string[] = [];
    for (const [uniform, unit] of program?.samplerUnits() ?? []) {
      const name = pass.reads?.[uniform];
      if (name === undefined) {
        if (uniform === GEOMETRY_SAMPLER) continue;
        throw new Error(`pass ${pass.name} samples "${uniform}", but does not list it in its reads`);
      }
      const fixed = fixedTextures[name];
      const target = fixed ? null : targetNamed(name);
      if (writes.includes(name) && !readAndWritten.includes(name)) readAndWritten.push(name);
      const side = writes.includes(name) && pass.sides?.drawsToOther === false ? COPY_SIDE : undefined;
      const texture = target ? () => target.sampled(side) : () => fixed;
      this.inputs.push({ unit, texture, sampler: (pass.linked ?? pass).samplers?.[uniform] });
    }

    if (pass.sides?.drawsToOther === false) this.copied = readAndWritten.map(targetNamed);
    this.flipped = (pass.sides?.flips ?? readAndWritten).map(targetNamed);
    const outputs = writes.map((name) =>
      name === null
        ? null
        : { target: targetNamed(name), drawsToOther: pass.sides?.drawsToOther ?? readAndWritten.includes(name) },
    );
    this.mipmappedBefore = (pass.makesMipmaps ?? []).map(targetNamed).filter(({ spec }) => spec.mipmaps);
    this.mipmappedAfter = outputs
      .flatMap((output) => output?.target ?? [])
      .filter(({ spec }) => spec.mipmaps && !spec.mipmapsOnRequest);
    const [depth, depthSource] = [pass.depth?.target, pass.depth?.startsFrom].map((name) =>
      name && name !== 'screen' ? targetNamed(name) : undefined,
    );
    this.attachments = new Attachments(gpu, framebuffers, outputs, depth, depthSource, pass.layer ?? 0);
    this.geometry = geometry;
    // Some drivers throw away every slice of a texture when one is invalidated.
    this.replacesPicture = pass.fragment !== undefined && !pass.draws && !pass.blend && pass.layer === undefined;
    const locate = (name: string): WebGLUniformLocation | null =>
      program ? gpu.gl.getUniformLocation(program.handle, name) : null;
    this.layerLocation = locate('layer');
    this.uniforms = Object.entries(pass.uniforms ?? {}).map(([name, values]) => ({ location: locate(name), values }));
    this.raster = {
      blend: pass.blend ?? 'off',
      depthTest: depthTestOf(pass, depth),
      writesDepth: pass.depth?.mode !== 'testOnly',
      greatestDepth: 1,
      cullsBackFaces: pass.draws?.cullsBackFaces ?? false,
    };
  }

  /** Returns the number of draw calls. */
  run(frame: FrameFacts): number {
    const { pass, attachments, program } = this;
    if (pass.depth?.nearPlane) this.raster.greatestDepth = Math.min(frame.nearPlane / pass.depth.nearPlane, 1);
    for (let index = 0; index < this.mipmappedBefore.length; index++) this.mipmappedBefore[index].makeMipmaps();
    const draws = program !== undefined && !this.geometry?.isEmpty(pass.layer ?? 0);
    if (draws || pass.clears || pass.depth?.startsFrom) {
      attachments.bind();
      this.gpu.state.setRaster(this.raster);
      if (pass.clears) attachments.clear(pass.clears);
      else if (this.replacesPicture) attachments.invalidate();
      attachments.copyDepthIn();
    }
    const drawCalls = draws ? this.draw(program) : 0;
    if (draws || pass.sides) for (let index = 0; index < this.flipped.length; index++) this.flipped[index].side ^= 1;
    if (draws)
      for (let index = 0; index < this.mipmappedAfter.length; index++) this.mipmappedAfter[index].makeMipmaps();
    return drawCalls;
  }

  /** Call when its targets' textures have been replaced. */
  forgetFramebuffers(): void {
    this.attachments.forget();
  }

  private draw(program: Program): number {
    const { gl, state } = this.gpu;
    const { inputs, attachments, uniforms } = this;
    const { layer = 0, viewport = WHOLE, linked } = this.pass;
    const width = attachments.sized?.width ?? screenWidthOf(this.gpu);
    const height = attachments.sized?.height ?? screenHeightOf(this.gpu);
    state.setViewport(width * viewport.x, height * viewport.y, width * viewport.scale, height * viewport.scale);
    for (let index = 0; index < this.copied.length; index++) attachments.copyOut(this.copied[index]);

    state.useProgram(program.handle);
    if (this.layerLocation) gl.uniform1i(this.layerLocation, layer);
    for (let index = 0; index < uniforms.length; index++)
      gl.uniform4fv(uniforms[index].location, uniforms[index].values);
    linked?.setUniforms();
    // A target makes its texture on first use, which disturbs the bindings, so that must come before any of them.
    for (let index = 0; index < inputs.length; index++) inputs[index].texture();
    for (let index = 0; index < inputs.length; index++)
      state.bindTexture(inputs[index].unit, inputs[index].texture(), inputs[index].sampler);
    if (this.geometry) return this.geometry.draw(layer, this.bindQuadRecords);
    state.bindVertexArray(null);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    return 1;
  }

  private readonly bindQuadRecords = (texture: Texture): void => {
    const unit = this.program?.samplerUnits().get(GEOMETRY_SAMPLER);
    if (unit !== undefined) this.gpu.state.bindTexture(unit, texture);
  };
}
