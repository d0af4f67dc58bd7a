// Loaded only when a picture is path-traced.
import { InputError } from '../../core/input-error';
import { TracedPipeline, tracedSettings } from '../../render/pipelines/traced';
import type { ViewSettings } from '../../render/settings';
import type { Viewer } from '../view/viewer';

export interface TraceOptions {
  samples: number;
  denoises: boolean;
}

/** While it lasts, a viewer's frames are path-traced. They must be drawn with its `settings`. */
export class Tracing {
  readonly pipeline: TracedPipeline;
  readonly settings: ViewSettings;

  constructor(
    private readonly viewer: Viewer,
    { samples, denoises }: TraceOptions,
  ) {
    const { renderer } = viewer;
    if (!renderer.parts.gpu.hasFloatTargets)
      throw new InputError('this GPU cannot draw to floating-point textures, which path tracing needs');
    this.pipeline = new TracedPipeline(renderer.parts, renderer.builtInPipeline, denoises);
    this.pipeline.wantedSamples = samples;
    renderer.overridingPipeline = this.pipeline;
    this.settings = tracedSettings(viewer.settings);
  }

  end(): void {
    const { renderer } = this.viewer;
    if (renderer.overridingPipeline === this.pipeline) renderer.overridingPipeline = null;
    this.pipeline.scene.dispose();
  }
}
