import type { Vec3 } from '../../core/coordinates';
import type { Viewer } from '../view/viewer';
import { distanceAhead } from './line-of-sight';
import type { PhotoCamera } from './photo-camera';

/** As good as the horizon. */
export const FAR_FOCUS_BLOCKS = 1000;

/** Keeps track of how far off the middle of a picture is. The host knows, and takes a moment to say. */
export class Autofocus {
  /** Resolves once `distance` is that of the view at the last `follow`. */
  settled: Promise<void> = Promise.resolve();
  private point: Vec3 | null = null;
  private view = '';
  private isQueued = false;

  constructor(
    private readonly viewer: Viewer,
    private readonly camera: PhotoCamera,
    private readonly findMiddle: () => Promise<Vec3 | null>,
  ) {}

  /** With nothing there, an orbiting camera focuses on the point that it turns about, as through an arch. */
  get distance(): number {
    const { camera, point } = this;
    return point ? distanceAhead(camera, point) : camera.kind === 'free' ? FAR_FOCUS_BLOCKS : camera.distance;
  }

  follow(slice: number | null): void {
    const { position, yaw, pitch } = this.camera.pose;
    const view = [position, yaw, pitch, slice, this.viewer.host.changeCount].join();
    if (view === this.view) return;
    this.view = view;
    if (this.isQueued) return;
    this.isQueued = true;
    this.settled = this.settled.then(async () => {
      this.isQueued = false;
      // A host that fails says so itself.
      this.point = await this.findMiddle().catch(() => null);
    });
  }
}
