import { Emitter } from '../../core/emitter';
import { type Gpu, openGpu } from '../../render/gl/context';
import { Renderer } from '../../render/renderer';
import { pause } from '../pause';

/** A denser screen would cost more than twice as much again, for nothing that the eye can see. */
const MAX_PIXEL_RATIO = 2;

const disposed = new WeakMap<HTMLCanvasElement, Promise<WEBGL_lose_context>>();

function nextEvent(target: EventTarget, type: string): Promise<Event> {
  return new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
}

/** How many pixels are drawn for a length in CSS pixels. */
export function toPixels(length: number): number {
  return Math.max(Math.round(length * Math.min(devicePixelRatio, MAX_PIXEL_RATIO)), 1);
}

/** A canvas and its renderer. It outlives any one world, so that shaders are compiled once, and it survives a lost context. */
export class Display {
  renderer: Renderer;
  /** `rebuilt` comes when the renderer is a new one, which holds no world. */
  readonly events = new Emitter<{ rebuilt: null }>();
  private readonly lifetime = new AbortController();
  /** The canvas on the page that shows the picture. An embedded view has the picture copied to its own. */
  shownOn: HTMLCanvasElement;
  private gpu: Gpu;
  private readonly pending = new Set<Promise<unknown>>();

  /** For a canvas that may have had a display before. A canvas has one context for life, so that must be restored. */
  static async open(canvas: HTMLCanvasElement): Promise<Display> {
    const loser = await disposed.get(canvas);
    disposed.delete(canvas);
    if (loser) {
      loser.restoreContext();
      await nextEvent(canvas, 'webglcontextrestored');
    }
    return new Display(canvas);
  }

  constructor(readonly canvas: HTMLCanvasElement) {
    this.shownOn = canvas;
    this.gpu = openGpu(canvas);
    this.renderer = new Renderer(this.gpu);
    // Unless the loss is "prevented", the browser never gives the context back.
    const { signal } = this.lifetime;
    canvas.addEventListener('webglcontextlost', (event) => event.preventDefault(), { signal });
    const rebuild = (): void => {
      this.gpu = openGpu(canvas);
      this.renderer = new Renderer(this.gpu);
      this.events.emit('rebuilt', null);
    };
    canvas.addEventListener('webglcontextrestored', rebuild, { signal });
  }

  /** Of the picture as it is laid out, or 1 if it is not. */
  get aspect(): number {
    const { clientWidth, clientHeight } = this.shownOn;
    return clientWidth && clientHeight ? clientWidth / clientHeight : 1;
  }

  get canDraw(): boolean {
    return !this.gpu.gl.isContextLost();
  }

  /** For work that will change the look, and that never rejects. */
  waitFor(work: Promise<unknown>): void {
    this.pending.add(work);
    void work.then(() => this.pending.delete(work));
  }

  /** Resolves once the look is the one that is wanted. */
  async settled(): Promise<void> {
    while (this.pending.size > 0) await Promise.all(this.pending);
  }

  /** Frees the context, and all that is in it, without waiting for the garbage collector. */
  dispose(): void {
    const loser = this.gpu.gl.getExtension('WEBGL_lose_context');
    this.lifetime.abort();
    if (!loser) return;
    // A context can be restored only once its loss has been told of, and "prevented".
    const lost = nextEvent(this.canvas, 'webglcontextlost').then((event) => event.preventDefault());
    disposed.set(
      this.canvas,
      lost.then(() => pause(0)).then(() => loser),
    );
    loser.loseContext();
  }

  resize(width: number, height: number): void {
    const { canvas } = this;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  }
}
