// Loaded only when a picture is path-traced.
import { InputError } from '../../core/input-error';
import { TracedPipeline, tracedSettings } from '../../render/pipelines/traced';
import type { ViewSettings } from '../../render/settings';
import type { Viewer } from '../view/viewer';
import { isCutOff } from './left-out';

export interface TraceOptions {
  samples: number;
  denoises: boolean;
}

/** The path tracer, for a viewer. Make its `pipeline` the renderer's overriding one, and draw with its `settings`. */
export class Tracing {
  readonly pipeline: TracedPipeline;
  private fitted: { to: ViewSettings; settings: ViewSettings } | null = null;

  constructor(
    private readonly viewer: Viewer,
    { samples, denoises }: TraceOptions,
  ) {
    const { renderer } = viewer;
    if (!renderer.parts.gpu.hasFloatTargets)
      throw new InputError('this GPU cannot draw to floating-point textures, which path tracing needs');
    this.pipeline = new TracedPipeline(renderer.parts, renderer.builtInPipeline, denoises);
    this.pipeline.wantedSamples = samples;
  }

  /** They follow the viewer's, which a cut or a flat view changes. */
  get settings(): ViewSettings {
    const { settings } = this.viewer;
    if (settings !== this.fitted?.to) this.fitted = { to: settings, settings: tracedSettings(settings) };
    return this.fitted.settings;
  }

  /** Sentences on what the last picture left out, or ''. */
  get leftOut(): string {
    const { lampsLeftOut } = this.pipeline.scene;
    const { scene, shape, settings } = this.viewer;
    const centre = scene.focus ?? scene.camera.position;
    const reach = this.settings.viewDistance;
    const isCut = reach < settings.viewDistance && (!shape.subject || isCutOff(shape.subject, centre, reach));
    const lamps = `The ${lampsLeftOut.toLocaleString('en')} farthest lamps glow, but light nothing.`;
    const distance = `Only what is within ${this.settings.viewDistance * 16} blocks is traced.`;
    return [...(isCut ? [distance] : []), ...(lampsLeftOut > 0 ? [lamps] : [])].join(' ');
  }

  /** Call before each picture, once its blocks have loaded. */
  async findLamps(): Promise<void> {
    const { host, slice } = this.viewer;
    const lamps = await host.ask('hiddenLamps', null);
    this.pipeline.scene.hiddenLamps = lamps.filter(({ position }) => position[1] <= (slice?.maxY ?? Infinity));
  }

  end(): void {
    this.pipeline.scene.dispose();
  }
}
