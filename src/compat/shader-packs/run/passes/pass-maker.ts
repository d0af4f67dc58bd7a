import type { Gpu } from '../../../../render/gl/context';
import type { Program } from '../../../../render/gl/program';
import type { BlendFactors } from '../../../../render/gl/state';
import { ENTITY_TEXTURES } from '../../../../render/entities/entity-shaders';
import { DECORATION_TABLES } from '../../../../render/decorations/decoration-shaders';
import { TERRAIN_TABLES } from '../../../../render/pipelines/passes/gbuffers';
import type { Pass } from '../../../../render/graph/pass';
import type { Blend, PackPlan, ProgramPlan } from '../../describe/plan';
import { outputName } from '../../translate/names';
import type { PackBuffers } from '../buffers';
import { CENTRE_DEPTH_SAMPLER } from '../link-programs';
import type { PackTextures, Skin } from '../textures/pack-textures';
import { type Uniforms, UniformSetter } from '../uniform-setter';
import type { FrameValues } from '../uniforms/frame-values';

/** What the preludes sample. */
const PRELUDE_READS = {
  ...TERRAIN_TABLES,
  ...ENTITY_TEXTURES,
  farTiles: 'farTiles',
  sh_blockTable: 'blockTable',
  sh_atlas: 'atlas',
  [CENTRE_DEPTH_SAMPLER]: 'centreDepth',
};

const NO_UNIFORMS = Object.create(null) as Uniforms;

export interface Use {
  uniforms: Uniforms;
  skin?: Skin;
  /** A depth buffer cannot be read while it is drawn to, so its last copy stands in. */
  drawnDepth?: string;
  /** Where the pack has set none. */
  blend?: Blend;
}

/** Turns a pack's programs into what the pass runner needs of them. */
export class PassMaker {
  private readonly setters = new Map<Program, UniformSetter>();
  /** Of the pass that is being drawn. */
  private currentSetter: UniformSetter | undefined;

  constructor(
    private readonly gpu: Gpu,
    readonly plan: PackPlan,
    readonly buffers: PackBuffers,
    readonly values: FrameValues,
    private readonly textures: PackTextures,
    private readonly programs: ReadonlyMap<ProgramPlan, Program>,
  ) {}

  /** A depth buffer costs a clear or a copy each frame, so one that nothing reads or draws to is left out. */
  needsDepth(name: string): boolean {
    if (name.endsWith('2')) return this.isRead(name);
    const isRead = ['0', '1'].some((index) => this.isRead(name.slice(0, -1) + index));
    const { shadow, geometry } = this.plan;
    const isDrawn = { depthtex0: true, shadowtex0: shadow.isEnabled, dhDepthTex0: geometry.farTerrain !== null }[name];
    return isRead || isDrawn === true;
  }

  use(
    plan: ProgramPlan,
    { uniforms, skin = 'atlas', drawnDepth, blend = null }: Use,
  ): Pick<Pass, 'linked' | 'reads' | 'writes' | 'blend'> {
    const { gl } = this.gpu;
    const { textures, setters } = this;
    const program = this.programs.get(plan) as Program;
    const reads: Record<string, string> = { ...PRELUDE_READS, ...(skin === 'decorationAtlas' && DECORATION_TABLES) };
    const samplers: Record<string, WebGLSampler> = {};
    for (const sampler of plan.samplers) {
      const name = textures.nameFor(sampler, skin);
      reads[outputName(sampler.name)] = name === drawnDepth ? name.replace(/0$/, '1') : name;
      if (name === 'decorationAtlas') samplers[outputName(sampler.name)] = textures.unsmoothed;
      if (name === 'entitySkins') samplers[outputName(sampler.name)] = textures.unfiltered;
      if (sampler.isShadow) samplers[outputName(sampler.name)] = textures.comparers[Number(name.endsWith('1'))];
    }
    const toFactors = (names: Blend): BlendFactors => names && [gl[names[0]], gl[names[1]], gl[names[2]], gl[names[3]]];
    const ofDraw: Uniforms = Object.assign(Object.create(null) as object, {
      entityId: 0,
      currentRenderedItemId: 0,
      alphaTestRef: plan.alphaTestRef,
      atlasSize: skin === 'atlas' ? textures.atlas.size : [0, 0],
      sh_atlasTiles: textures.atlas.tiles,
      blendFunc: toFactors(plan.blend) ?? [0, 0, 0, 0],
      ...uniforms,
    });
    const setUniforms = (): void => {
      const setter = setters.get(program) ?? new UniformSetter(gl, program, plan.code);
      setters.set(program, setter);
      this.currentSetter = setter;
      setter.set(ofDraw, this.values.all);
    };
    return {
      linked: { program, samplers, setUniforms },
      reads,
      writes: this.buffers.writesOf(plan),
      blend: plan.bufferBlends.map((own) => toFactors(own ?? blend)),
    };
  }

  /** For a geometry, between two of its draws. */
  changeUniforms(uniforms: Uniforms): void {
    this.currentSetter?.set(uniforms, NO_UNIFORMS);
  }

  private isRead(name: string): boolean {
    return this.buffers.programs.some(({ plan }) =>
      plan.samplers.some((sampler) => this.textures.nameFor(sampler, 'atlas') === name),
    );
  }
}
