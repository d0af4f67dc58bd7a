import type { Stats } from '../../api/stats';
import type { Client } from '../../client/client';
import { JITTER_COUNT } from '../../render/frame/jitter';

const NO_STATS: Stats = {
  renderer: '',
  frameMs: 0,
  drawCalls: 0,
  quadsDrawn: 0,
  quadsResident: 0,
  meshBytes: 0,
  sectionsResident: 0,
  farQuadsDrawn: 0,
  farBytes: 0,
};

const PROGRESS_INTERVAL_MS = 100;

/** What a view shows: a copy of the last frame that was drawn for it, which stays while it has no display. */
export class Picture {
  stats = NO_STATS;
  isStale = true;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly onProgress: (share: number) => void,
  ) {}

  /** From now on this client draws at the canvas's size, and its frames are copied there once its world shows. */
  copyFrom({ view, viewer }: Client): void {
    const { canvas } = this;
    const { display } = viewer;
    display.shownOn = canvas;
    view.loop.events.on('drawn', (frameMs) => {
      if (view.status.value.loading !== null || !display.canDraw) return;
      Object.assign(canvas, { width: display.canvas.width, height: display.canvas.height });
      canvas.getContext('2d')?.drawImage(display.canvas, 0, 0);
      this.stats = viewer.renderer.stats(frameMs);
    });
  }

  /** A frame is drawn after each change, and at rest a few more that smooth its edges. `arrange` applies the changes. */
  async draw(client: Client, arrange: () => void): Promise<void> {
    const { view, viewer, play } = client;
    for (let refinements = 0; this.isStale || refinements > 0; refinements--) {
      view.loop.refines = !this.isStale;
      if (this.isStale) {
        this.isStale = false;
        refinements = viewer.settings.antialiasing === 'taa' && play.isAtRest ? JITTER_COUNT : 1;
        arrange();
        await this.settle(client);
      } else await view.until(() => true);
    }
  }

  private async settle({ view, viewer }: Client): Promise<void> {
    // No frames come while a world at rest is loading.
    const timer = setInterval(() => {
      if (view.signal.aborted) return;
      viewer.renderer.uploads.uploadSome(Infinity);
      this.onProgress(viewer.follower.loadedShare(viewer.settings.viewDistance));
    }, PROGRESS_INTERVAL_MS);
    await view.settled().finally(() => clearInterval(timer));
  }
}
