// The path tracer. See docs/engine/path-tracing.md. It is fetched only when a picture is traced.
import { type FrameGraph, type Pass, when } from '../../graph/pass';
import { Extra, type Fit, type FrameContext, type RendererParts, type RenderPipeline } from '../../render-pipeline';
import type { Scene } from '../../scene';
import type { ViewSettings } from '../../settings';
import { byFileName } from '../../shading/shader-library';
import { plainQuads } from '../../terrain/draw-list';
import { resolvePasses, TRACED_TARGETS, type TracedUniforms, tracePasses } from './passes';
import { LAYOUT_CONSTANTS, LAYOUT_GLSL } from './scene/layout';
import { TracedScene } from './scene/traced-scene';
import { Schedule, PATCH_SIDE, SWEEPS_A_FRAME } from './schedule';

/** It holds a build of 512×512 blocks, from its middle. */
export const MOST_TRACED_DISTANCE = 24;
/** The target that the deferred pipeline finishes its picture in. */
const BACKDROP = 'taaHistory';
/** What the deferred pipeline is to leave out of the backdrop. */
const TRACED_GEOMETRIES = /^(opaque|cutout|translucent)Terrain$|^(entities|translucentEntities|decorations)$/;
/** The picture is shown again once it has this many times the samples. */
const SHOWN_GROWTH = 1.15;

const library = byFileName(
  import.meta.glob<string>(['./*.glsl', '!./*.{vert,frag}.glsl'], { query: '?raw', import: 'default', eager: true }),
);

/** The settings that the traced pipeline must be given. It needs the deferred pipeline, and none of its estimates of light. */
export function tracedSettings(settings: ViewSettings): ViewSettings {
  return {
    ...settings,
    viewDistance: Math.min(settings.viewDistance, MOST_TRACED_DISTANCE),
    shadows: 'cascades',
    antialiasing: 'taa',
    ...{ renderScale: 1, upscaling: false, autoScale: false, wind: false, specular: true },
    ...{
      bouncedLight: false,
      coloredShadows: false,
      softShadows: false,
      fineOcclusion: false,
      glossyReflections: false,
    },
  };
}

/**
 * A picture starts whenever history is reset, and goes through these stages:
 *
 * - `backdrop`: the built-in pipeline draws all that is not traced, which is the sky and far terrain.
 * - `depth`: it draws what is, for one frame, so that rain can be hidden behind it.
 * - `tracing`: once the scene is built, each frame adds samples. The scene that it is given no longer counts.
 */
export class TracedPipeline implements RenderPipeline {
  readonly drawsFarTerrain = true;
  /** It stops at this many samples. That may be changed at any time. */
  wantedSamples = 1;
  /** How long a frame may take. */
  frameMs = 40;
  /** The picture is shown as it improves, and not only once it is done. */
  showsProgress = false;
  readonly scene: TracedScene;
  private readonly schedule = new Schedule();
  private readonly uniforms: TracedUniforms = {
    gridCorner: new Float32Array(4),
    gridSize: new Float32Array(4),
    lens: new Float32Array(4),
    progress: new Float32Array(4),
  };
  private stage: 'backdrop' | 'depth' | 'tracing' = 'backdrop';
  private frames = 0;
  private backdropFrames = 0;
  private lastFrameMs = 0;
  /** Of the picture that was last shown, and whether this frame renews it. */
  private shownSamples = 0;
  private resolves = false;
  private frozenUniforms = new Float32Array();

  constructor(
    private readonly parts: RendererParts,
    private readonly builtIn: RenderPipeline,
    private readonly denoises: boolean,
  ) {
    this.scene = new TracedScene(parts);
  }

  /** How many the picture on the screen has. While that is 0, frames leave the screen as it was. */
  get samples(): number {
    return this.shownSamples;
  }

  graph(settings: ViewSettings, fit: Fit): FrameGraph {
    const { schedule, uniforms, parts } = this;
    const graph = this.builtIn.graph(settings, fit);
    const firstLate = graph.passes.findIndex(({ name }) => name === 'exposure');
    const isLate = (pass: Pass, index: number): boolean =>
      pass.phase === 'final' || (pass.phase === 'composite' && index >= firstLate);
    const early = graph.passes
      .filter((pass, index) => !isLate(pass, index) && !/LightShafts$/i.test(pass.name))
      .map((pass) => {
        const isTraced = TRACED_GEOMETRIES.test(pass.draws?.geometry ?? '');
        const givesDepth = pass.phase === 'gbuffers' || pass.name === 'copyDepth';
        // The path through water must still be cleared.
        const emptied = isTraced && pass.clears ? { ...pass, fragment: undefined } : pass;
        return when(emptied, () =>
          this.stage === 'backdrop' ? !isTraced || emptied !== pass : this.stage === 'depth' && givesDepth,
        );
      });
    const late = graph.passes.filter(isLate).map((pass) => {
      const reads = Object.entries(pass.reads ?? {}).map(([as, name]) => [
        as,
        name === BACKDROP ? 'tracedPicture' : name,
      ]);
      const isDue = (): boolean => (pass.phase === 'final' ? this.shownSamples > 0 : this.resolves);
      return when({ ...pass, reads: Object.fromEntries(reads), defines: { ...pass.defines, IS_TRACED: true } }, isDue);
    });
    this.backdropFrames = graph.stillFrames;
    return {
      ...graph,
      passes: [
        ...early,
        ...tracePasses(schedule, uniforms, BACKDROP),
        ...resolvePasses(uniforms, this.denoises).map((pass) => when(pass, () => this.resolves)),
        ...late,
      ],
      progress: () =>
        this.shownSamples >= this.wantedSamples ? 1 : Math.min(schedule.samples / this.wantedSamples, 0.999),
      targets: { ...graph.targets, ...TRACED_TARGETS },
      textures: { ...graph.textures, ...this.scene.textures },
      geometries: {
        ...graph.geometries,
        patches: plainQuads(parts.gpu, parts.vertexArray, (layer) => schedule.patchCounts[layer]),
      },
      library: { ...graph.library, ...library, 'generated/traced-layout': LAYOUT_GLSL },
      defines: {
        ...graph.defines,
        ...LAYOUT_CONSTANTS,
        BEAMS: settings.lightShafts,
        MIST: settings.mist && settings.fog,
        HAS_DECORATIONS: (fit.extras & Extra.decorations) > 0,
        HAS_SKINS: (fit.extras & Extra.entities) > 0,
        PATCH_SIDE,
        SWEEPS_A_FRAME,
      },
    };
  }

  update(context: FrameContext): void {
    const { scene, frame, settings, historyIsReset } = context;
    const { schedule, uniforms } = this;
    const { data, fields } = frame.uniforms;
    const lateness = (performance.now() - this.lastFrameMs) / this.frameMs;
    this.lastFrameMs = performance.now();
    this.frames = historyIsReset ? 0 : this.frames + 1;
    this.stage =
      this.frames < this.backdropFrames ? 'backdrop' : this.frames === this.backdropFrames ? 'depth' : 'tracing';
    this.resolves = false;
    if (this.stage !== 'tracing') this.builtIn.update(context);
    if (historyIsReset) this.restart(scene, settings, fields.renderSize);
    this.scene.buildFor(this.frameMs / 2);
    if (this.stage === 'depth') {
      fields.skipsEasing[0] = 1;
      this.frozenUniforms = data.slice();
    }
    if (this.stage !== 'tracing' || !this.scene.isBuilt) return;

    data.set(this.frozenUniforms);
    // By the camera's section, as every other shader places things, so that both agree to the last digit.
    for (let axis = 0; axis < 3; axis++)
      uniforms.gridCorner[axis] =
        this.scene.corner[axis] - fields.cameraSection[axis] * 16 - fields.cameraInSection[axis];
    uniforms.gridSize.set(this.scene.size);
    schedule.plan(this.wantedSamples, lateness);
    const samples = Math.floor(schedule.samples);
    const due = Math.min(this.showsProgress ? this.shownSamples * SHOWN_GROWTH : Infinity, this.wantedSamples);
    this.resolves = samples > this.shownSamples && samples >= due;
    if (this.resolves) uniforms.progress[0] = this.shownSamples = samples;
  }

  private restart(scene: Scene, { viewDistance }: ViewSettings, [width, height]: Float32Array): void {
    this.scene.follow(scene, viewDistance);
    this.schedule.restart(width, height);
    this.shownSamples = 0;
    // A pixel has the same samples in each tile that it is in.
    const [x, y, across, down] = scene.window?.place ?? [0, 0, 1, 1];
    const corner = [Math.round((x / across) * width), Math.round((y / down) * height)];
    this.uniforms.lens.set([scene.lens.focus, scene.lens.radius, ...corner]);
  }
}
