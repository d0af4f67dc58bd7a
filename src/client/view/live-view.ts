import { CodedError, messageOf } from '../../core/input-error';
import { Store } from '../../core/store';
import type { PresetName, ViewSettings } from '../../render/settings';
import { fetched } from '../../core/fetched';
import { pause } from '../pause';
import type { PictureRequest } from '../photo/take-picture';
import { FrameLoop } from './frame-loop';
import type { Graphics } from './graphics';
import { toPng } from './canvas-picture';
import { pickPreset } from './pick-preset';
import type { Viewer } from './viewer';

/** The world shows once this many columns have loaded each way. Fog hides the rest until it arrives. */
const STARTING_RADIUS_COLUMNS = 6;
/** Frames are timed in a batch, since waiting for each would cost a quick GPU more than drawing it. */
const MOST_MEASURED_FRAMES = 8;
const MEASURING_MS = 80;
const LOST_CONTEXT_POLL_MS = 100;

export interface ViewStatus {
  /** From 0 to 1 until the first frame is drawn. */
  loading: number | null;
  failure: string | null;
}

/** A viewer that draws frame after frame, from its loading screen until it is closed. */
export class LiveView {
  readonly status = new Store<ViewStatus>({ loading: 0, failure: null });
  readonly loop: FrameLoop;
  /** Resolves once the world shows, or has failed to. */
  readonly started: Promise<void>;
  private readonly lifetime = new AbortController();
  private readonly ended: Promise<never>;
  private lastPause: Promise<unknown> = Promise.resolve();

  /** `arrangeScene` sets the camera and all that moves, and has the viewer follow it. */
  constructor(
    readonly viewer: Viewer,
    readonly graphics: Graphics,
    private readonly arrangeScene: (nowMs: number, isPicture?: boolean) => void,
  ) {
    const { signal } = this;
    const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
    const beforeFrame = (nowMs: number): void => {
      viewer.scene.reducesMotion = reducedMotion.matches;
      arrangeScene(nowMs);
      const { loading } = this.status.value;
      if (loading !== null)
        this.status.update({ loading: Math.max(loading, viewer.follower.loadedShare(this.startingRadius)) });
    };
    this.loop = new FrameLoop(viewer, beforeFrame, this.fail, signal);
    // A shader pack's cost is not the preset's.
    this.loop.events.on('tooSlow', () => viewer.renderer.pipeline || graphics.lowerPickedPreset());
    viewer.host.events.on('failed', this.fail);
    viewer.settings = graphics.value.settings;
    viewer.isStarting = true;
    viewer.follow(viewer.scene.camera);
    signal.addEventListener(
      'abort',
      graphics.subscribe(() => (viewer.settings = graphics.value.settings)),
    );

    this.ended = new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
    this.ended.catch(() => {});
    this.started = this.start().catch(this.fail);
  }

  /** Aborts when the view is closed or has failed. */
  get signal(): AbortSignal {
    return this.lifetime.signal;
  }

  /** Resolves just after the first frame at whose end the condition holds, while the canvas can still be read. */
  until(isDone: () => boolean): Promise<void> {
    return Promise.race([this.ended, this.loop.until(isDone)]);
  }

  async settled(): Promise<void> {
    const { viewer } = this;
    await this.started;
    // The player may move on, or the context be lost, while the host works.
    do {
      await viewer.display.settled();
      this.arrangeScene(performance.now());
      await viewer.loadAll();
      viewer.renderer.skipEasing();
      await this.until(() => !this.loop.isCompiling && !viewer.renderer.isIncomplete);
    } while (viewer.follower.loadedShare(viewer.settings.viewDistance) < 1);
  }

  async screenshot(): Promise<Blob> {
    await this.started;
    await this.viewer.edits.show();
    if (!this.viewer.display.canDraw) await this.settled();
    this.arrangeScene(performance.now());
    this.viewer.arrangeWeather(false);
    await this.untilCompiled();
    const { renderer, scene, settings } = this.viewer;
    if (renderer.awaitsExtras(scene, settings)) await this.until(() => !renderer.isIncomplete);
    this.arrangeScene(performance.now());
    if (this.viewer.follower.waitsForCaves) await this.until(() => !this.viewer.follower.waitsForCaves);
    // The view need not wait while the browser compresses a frame.
    const taken = await this.pause<{ png: Blob | Promise<Blob> }>(async () => {
      const { viewer, loop } = this;
      const { canvas } = viewer.display;
      const hadHand = scene.meshes.hand.vertexCount > 0;
      this.arrangeScene(performance.now(), true);
      // What TAA has gathered would blur the picture if it was at a lower scale, and would leave a ghost of the hand.
      if (viewer.renderer.isReduced || (hadHand && viewer.renderer.keepsHistory)) {
        const { takePng } = await fetched(import('../photo/take-picture'));
        return takePng(viewer, { width: canvas.width, height: canvas.height, signal: this.signal });
      }
      loop.drawNow();
      const png = toPng(canvas);
      this.arrangeScene(performance.now());
      if (hadHand) loop.drawNow();
      return { png };
    });
    return taken.png;
  }

  /** Stops time and keeps the last frame on the canvas, while `work` takes pictures. Works are done one at a time. */
  pause<Result>(work: () => Promise<Result>): Promise<Result> {
    const { viewer } = this;
    const done = this.lastPause.then(async () => {
      await this.started;
      this.signal.throwIfAborted();
      this.arrangeScene(performance.now());
      viewer.isPaused = true;
      try {
        return await work();
      } finally {
        // The time that has gone by is dropped.
        if (!this.signal.aborted) this.arrangeScene(performance.now());
        viewer.isPaused = false;
      }
    });
    this.lastPause = done.catch(() => {});
    return done;
  }

  /** A settled picture of any size. Call it within `pause`. It needs no frames, so it goes on in a hidden tab. */
  async photograph(request: PictureRequest): Promise<Blob> {
    const { viewer } = this;
    const signal = AbortSignal.any([this.signal, request.signal ?? this.signal]);
    const { photoSettings, takePng } = await fetched(import('../photo/take-picture'));
    do {
      signal.throwIfAborted();
      if (!viewer.display.canDraw) await pause(LOST_CONTEXT_POLL_MS);
      await viewer.display.settled();
      this.arrangeScene(performance.now(), true);
      await viewer.loadAll();
    } while (!viewer.display.canDraw || viewer.follower.loadedShare(viewer.settings.viewDistance) < 1);
    this.arrangeScene(performance.now(), true);
    return (await takePng(viewer, { ...request, settings: photoSettings(viewer), signal })).png;
  }

  /** Draws no more, and leaves the host running. */
  stop(): void {
    this.lifetime.abort(new CodedError('The world was closed.', 'destroyed'));
  }

  close(): void {
    this.stop();
    this.viewer.close();
  }

  private async start(): Promise<void> {
    // By now the loading screen is up, and the workers are busy with the world.
    await this.until(() => this.viewer.follower.loadedShare(1) > 0);
    this.loop.prepare();
    await this.until(() => this.viewer.follower.loadedShare(this.startingRadius) === 1);
    if (!this.graphics.preset) {
      this.viewer.isStarting = false;
      await this.pickPreset();
    }
    this.loop.draws = true;
    await this.until(() => true);
    performance.mark('firstFrame');
    this.viewer.isStarting = false;
    this.status.update({ loading: null });
  }

  private async pickPreset(): Promise<void> {
    const start = performance.now();
    // Without float targets the presets differ only in terrain that has not loaded, so they would all seem as quick.
    const highest = this.viewer.renderer.parts.gpu.hasFloatTargets ? 'ultra' : 'low';
    const pick = await pickPreset(this.measure.bind(this), highest);
    this.graphics.acceptPreset(pick);
    // For the browser's profiler, and for `bench load`.
    performance.measure('pickPreset', { start, detail: pick.preset });
  }

  private async measure(preset: PresetName, givesUpAtMs: number): Promise<number | null> {
    this.graphics.tryPreset(preset);
    await this.until(() => this.isCompiled() || performance.now() > givesUpAtMs);
    if (!this.isCompiled()) return null;
    const timeFrames = (count: number): number => {
      const start = performance.now();
      for (let frame = 0; frame < count; frame++) this.loop.drawNow();
      this.viewer.renderer.waitForGpu();
      return (performance.now() - start) / count;
    };
    // Drivers leave some of their compiling until the first frame.
    timeFrames(1);
    const roughMs = timeFrames(1);
    const count = Math.min(Math.floor(MEASURING_MS / roughMs), MOST_MEASURED_FRAMES);
    return count > 1 ? timeFrames(count) : roughMs;
  }

  /** By default, for whatever the viewer's settings then are. */
  private isCompiled(settings = this.viewer.settings): boolean {
    const { renderer, scene } = this.viewer;
    return !renderer.awaitsExtras(scene, settings) && renderer.isCompiled(scene, settings);
  }

  private async untilCompiled(settings?: ViewSettings): Promise<void> {
    if (!this.isCompiled(settings)) await this.until(() => this.isCompiled(settings));
  }

  private get startingRadius(): number {
    return Math.min(this.viewer.settings.viewDistance, STARTING_RADIUS_COLUMNS);
  }

  private readonly fail = (error: unknown): void => {
    if (this.signal.aborted) return;
    console.error(error);
    this.lifetime.abort(error);
    this.status.update({ failure: messageOf(error) });
  };
}
