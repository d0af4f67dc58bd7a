import type { Gpu } from '../../gl/context';
import { createFramebuffer } from '../../gl/framebuffer';
import type { Program } from '../../gl/program';
import type { RasterState } from '../../gl/state';
import type { Texture } from '../../gl/texture';
import type { Geometry, Pass } from './pass';
import type { Target } from './target';

/** What a pass's names stand for. */
export interface Resources {
  targets: ReadonlyMap<string, Target>;
  fixedTextures: Readonly<Record<string, Texture>>;
  geometry: Geometry | undefined;
}

/** A pass with its program, targets and state worked out, so that running it looks nothing up. */
export class Step {
  private readonly raster: RasterState;
  private readonly inputs: { unit: number; texture: () => Texture }[] = [];
  /** `flips` marks a target that is read as well, and so is drawn to its other side. */
  private readonly outputs: { target: Target; flips: boolean }[];
  private readonly depth: Target | undefined;
  private readonly depthSource: Target | undefined;
  private depthSourceFramebuffer: WebGLFramebuffer | null = null;
  private readonly layerLocation: WebGLUniformLocation | null;
  private readonly geometry: Geometry | undefined;
  /** By the sides that the outputs are drawn to, a bit each. */
  private readonly framebuffers: WebGLFramebuffer[] = [];

  constructor(
    private readonly gpu: Gpu,
    readonly pass: Pass,
    private readonly program: Program,
    { targets, fixedTextures, geometry }: Resources,
  ) {
    const targetNamed = (name: string): Target => {
      const target = targets.get(name);
      if (!target) throw new Error(`pass ${pass.name} needs "${name}", which no enabled pass writes`);
      return target;
    };
    const read: string[] = [];
    for (const [sampler, unit] of program.samplerUnits()) {
      const name = pass.reads?.[sampler];
      if (name === undefined) {
        if (sampler === GEOMETRY_SAMPLER) continue;
        throw new Error(`pass ${pass.name} samples "${sampler}", but does not list it in its reads`);
      }
      read.push(name);
      const fixed = fixedTextures[name];
      const target = fixed ? null : targetNamed(name);
      this.inputs.push({ unit, texture: target ? () => target.texture() : () => fixed });
    }

    this.geometry = geometry;
    this.outputs = pass.writes
      .filter((name) => name !== 'screen')
      .map((name) => ({ target: targetNamed(name), flips: read.includes(name) }));
    this.depth = pass.depth && targetNamed(pass.depth.target);
    if (pass.depth?.startsFrom) this.depthSource = targetNamed(pass.depth.startsFrom);
    this.layerLocation = gpu.gl.getUniformLocation(program.handle, 'layer');
    this.raster = {
      blend: pass.blend ?? 'off',
      depthTest: !pass.depth
        ? 'off'
        : pass.depth.mode === 'writeOnly'
          ? 'always'
          : this.depth?.spec.isReversed
            ? 'greater'
            : 'less',
      writesDepth: pass.depth?.mode !== 'testOnly',
      cullsBackFaces: pass.draws?.cullsBackFaces ?? false,
    };
  }

  /** Returns the number of draw calls. */
  run(): number {
    const { gl, state } = this.gpu;
    const { layer = 0, clears } = this.pass;
    const isEmpty = this.geometry?.isEmpty(layer) ?? false;
    if (isEmpty && !clears && !this.depthSource) return 0;

    if (this.depthSource) this.depthSourceFramebuffer ??= createFramebuffer(this.gpu, [], this.depthSource.texture());
    const sized = this.outputs[0]?.target ?? this.depth;
    const width = sized?.width ?? gl.drawingBufferWidth;
    const height = sized?.height ?? gl.drawingBufferHeight;
    state.bindFramebuffer(sized ? this.framebuffer(layer) : null);
    state.setRaster(this.raster);
    gl.viewport(0, 0, width, height);
    if (clears) {
      gl.clearDepth(this.depth?.spec.isReversed ? 0 : 1);
      gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    }
    if (this.depthSource) {
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.depthSourceFramebuffer);
      gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.DEPTH_BUFFER_BIT, gl.NEAREST);
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    }
    if (isEmpty) return 0;

    state.useProgram(this.program.handle);
    if (this.layerLocation) gl.uniform1i(this.layerLocation, layer);
    // A target makes its texture on first use, which disturbs the bindings, so that must come before any of them.
    for (const input of this.inputs) input.texture();
    for (const input of this.inputs) state.bindTexture(input.unit, input.texture());
    const drawCalls = this.geometry ? this.geometry.draw(layer, this.bindQuadRecords) : this.drawCoveringTriangle();

    for (const { target, flips } of this.outputs) {
      if (flips) target.side ^= 1;
      if (!target.spec.mipmaps) continue;
      state.bindForUpload(target.texture());
      gl.generateMipmap(target.texture().target);
    }
    return drawCalls;
  }

  /** Frees its framebuffers. It makes new ones if it is run again. */
  dispose(): void {
    this.gpu.state.bindFramebuffer(null);
    this.framebuffers.splice(0).forEach((framebuffer) => this.gpu.gl.deleteFramebuffer(framebuffer));
    this.gpu.gl.deleteFramebuffer(this.depthSourceFramebuffer);
    this.depthSourceFramebuffer = null;
  }

  private readonly bindQuadRecords = (texture: Texture): void => {
    this.gpu.state.bindTexture(this.program.samplerUnits().get(GEOMETRY_SAMPLER) ?? 0, texture);
  };

  private drawCoveringTriangle(): number {
    this.gpu.state.bindVertexArray(null);
    this.gpu.gl.drawArrays(this.gpu.gl.TRIANGLES, 0, 3);
    return 1;
  }

  private framebuffer(layer: number): WebGLFramebuffer {
    let sides = 0;
    for (let index = 0; index < this.outputs.length; index++) {
      sides |= (this.outputs[index].target.side ^ Number(this.outputs[index].flips)) << index;
    }
    return (this.framebuffers[sides] ??= createFramebuffer(
      this.gpu,
      this.outputs.map(({ target }, index) => target.texture((sides >> index) & 1)),
      this.depth?.texture(),
      layer,
    ));
  }
}

/** The one sampler that geometry binds for itself, since it changes from draw to draw. */
const GEOMETRY_SAMPLER = 'quadRecords';
