import { type Gpu, openGpu } from '../../render/gl/context';
import { Renderer } from '../../render/renderer';

/** A denser screen would cost more than twice as much again, for nothing that the eye can see. */
const MAX_PIXEL_RATIO = 2;

/** How many pixels are drawn for a length in CSS pixels. */
export function toPixels(length: number): number {
  return Math.max(Math.round(length * Math.min(devicePixelRatio, MAX_PIXEL_RATIO)), 1);
}

/** A canvas and its renderer. It outlives any one world, so that shaders are compiled once, and it survives a lost context. */
export class Display {
  renderer: Renderer;
  /** Called when the renderer is a new one, which holds no world. */
  onRebuilt: () => void = () => {};
  private gpu: Gpu;
  private readonly pending = new Set<Promise<unknown>>();

  constructor(readonly canvas: HTMLCanvasElement) {
    this.gpu = openGpu(canvas);
    this.renderer = new Renderer(this.gpu);
    // Unless the loss is "prevented", the browser never gives the context back.
    canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
    canvas.addEventListener('webglcontextrestored', () => {
      this.gpu = openGpu(canvas);
      this.renderer = new Renderer(this.gpu);
      this.onRebuilt();
    });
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
    this.gpu.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  /** Returns whether it got that size: a browser that cannot give it gives a smaller one without a word. */
  resize(width: number, height: number): boolean {
    const { canvas, gpu } = this;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    return gpu.gl.drawingBufferWidth === width && gpu.gl.drawingBufferHeight === height;
  }
}
