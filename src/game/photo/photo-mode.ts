import type { Switchboard } from '../../client/input/switchboard';
import type { Launch } from '../../client/launch';
import type { Viewer } from '../../client/view/viewer';
import { Photo } from './photo';
import { controlPhotoCamera } from './photo-controls';

/** A session's photo mode. It keeps its picture through a visit to the menus. */
export class PhotoMode {
  private kept: Photo | null = null;
  private controls: { step(seconds: number): void; lifetime: AbortController } | null = null;

  constructor(
    private readonly viewer: Viewer,
    private readonly board: Switchboard,
  ) {}

  /** Null outside photo mode. */
  get photo(): Photo | null {
    return this.controls && this.kept;
  }

  /** `launch` sets up the picture, unless one has been kept. */
  enter(launch: Partial<Launch>): void {
    if (this.controls) return;
    const { canvas } = this.viewer.display;
    const lifetime = new AbortController();
    this.kept ??= new Photo(this.viewer, launch, canvas.clientWidth / canvas.clientHeight);
    this.controls = { lifetime, step: controlPhotoCamera(this.kept.camera, canvas, this.board, lifetime.signal) };
  }

  /** With `keepsPicture`, the scene stays as it is set up, behind a menu. */
  leave(keepsPicture: boolean): void {
    this.controls?.lifetime.abort();
    this.controls = null;
    if (keepsPicture) return;
    this.kept?.end();
    this.kept = null;
  }

  get hasCamera(): boolean {
    return this.kept !== null;
  }

  /** Call before each frame. */
  arrange(): void {
    this.controls?.step(this.viewer.scene.elapsedSeconds);
    const { canvas } = this.viewer.display;
    this.kept?.arrange(canvas.clientWidth / canvas.clientHeight);
  }
}
