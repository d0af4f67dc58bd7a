import type { Stats } from '../../api/stats';
import { InputError } from '../../core/input-error';
import { Offscreen } from '../../render/gl/offscreen';
import type { Renderer } from '../../render/renderer';
import type { Scene } from '../../render/scene';
import type { ViewSettings } from '../../render/settings';
import { fetched } from '../fetched';
import { pause } from '../pause';
import type { Viewer } from '../view/viewer';
import type { TraceOptions, Tracing } from './tracing';

/** Unlike a timer or an animation frame, a message comes at once in a hidden tab too. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

/** A viewer's scene, held as it is until this is closed. It is drawn off the screen, a frame at a time. */
export class Still {
  readonly scene: Scene;
  private readonly renderer: Renderer;
  private readonly undo: (() => void)[] = [];
  private settings: ViewSettings;
  private wasCleared = false;
  private frameCount = 0;
  private drawingMs = 0;

  constructor(
    private readonly viewer: Viewer,
    private readonly signal?: AbortSignal,
  ) {
    const renderer = (this.renderer = viewer.renderer);
    const { overridingPipeline } = renderer;
    this.settings = viewer.settings;
    this.scene = viewer.hold();
    this.undo.push(
      () => viewer.release(),
      () => (renderer.overridingPipeline = overridingPipeline),
      viewer.events.on('cleared', () => (this.wasCleared = true)),
    );
  }

  /** Resolves once its shaders are ready. */
  async open(settings: ViewSettings, trace?: TraceOptions | Tracing): Promise<void> {
    const { viewer, renderer } = this;
    let tracing: Tracing | undefined;
    if (trace && 'pipeline' in trace) tracing = trace;
    else if (trace) {
      const own = (tracing = new (await fetched(import('./tracing'))).Tracing(viewer, trace));
      this.undo.push(() => own.end());
    }
    await tracing?.findLamps();
    renderer.overridingPipeline = tracing?.pipeline ?? null;
    this.settings = tracing?.settings ?? settings;
    // For a still, the renderer would rather keep the page waiting for the compiler than leave anything out.
    const moving = { ...this.scene, isStill: false };
    await this.waitWhile(
      () => renderer.awaitsExtras(moving, this.settings) || !renderer.isCompiled(moving, this.settings),
    );
  }

  /** See `Offscreen.read`. */
  async draw(width: number, height: number, onProgress: (share: number) => void): Promise<Uint8Array> {
    const { renderer, scene, settings } = this;
    const { gpu } = renderer.parts;
    if (Math.max(width, height) > gpu.maxTextureSize)
      throw new InputError(`this GPU cannot draw at ${width}x${height}; give a smaller size`);
    const screen = new Offscreen(gpu, width, height);
    try {
      const { stillFrames, progress } = renderer.prepare(scene, settings).graph;
      renderer.resetHistory();
      const start = performance.now();
      for (let frame = 0; frame < stillFrames || (progress?.() ?? 1) < 1; frame++, this.frameCount++) {
        renderer.draw(scene, settings, frame > 0);
        await this.yield();
        await this.waitWhile(() => renderer.isBusy);
        onProgress(progress?.() ?? (frame + 1) / stillFrames);
      }
      const pixels = await screen.read(() => {
        renderer.fences.endFrame();
        return this.waitWhile(() => renderer.isBehind);
      });
      this.drawingMs += performance.now() - start;
      await this.yield();
      return pixels;
    } finally {
      screen.dispose();
    }
  }

  /** Gives the page a turn, and throws if the picture can no longer be finished. */
  async yield(): Promise<void> {
    await nextTask();
    this.signal?.throwIfAborted();
    if (this.renderer.parts.gpu.gl.isContextLost())
      throw new InputError('the GPU gave up on the picture; give a smaller size or a lower preset');
    if (this.wasCleared) throw new InputError('the world was loaded afresh while the picture was being taken');
  }

  stats(): Stats {
    return this.renderer.stats(this.drawingMs / this.frameCount);
  }

  close(): void {
    for (const undo of this.undo.splice(0).reverse()) undo();
    this.renderer.resetHistory();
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
