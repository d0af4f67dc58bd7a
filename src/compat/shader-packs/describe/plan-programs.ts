import { translateProgram } from '../translate/translate-program';
import { type AlphaTest, type Preprocessed, ShaderError, type TranslatedProgram } from '../translate/types';
import { BUFFER_COUNTS, type ColorKind, indicesOf, namesOf } from './buffer-names';
import { BUILT_IN_FOLDER, FIXED_VERTEX_PATH } from './built-in-programs';
import { checkSizes, type Constants, constantsIn, flagIn } from './constants';
import { CustomTextures } from './custom-textures';
import { checkExtraStages, OverLimit } from './missing-features';
import type { Blend, Geometry, PreludeKind, ProgramPlan, SamplerPlan, ScreenPass, ScreenPhase } from './plan';
import { type Alpha, alphaOf, blendOf, flipsOf, NO_ALPHA_TEST, viewportOf } from './program-state';
import { castsShadow, GEOMETRY, OVER, targetOf } from './programs';
import { planSamplers, type SamplerContext } from './samplers';
import type { Setup } from './setup';

interface Use extends SamplerContext {
  /** Without its folder, unless it is built in. */
  program: string;
  prelude: PreludeKind;
  target: ColorKind | 'screen';
  alpha: Alpha;
  blend: Blend;
}

type Stages = [vertex: Preprocessed, fragment: Preprocessed];

const uses = ({ tokens }: Preprocessed, pattern: RegExp): boolean => tokens.some(({ text }) => pattern.test(text));

/** A part of planning that can be tried again with other options. */
export type Step<Result> = (planner: ProgramPlanner) => Result;

/** Plans one program at a time, and throws a ShaderError for a faulty one. */
export class ProgramPlanner {
  readonly textures: CustomTextures;
  /** Of each program, in the order that they were planned. */
  readonly constants = new Map<TranslatedProgram, Constants>();
  private readonly stages = new Map<string, Stages>();
  /** By the source's tokens, as many packs have the same code under several names. */
  private readonly translated = new Map<string, TranslatedProgram>();

  constructor(readonly setup: Setup) {
    this.textures = new CustomTextures(setup);
  }

  /** What draws a geometry, without its folder, or null if nothing does. */
  programFor(geometry: Geometry): string | null {
    const { chain, builtIn } = GEOMETRY[geometry];
    return chain.find((program) => this.setup.has(program)) ?? (builtIn && BUILT_IN_FOLDER + builtIn);
  }

  fullName(program: string): string {
    return program.startsWith(BUILT_IN_FOLDER) ? program : this.setup.folder + program;
  }

  geometry(geometry: Geometry): ProgramPlan | null {
    const program = this.programFor(geometry);
    if (!program) return null;
    const { prelude, alphaAbove } = GEOMETRY[geometry];
    // The sun and the moon add their light, but the End's sky is a backdrop.
    const blend =
      geometry === 'skyTextured' && this.setup.request.dimension === 'end' ? OVER : GEOMETRY[geometry].blend;
    const usual: Alpha = alphaAbove === null ? NO_ALPHA_TEST : { test: 'GREATER', reference: alphaAbove };
    const alpha = alphaOf(this.setup, program) ?? usual;
    const target = castsShadow(geometry) ? 'shadowcolor' : 'colortex';
    return this.plan({ program, prelude, target, alpha, blend, phase: 'gbuffers', written: new Set() });
  }

  /** One that draws nothing here, and is only to be checked. */
  idle(program: string): ProgramPlan {
    const target = program.includes('shadow') ? 'shadowcolor' : 'colortex';
    const prelude = program.startsWith('dh_') ? 'far' : 'entity';
    return this.plan({
      program,
      prelude,
      target,
      alpha: NO_ALPHA_TEST,
      blend: null,
      phase: 'gbuffers',
      written: new Set(),
    });
  }

  /** Null if the pack has no such pass. `final` is the last of the composite phase. */
  pass(phase: ScreenPhase, name: string, written: ReadonlySet<number>): ScreenPass | null {
    const { setup } = this;
    if (!setup.has(name) && name !== 'final') return null;
    const program = setup.has(name) ? name : `${BUILT_IN_FOLDER}final`;
    const target = name === 'final' ? 'screen' : targetOf(phase);
    const plan = this.plan({ program, prelude: 'screen', target, alpha: NO_ALPHA_TEST, blend: null, phase, written });
    const wantsMipmaps = (index: number): boolean | undefined =>
      flagIn(
        plan.code.constants,
        namesOf('colortex', index).map((buffer) => `${buffer}MipmapEnabled`),
      );
    return {
      ...plan,
      mipmaps: indicesOf('colortex').filter(wantsMipmaps),
      flips: target === 'screen' ? [] : flipsOf(setup, name, target, plan.drawBuffers),
      viewport: viewportOf(setup, name),
    };
  }

  private plan(use: Use): ProgramPlan {
    const { setup } = this;
    const { program, prelude, target, alpha } = use;
    const name = this.fullName(program);
    const stages = this.stagesOf(name);
    // As in Iris, a shader that declares its own outputs is left to test alpha itself.
    const code = this.translate(stages, prelude, uses(stages[1], /^gl_Frag(Data|Color)$/) ? alpha.test : 'ALWAYS');
    const constants = this.constants.get(code) ?? constantsIn(code, stages[1]);
    checkSizes(constants, stages[1], setup.request.limits.textureSize);
    this.constants.set(code, constants);
    const drawBuffers = this.drawBuffersOf(code, stages[1], target);
    const blend = blendOf(setup, program, use.blend);
    const bufferBlends = drawBuffers.map((index) =>
      index === null || target === 'screen' ? blend : blendOf(setup, program, blend, namesOf(target, index)),
    );
    const samplers = this.samplersOf(code, stages, use);
    return { name, prelude, code, drawBuffers, alphaTestRef: alpha.reference, blend, bufferBlends, samplers };
  }

  private stagesOf(name: string): Stages {
    const { setup } = this;
    const known = this.stages.get(name);
    if (known) return known;
    checkExtraStages(setup, name);
    const hasVertex = name.startsWith(BUILT_IN_FOLDER) || setup.pack.files.has(`${name}.vsh`);
    const stages: Stages = [
      setup.preprocess(hasVertex ? `${name}.vsh` : FIXED_VERTEX_PATH),
      setup.preprocess(`${name}.fsh`),
    ];
    this.stages.set(name, stages);
    return stages;
  }

  private translate(stages: Stages, prelude: PreludeKind, alphaTest: AlphaTest): TranslatedProgram {
    const texts = stages.map(({ version, tokens, comments }) => [
      version,
      ...[tokens, comments].map((list) => list.map(({ text }) => text).join(' ')),
    ]);
    const { preludes, limits } = this.setup.request;
    const key = [prelude, alphaTest, ...texts.flat()].join('\n');
    const code =
      this.translated.get(key) ??
      translateProgram(...stages, { ...preludes[prelude], alphaTest, maxVaryingVectors: limits.varyingVectors });
    this.translated.set(key, code);
    return code;
  }

  private drawBuffersOf(code: TranslatedProgram, fragment: Preprocessed, target: Use['target']): (number | null)[] {
    if (target === 'screen') return [0];
    const places = fragment.comments
      .filter(({ text }) => /DRAWBUFFERS|RENDERTARGETS/.test(text))
      .map(({ place }) => place);
    const written = new Set(code.outputs.map(({ location }) => location));
    const listed = code.drawBuffers ?? indicesOf(target);
    const buffers = listed.map((index, at) =>
      written.has(at) && index >= 0 && listed.indexOf(index) === at ? index : null,
    );
    while (buffers.at(-1) === null) buffers.pop();
    const unknown = buffers.find((index) => index !== null && index >= BUFFER_COUNTS[target]);
    if (unknown)
      throw new ShaderError(
        `there is no buffer ${target}${unknown}`,
        places.at(-1) ?? { file: fragment.path, line: 0 },
      );
    const limit = this.setup.request.limits.drawBuffers;
    if (buffers.length > limit)
      throw new OverLimit('draw buffers', buffers.length, limit, fragment.path, places.reverse());
    return buffers;
  }

  private samplersOf(code: TranslatedProgram, stages: Stages, context: SamplerContext): SamplerPlan[] {
    const { properties, request } = this.setup;
    const declares = (stage: Preprocessed): boolean =>
      stage.tokens.some(
        ({ text }, at) => /^water[sS]hadow$/.test(text) && stage.tokens[at - 1]?.text.includes('sampler'),
      );
    const hasWaterShadow = code.uniforms.some(({ name }) => name === 'shadow') && stages.some(declares);
    const samplers = planSamplers(code.uniforms, hasWaterShadow, context, properties, this.textures);
    const count = new Set(samplers.map(({ source, type }) => JSON.stringify([source, type]))).size;
    if (count <= request.limits.samplers) return samplers;
    const names = new Set(samplers.map(({ name }) => name));
    const places = stages.flatMap(({ tokens }) =>
      tokens.filter(({ text }) => names.has(text)).map(({ place }) => place),
    );
    throw new OverLimit('samplers', count, request.limits.samplers, stages[1].path, places);
  }
}
