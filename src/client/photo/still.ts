import type { Stats } from '../../api/stats';
import { InputError } from '../../core/input-error';
import { WIDEST_BLUR } from '../../render/frame/frame-state';
import { Offscreen } from '../../render/gl/offscreen';
import { suitsForward } from '../../render/pipelines/forward';
import { TiledPipeline } from '../../render/pipelines/tiled';
import type { Renderer } from '../../render/renderer';
import type { Scene } from '../../render/scene';
import type { ViewSettings } from '../../render/settings';
import { fetched } from '../../core/fetched';
import { pause } from '../pause';
import type { Viewer } from '../view/viewer';
import type { Progress } from './progress';
import type { TraceOptions, Tracing } from './tracing';

/** Enough for a traced overview, and for the tiles that are left when a picture is stopped early. */
const FEW_SAMPLES = 8;
/** For a film's frame that has the last one's history. With one, edges crawl a little, and a third is hard to see. */
const FOLLOWING_FRAMES = 2;
/** The lens's outermost taps are filtered, and so take in a little more than its circle. */
const BLUR_FILTER_FACTOR = 1.25;

export interface Size {
  width: number;
  height: number;
}

export interface Rectangle extends Size {
  left: number;
  top: number;
}

/** Makes a picture one of a film's. */
export interface FilmMoment {
  /** The animation clock. */
  seconds: number;
  /** Since the film's last frame, which this one builds on. It is 0 for the first. */
  elapsedSeconds: number;
  /** May change the scene that is held. */
  retouch(scene: Scene): void;
}

export interface StillOptions {
  /** By default, the viewer's. Give the same object for each picture of a series. */
  settings?: ViewSettings;
  /** A `Tracing` that is given is left running, so that a series builds its scene once. */
  trace?: TraceOptions | Tracing;
  film?: FilmMoment;
  signal?: AbortSignal;
  /** Has a traced picture finish as soon as it can be whole. */
  finishSignal?: AbortSignal;
}

export interface StillReport {
  stats: Stats;
  /** See `Tracing.leftOut`. */
  leftOut: string;
}

/** Unlike a timer or an animation frame, a message comes at once in a hidden tab too. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

/** A viewer's scene, held as it is until this is closed. It is drawn off the screen, a frame at a time. */
export class Still {
  readonly scene: Scene;
  settings: ViewSettings;
  private readonly renderer: Renderer;
  private readonly undo: (() => void)[] = [];
  private tracing: Tracing | undefined;
  /** The forward pipeline needs none, since its pixels owe nothing to those far from them. */
  private tiled: TiledPipeline | undefined;
  private samples = 1;
  private wasCleared = false;
  private frameCount = 0;
  private drawingMs = 0;

  constructor(
    private readonly viewer: Viewer,
    private readonly options: StillOptions,
  ) {
    const renderer = (this.renderer = viewer.renderer);
    const { overridingPipeline } = renderer;
    this.settings = options.settings ?? viewer.settings;
    this.scene = viewer.hold(options.film?.seconds);
    options.film?.retouch(this.scene);
    renderer.overridingPipeline = null;
    this.undo.push(
      () => viewer.release(),
      () => (renderer.overridingPipeline = overridingPipeline),
      viewer.events.on('cleared', () => (this.wasCleared = true)),
    );
  }

  get hasShaderPack(): boolean {
    return !this.options.trace && this.renderer.pipelineFor(this.scene) === this.renderer.pipeline;
  }

  /** How far a blur that is drawn over the picture may reach, as a share of its height. */
  get blurReach(): number {
    return this.scene.lens.radius > 0 && !this.tracing ? WIDEST_BLUR * BLUR_FILTER_FACTOR : 0;
  }

  /** What an overview costs, in pixels of a tile. */
  get overviewPixels(): number {
    const [width, height] = this.tiled?.overviewSize ?? [0, 0];
    return width * height * Math.min(FEW_SAMPLES / this.samples, 1);
  }

  /** Resolves once its shaders are ready. Give the size of the overview if it is to be drawn in tiles. */
  async open(overviewSize: [number, number] | null): Promise<void> {
    const { renderer, scene } = this;
    if (this.options.trace) await this.startTracing(this.options.trace);
    const inner = this.tracing?.pipeline;
    if (overviewSize && !suitsForward(this.settings)) {
      this.tiled = new TiledPipeline(inner ?? renderer.builtInPipeline, overviewSize);
      // The renderer knows by the settings what it has compiled.
      this.settings = { ...this.settings };
    }
    renderer.overridingPipeline = this.tiled ?? inner ?? null;
    const { settings } = this;
    await this.waitWhile(() => renderer.awaitsExtras(scene, settings) || !renderer.isCompiled(scene, settings));
  }

  /** This and `drawTile` give premultiplied RGBA, from the top row. */
  drawWhole({ width, height }: Size, progress: Progress): Promise<Uint8Array> {
    if (Math.max(width, height) > this.renderer.parts.gpu.maxTextureSize)
      throw new InputError(`this GPU cannot draw at ${width}x${height}; give a smaller size`);
    return this.draw(width, height, () => (this.options.finishSignal?.aborted ? 1 : Infinity), progress);
  }

  /** Has the camera's view count toward the exposure, by `share`. After this, overviews do not. */
  async meter(side: number, share: number): Promise<void> {
    const { tiled } = this;
    if (!tiled) return;
    tiled.meteredShare = share;
    // More frames would each count again. A traced picture is metered only in its last.
    await this.draw(
      side,
      side,
      () => FEW_SAMPLES,
      () => {},
      1,
    );
    tiled.meteredShare = 0;
  }

  /** Comes before a view's tiles. */
  async drawOverview({ width, height }: Size, progress: Progress): Promise<void> {
    const { tiled } = this;
    if (!tiled) return;
    tiled.drawsOverview = true;
    this.scene.window = { place: [0, 0, 1, 1], aspect: width / height };
    await this.draw(...tiled.overviewSize, () => FEW_SAMPLES, progress);
    tiled.drawsOverview = false;
  }

  drawTile(picture: Size, { left, top, width, height }: Rectangle, progress: Progress): Promise<Uint8Array> {
    const bottom = picture.height - top - height;
    this.scene.window = {
      place: [left / picture.width, bottom / picture.height, width / picture.width, height / picture.height],
      aspect: picture.width / picture.height,
    };
    return this.draw(width, height, () => (this.options.finishSignal?.aborted ? FEW_SAMPLES : Infinity), progress);
  }

  /** Gives the page a turn, and throws if the picture can no longer be finished. */
  async yield(): Promise<void> {
    await nextTask();
    this.options.signal?.throwIfAborted();
    if (this.renderer.parts.gpu.gl.isContextLost())
      throw new InputError('the GPU gave up on the picture; give a smaller size or a lower preset');
    if (this.wasCleared) throw new InputError('the world was loaded afresh while the picture was being taken');
  }

  report(): StillReport {
    return { stats: this.renderer.stats(this.drawingMs / this.frameCount), leftOut: this.tracing?.leftOut ?? '' };
  }

  close(): void {
    for (const undo of this.undo.splice(0).reverse()) undo();
    if (!this.options.film) this.renderer.resetHistory();
  }

  private async startTracing(trace: TraceOptions | Tracing): Promise<void> {
    const tracing = 'pipeline' in trace ? trace : new (await fetched(import('./tracing'))).Tracing(this.viewer, trace);
    const { pipeline, settings } = (this.tracing = tracing);
    this.settings = settings;
    this.samples = pipeline.wantedSamples;
    this.undo.push(() => (tracing === trace ? (pipeline.wantedSamples = this.samples) : tracing.end()));
    await tracing.findLamps();
  }

  private async draw(
    width: number,
    height: number,
    mostSamples: () => number,
    onProgress: Progress,
    mostFrames = Infinity,
  ): Promise<Uint8Array> {
    const { renderer, scene, settings, tracing } = this;
    const screen = new Offscreen(renderer.parts.gpu, width, height);
    const elapsedSeconds = this.options.film?.elapsedSeconds ?? 0;
    // Traced frames and tiles start afresh, and keep only the exposure.
    const follows = elapsedSeconds > 0 && !tracing && !scene.window && !this.tiled;
    Object.assign(scene, { isStill: !follows, keepsExposure: elapsedSeconds > 0 });
    try {
      const { stillFrames, progress } = renderer.prepare(scene, settings).graph;
      const frameCount = Math.min(stillFrames, follows ? FOLLOWING_FRAMES : mostFrames);
      if (!follows) renderer.resetHistory();
      const start = performance.now();
      for (let frame = 0; frame < frameCount || (progress?.() ?? 1) < 1; frame++, this.frameCount++) {
        if (tracing) tracing.pipeline.wantedSamples = Math.min(this.samples, mostSamples());
        // A traced picture is metered only in its last frame.
        scene.elapsedSeconds = frame === 0 || tracing ? elapsedSeconds : 0;
        renderer.draw(scene, settings, frame > 0);
        await this.yield();
        await this.waitWhile(() => renderer.isBusy);
        onProgress(progress?.() ?? (frame + 1) / frameCount);
      }
      const pixels = await screen.read(() => {
        renderer.fences.endFrame();
        return this.waitWhile(() => renderer.isBehind);
      });
      if (this.tiled) this.tiled.hasBouncedLight = true;
      this.drawingMs += performance.now() - start;
      await this.yield();
      return pixels;
    } finally {
      screen.dispose();
    }
  }

  private async waitWhile(isWaiting: () => boolean): Promise<void> {
    while (isWaiting()) {
      // A hidden tab's timers come once a minute, and nobody sees it stand still.
      if (document.hidden) this.renderer.waitForGpu();
      else await pause(1);
      await this.yield();
    }
  }
}
