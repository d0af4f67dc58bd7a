// Loaded only when a detached camera is path-traced.
import type { TraceState } from '../../api/camera';
import { CanvasCopy } from '../../render/gl/canvas-copy';
import type { Scene } from '../../render/scene';
import type { Settings, ViewSettings } from '../../render/settings';
import type { Painter } from '../view/frame-loop';
import type { LiveView } from '../view/live-view';
import type { Photo } from './photo';
import { Tracing } from './tracing';

/** A shorter pause is only a hand that is about to move again. */
const REST_MS = 250;
/** The tracer holds about 200 bytes for each, so a larger canvas is traced at this many and stretched. */
const MOST_PIXELS = 1920 * 1080;

/** Path-traces a live view whenever its camera rests. While that moves, frames are drawn as usual. */
export class LiveTracing implements Painter {
  private tracing: Tracing;
  /** What `tracing` was made for. */
  private chosenSettings: Settings | null;
  /** All that the picture depends on, as text, and when that last changed. */
  private setUp = '';
  private changedMs = 0;
  private stage: 'moving' | 'loading' | 'loaded' = 'moving';
  private picture: { scene: Scene; settings: ViewSettings; hasBegun: boolean } | null = null;
  /** The picture once it is done or stopped. Saving one of another size takes the targets that it was drawn from. */
  private finished: CanvasCopy | null = null;
  private readonly stopListening: () => void;

  constructor(
    private readonly view: LiveView,
    private readonly photo: Photo,
    private wantedSamples: number,
  ) {
    const { viewer } = view;
    this.tracing = new Tracing(viewer, { samples: wantedSamples, denoises: true });
    this.chosenSettings = viewer.chosenSettings;
    this.stopListening = viewer.events.on('cleared', () => (this.chosenSettings = null));
    this.tell();
  }

  /** The picture keeps the samples that it has. */
  refineTo(samples: number): void {
    this.wantedSamples = this.tracing.pipeline.wantedSamples = samples;
    this.tell();
  }

  /** Until the camera next moves. */
  stop(): void {
    const { pipeline } = this.tracing;
    pipeline.wantedSamples = Math.max(this.samples, 1);
    this.tell();
  }

  end(): void {
    this.stopListening();
    this.finished?.dispose();
    this.tracing.end();
  }

  draw(mustShow: boolean): boolean {
    this.noticeChange();
    if (this.finished && !this.isRefining) {
      this.finished.show();
      return true;
    }
    this.finished?.dispose();
    this.finished = null;
    const { renderer } = this.view.viewer;
    const { pipeline } = this.tracing;
    renderer.overridingPipeline = pipeline;
    try {
      const picture = (this.picture ??= this.holdPicture());
      if (!picture) return false;
      // Whatever else is drawn meanwhile takes the targets.
      picture.hasBegun &&= renderer.hasHistory && (!mustShow || this.samples > 0);
      if (!picture.hasBegun && (mustShow || !renderer.isCompiled(picture.scene, picture.settings))) return false;
      if (!picture.hasBegun) renderer.resetHistory();
      renderer.draw(picture.scene, picture.settings, picture.hasBegun);
      picture.hasBegun = true;
      if (!this.isRefining) this.finished = new CanvasCopy(renderer.parts.gpu);
      return true;
    } finally {
      renderer.overridingPipeline = null;
      this.tell();
    }
  }

  private get samples(): number {
    return this.picture?.hasBegun ? this.tracing.pipeline.samples : 0;
  }

  private get isRefining(): boolean {
    return this.samples < this.tracing.pipeline.wantedSamples;
  }

  private noticeChange(): void {
    const { viewer } = this.view;
    const { scene, display } = viewer;
    const look = { ...this.photo.value, trace: null, leftOut: '' };
    const framing = [scene.camera, scene.fovFactor, scene.orthographicRadius, scene.lens];
    const setUp = JSON.stringify([look, framing, display.canvas.width, display.canvas.height]);
    const isStale = this.chosenSettings !== viewer.chosenSettings;
    if (setUp === this.setUp && !isStale) return;
    if (isStale) {
      this.tracing.end();
      this.tracing = new Tracing(viewer, { samples: 1, denoises: true });
      this.chosenSettings = viewer.chosenSettings;
    }
    this.tracing.pipeline.wantedSamples = this.wantedSamples;
    Object.assign(this, { setUp, changedMs: performance.now(), stage: 'moving', picture: null });
  }

  /** Null until the camera has rested, and all that it sees has loaded. */
  private holdPicture(): LiveTracing['picture'] {
    const { viewer } = this.view;
    const { changedMs, tracing } = this;
    if (this.stage === 'moving' && performance.now() > changedMs + REST_MS) {
      this.stage = 'loading';
      // A host that fails says so itself.
      viewer
        .loadAll()
        .then(() => tracing.findLamps())
        .then(
          () => changedMs === this.changedMs && (this.stage = 'loaded'),
          () => {},
        );
    }
    if (this.stage !== 'loaded') return null;
    const scene = viewer.hold();
    viewer.release();
    const { width, height } = viewer.display.canvas;
    const renderScale = Math.min(Math.sqrt(MOST_PIXELS / (width * height)), 1);
    tracing.pipeline.showsProgress = true;
    return { scene, settings: { ...tracing.settings, renderScale }, hasBegun: false };
  }

  private tell(): void {
    const { samples, wantedSamples, isRefining, tracing } = this;
    const trace: TraceState = { wantedSamples, samples, isRefining, leftOut: samples > 0 ? tracing.leftOut : '' };
    if (JSON.stringify(trace) !== JSON.stringify(this.photo.value.trace)) this.photo.update({ trace });
  }
}
