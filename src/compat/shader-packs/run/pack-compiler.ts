import { mapSource } from '../../../engine/blocks/textures';
import { InputError } from '../../../core/input-error';
import type { Renderer } from '../../../render/renderer';
import type { PackMenu } from '../describe/menu';
import type { Dimension, OptionValues, PackPlan, PlanRequest, ShaderPackFiles } from '../describe/plan';
import type { StartPlanner, ToPlanner } from '../planner';
import { PackBuffers } from './buffers';
import { ProgramShelf } from './link-programs';
import { PackPipeline } from './pack-pipeline';
import { PRELUDES } from './preludes';

/** Of the progress that is shown. The rest is linking. */
const TRANSLATING_SHARE = 0.3;

export interface Wish {
  pack: ShaderPackFiles;
  values: OptionValues;
  dimension: Dimension;
  hasFarTerrain: boolean;
  /** Also links the programs that would draw nothing, to find their faults. */
  checksEveryProgram?: boolean;
}

export interface Outcome extends Pick<PackPlan, 'errors' | 'adjustments' | 'warnings' | 'programCount'> {
  menu: PackMenu;
}

/** Has one renderer draw by shader packs. */
export class PackCompiler {
  pipeline: PackPipeline | null = null;
  private readonly shelf: ProgramShelf;

  constructor(
    readonly renderer: Renderer,
    private readonly startPlanner: StartPlanner,
  ) {
    this.shelf = new ProgramShelf(renderer.parts.gpu);
  }

  /** Whatever drew before goes on drawing meanwhile, and afterwards too if there are errors. */
  async use(wish: Wish, onProgress: (share: number) => void = () => {}, signal?: AbortSignal): Promise<Outcome> {
    const { parts } = this.renderer;
    if (!parts.gpu.hasFloatTargets)
      throw new InputError('Shader packs need float colour buffers (EXT_color_buffer_float), which this device lacks.');
    const { plan, menu } = await this.translate(wish, (share) => onProgress(share * TRANSLATING_SHARE), signal);
    const buffers = new PackBuffers(parts.gpu, plan);
    const wanted = [...buffers.programs, ...plan.idle.map((idle) => ({ plan: idle, outputs: [] }))];
    const onLinked = (share: number): void => onProgress(TRANSLATING_SHARE + share * (1 - TRANSLATING_SHARE));
    const { programs, errors: linkErrors } = await this.shelf.link(wanted, onLinked, signal);
    if (parts.gpu.gl.isContextLost()) throw new InputError(`The GPU gave up on ${wish.pack.name}.`);
    const errors = [...plan.errors, ...linkErrors];
    if (errors.length === 0) this.show(new PackPipeline(parts, plan, buffers, programs, wish.dimension));
    return { menu, errors, adjustments: plan.adjustments, warnings: plan.warnings, programCount: plan.programCount };
  }

  /** Null goes back to the built-in pipeline. */
  show(pipeline: PackPipeline | null): void {
    if (pipeline !== this.pipeline) this.pipeline?.dispose();
    this.renderer.pipeline = this.pipeline = pipeline;
    this.shelf.keepOnly(pipeline?.programs.values() ?? []);
  }

  private request({ values, dimension, hasFarTerrain, checksEveryProgram }: Wish): PlanRequest {
    const { gl, indexedBlending, maxTextureSize } = this.renderer.parts.gpu;
    const limit = (name: GLenum): number => Number(gl.getParameter(name));
    return {
      values,
      dimension,
      hasFarTerrain,
      checksEveryProgram,
      hasNormalMaps: mapSource() !== null,
      preludes: PRELUDES,
      limits: {
        drawBuffers: limit(gl.MAX_DRAW_BUFFERS),
        samplers: limit(gl.MAX_TEXTURE_IMAGE_UNITS),
        textureSize: maxTextureSize,
        varyingVectors: limit(gl.MAX_VARYING_VECTORS),
      },
      features: ['BLOCK_EMISSION_ATTRIBUTE', ...(indexedBlending ? ['PER_BUFFER_BLENDING'] : [])],
    };
  }

  private translate(
    wish: Wish,
    onProgress: (share: number) => void,
    signal?: AbortSignal,
  ): Promise<{ plan: PackPlan; menu: PackMenu }> {
    const message: ToPlanner = {
      pack: wish.pack,
      request: this.request(wish),
      language: navigator.language,
    };
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const stop = this.startPlanner(message, (answer) => {
        if ('progress' in answer) return onProgress(answer.progress);
        stop();
        if ('failure' in answer) reject(new InputError(`${wish.pack.name} could not be translated: ${answer.failure}`));
        else resolve(answer);
      });
      signal?.addEventListener('abort', () => {
        stop();
        reject(signal.reason);
      });
    });
  }
}
