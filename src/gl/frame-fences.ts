/** Enough to keep a GPU fed. A browser will queue many more on a slow one, and then input lags by seconds. */
const MAX_FRAMES_QUEUED = 3;
/** A frame that has taken this long is not queued behind at all. */
const LONG_FRAME_MS = 60;

/** Knows how far behind the GPU is. */
export class FrameFences {
  private readonly queued: { fence: WebGLSync | null; atMs: number }[] = [];

  constructor(private readonly gl: WebGL2RenderingContext) {}

  get isBusy(): boolean {
    this.forgetFinished();
    const { queued } = this;
    return (
      queued.length >= MAX_FRAMES_QUEUED || (queued.length > 0 && performance.now() - queued[0].atMs > LONG_FRAME_MS)
    );
  }

  endFrame(): void {
    this.forgetFinished();
    this.queued.push({ fence: this.gl.fenceSync(this.gl.SYNC_GPU_COMMANDS_COMPLETE, 0), atMs: performance.now() });
    this.gl.flush();
  }

  private forgetFinished(): void {
    const { gl, queued } = this;
    while (queued.length > 0) {
      const { fence } = queued[0];
      if (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) return;
      gl.deleteSync(fence);
      queued.shift();
    }
  }
}
