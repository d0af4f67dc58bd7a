import type { Place } from '../../engine/storage/world-record';
import { EYE_HEIGHT } from '../../engine/physics/player-motion';
import type { CallQueue } from '../game/call-queue';
import type { LiveView } from '../view/live-view';
import type { Play } from '../player/play';
import type { WorldSave } from './world-save';

const PLAYER_SAVE_MS = 1000;
const THUMBNAIL_MS = 60_000;
const THUMBNAIL_SIZE = { width: 256, height: 144 };

/** With the eye as it is when standing, since that is how a player is put back. */
export function placeOf({ player: { body, yaw, pitch } }: Play): Place {
  return { position: [body.feet[0], body.feet[1] + EYE_HEIGHT, body.feet[2]], yaw, pitch, flying: body.flying };
}

/** Whatever keeps a played world: its autosave, or its server. */
export type Keeper = Pick<Autosave, 'notePlayer' | 'flush' | 'saveAll'>;

/** Keeps the player, the clock, the weather, the hotbar and the thumbnail in the save. Blocks go there straight from the host. */
export class Autosave {
  private thumbnailAtMs = -Infinity;

  constructor(
    private readonly save: WorldSave,
    private readonly play: Play,
    private readonly view: LiveView,
    private readonly calls: CallQueue,
  ) {
    const { signal } = view;
    const timer = setInterval(() => {
      this.notePlayer();
      if (performance.now() - this.thumbnailAtMs > THUMBNAIL_MS) void this.takeThumbnail();
    }, PLAYER_SAVE_MS);
    signal.addEventListener('abort', () => clearInterval(timer));

    // A hidden page may never run again, and gets no warning of that.
    const hurry = (): void => void this.flush().catch(() => {});
    document.addEventListener('visibilitychange', () => document.visibilityState === 'hidden' && hurry(), { signal });
    addEventListener('pagehide', hurry, { signal });
    this.notePlayer();
  }

  /** Starts to write all that there is, with the calls that are still queued, without waiting for the disk. */
  async flush(): Promise<void> {
    this.notePlayer();
    this.save.writeNow();
    await this.calls.sent();
    await this.view.viewer.host.ask('flush', null);
  }

  /** Resolves once all is on disk, or with false as soon as that fails. */
  async saveAll(): Promise<boolean> {
    if (this.view.viewer.display.canDraw) await this.takeThumbnail();
    await this.flush().catch(() => {});
    return this.save.tryToWrite();
  }

  /** From the next frame. Does nothing before the world shows. */
  async takeThumbnail(): Promise<void> {
    const { view } = this;
    if (view.status.value.loading !== null || view.signal.aborted) return;
    this.thumbnailAtMs = performance.now();
    const thumbnail = new OffscreenCanvas(THUMBNAIL_SIZE.width, THUMBNAIL_SIZE.height);
    try {
      await view.until(() => true);
      const { canvas } = view.viewer.display;
      const scale = Math.max(thumbnail.width / canvas.width, thumbnail.height / canvas.height);
      const [width, height] = [canvas.width * scale, canvas.height * scale];
      const context = thumbnail.getContext('2d') as OffscreenCanvasRenderingContext2D;
      context.imageSmoothingQuality = 'high';
      context.drawImage(canvas, (thumbnail.width - width) / 2, (thumbnail.height - height) / 2, width, height);
      const jpeg = await thumbnail.convertToBlob({ type: 'image/jpeg', quality: 0.8 });
      this.save.setThumbnail(new Uint8Array(await jpeg.arrayBuffer()));
    } catch {
      // The world closed first, or the browser forbids reading a canvas. The last thumbnail stays.
    }
  }

  notePlayer(): void {
    const { slots, selected } = this.play.hotbar.value;
    const { scene, weather, shape } = this.view.viewer;
    this.save.updateRecord({
      player: placeOf(this.play),
      ground: shape.subject?.ground ?? 'studio',
      day: scene.day,
      hours: scene.hours,
      weather: { ...weather.now },
      hotbar: { slots: [...slots], selected },
    });
  }
}
