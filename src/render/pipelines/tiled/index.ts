// For pictures that are drawn in tiles. See docs/engine/pictures.md. It is fetched only when a picture is taken.
import { byName, type FrameGraph, type Pass, type TargetSpec, when } from '../../graph/pass';
import type { Fit, FrameContext, RenderPipeline } from '../../render-pipeline';
import type { Scene } from '../../scene';
import type { ViewSettings } from '../../settings';
import keepBackdropSource from './keep-backdrop.frag.glsl?raw';
import keepOverviewSource from './keep-overview.frag.glsl?raw';
import meanExposureSource from './mean-exposure.frag.glsl?raw';
import overview from './overview.glsl?raw';

/**
 * Lets a built-in or traced pipeline draw a picture in tiles. The whole view is drawn first, at a low resolution. Each
 * tile takes from that overview its exposure, its bloom, and whatever it must look up beyond its own edges.
 */
export class TiledPipeline implements RenderPipeline {
  readonly drawsFarTerrain = true;
  drawsOverview = true;
  /** Bounced light is the same whichever way the eye looks, so only the first draw need trace it. */
  hasBouncedLight = false;
  private readonly metering = Float32Array.of(1, 0, 0, 0);

  constructor(
    private readonly inner: RenderPipeline,
    readonly overviewSize: [number, number],
  ) {}

  get takesLens(): boolean | undefined {
    return this.inner.takesLens;
  }

  /** How far the next overview's exposure replaces that of those before it, from 0 to 1. */
  set meteredShare(share: number) {
    this.metering[0] = share;
  }

  graph(settings: ViewSettings, fit: Fit): FrameGraph {
    const graph = this.inner.graph(settings, fit);
    const size = this.overviewSize;
    const isTraced = 'tracedPicture' in graph.targets;
    const targets: Record<string, TargetSpec> = {
      ...graph.targets,
      overview: { format: 'RGBA32F', size },
      overviewBackdrop: { format: 'RGBA16F', size, smooth: true },
      meanExposure: graph.targets.exposure,
    };
    const ofOverview = (pass: Pass): Pass => when(pass, () => this.drawsOverview);
    const passes = graph.passes.flatMap((pass): Pass[] => {
      const beside = (name: string, fragment: string, reads: Pass['reads'], more?: Partial<Pass>): Pass =>
        ofOverview({ name, phase: pass.phase, fragment, reads, writes: [name], runs: pass.runs, ...more });
      if (pass.name === 'exposure') {
        const uniforms = { metering: this.metering };
        const reads = byName('exposure', 'meanExposure');
        return [ofOverview(pass), beside('meanExposure', meanExposureSource, reads, { uniforms })];
      }
      const reads = Object.entries(pass.reads ?? {}).map(([as, name]) => [
        as,
        name === 'exposure' ? 'meanExposure' : name,
      ]);
      const tiled = {
        ...pass,
        reads: { ...Object.fromEntries(reads), ...byName('overview', 'overviewBackdrop') },
      };
      // They must outlast the change from the overview's size to the tiles'.
      if (pass.timedAs === 'bloom') {
        const spec = graph.targets[pass.writes[0] as string];
        const [width, height] = size.map((side) => Math.ceil(side * (spec.size as number)));
        targets[pass.writes[0] as string] = { ...spec, size: [width, height] };
      }
      if (pass.name === 'glossTrace')
        return [
          beside('overview', keepOverviewSource, byName('overview', 'opaqueColor', 'opaqueDepth', 'waterPath')),
          tiled,
        ];
      if (pass.name === 'taa' && isTraced)
        return [tiled, beside('overviewBackdrop', keepBackdropSource, byName('taaHistory'))];
      if (pass.timedAs === 'bounce') return [when(tiled, () => !this.hasBouncedLight)];
      return [pass.timedAs === 'bloom' ? ofOverview(tiled) : tiled];
    });
    const library = { ...graph.library, 'overview.glsl': overview };
    return { ...graph, passes, targets, library, defines: { ...graph.defines, IS_TILED: true } };
  }

  gather(scene: Scene, settings: ViewSettings, isExact: boolean): void {
    this.inner.gather?.(scene, settings, isExact);
  }

  update(context: FrameContext): void {
    this.inner.update(context);
  }
}
