/** Enough to keep a GPU fed. A browser will queue many more on a slow one, and then input lags by seconds. */
const MAX_FRAMES_QUEUED = 3;
/** A frame that has taken this long is not queued behind at all. */
const LONG_FRAME_MS = 60;

/** Knows how far behind the GPU is. */
export class FrameFences {
  /** A ring, from the oldest. */
  private readonly fences = Array<WebGLSync | null>(MAX_FRAMES_QUEUED).fill(null);
  private readonly queuedAtMs = new Float64Array(MAX_FRAMES_QUEUED);
  private oldest = 0;
  private count = 0;

  constructor(private readonly gl: WebGL2RenderingContext) {}

  /** The GPU has yet to finish some frame. */
  get isBehind(): boolean {
    const { gl } = this;
    while (this.count > 0) {
      const fence = this.fences[this.oldest];
      if (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) return true;
      this.forgetOldest();
    }
    return false;
  }

  get isBusy(): boolean {
    if (!this.isBehind) return false;
    return this.count === MAX_FRAMES_QUEUED || performance.now() - this.queuedAtMs[this.oldest] > LONG_FRAME_MS;
  }

  endFrame(): void {
    const { gl } = this;
    // A still is drawn without asking whether there is room.
    if (this.count === MAX_FRAMES_QUEUED) this.forgetOldest();
    const place = (this.oldest + this.count++) % MAX_FRAMES_QUEUED;
    this.fences[place] = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    this.queuedAtMs[place] = performance.now();
    gl.flush();
  }

  private forgetOldest(): void {
    this.gl.deleteSync(this.fences[this.oldest]);
    this.oldest = (this.oldest + 1) % MAX_FRAMES_QUEUED;
    this.count--;
  }
}
