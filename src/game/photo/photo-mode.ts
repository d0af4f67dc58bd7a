import type { CameraOptions, CameraState, DetachedCamera } from '../../api/camera';
import type { Game } from '../../api/game';
import type { Switchboard } from '../../client/shell';
import { Store } from '../../core/store';
import { controlPhotoCamera } from './photo-controls';

export interface PhotoModeState {
  /** Null while it has no camera. */
  look: CameraState | null;
  /** Of the picture that is to be saved, as it was typed. The guide shows its shape. */
  size: string;
}

/** A session's photo mode. It keeps its picture through a visit to the menus. */
export class PhotoMode extends Store<PhotoModeState> {
  camera: DetachedCamera | null = null;
  private kept: Promise<DetachedCamera> | null = null;
  private controls: AbortController | null = null;

  /** `onReleased` comes when something else has taken the camera away, as a teleport does. */
  constructor(
    private readonly game: Game,
    private readonly canvas: HTMLElement,
    private readonly board: Switchboard,
    onReleased: () => void,
  ) {
    super({ look: null, size: '3840x2160' });
    game.on('camera', (look) => {
      if (!this.camera) return;
      if (look) this.update({ look });
      else onReleased();
    });
  }

  get hasCamera(): boolean {
    return this.kept !== null;
  }

  /** `options` set up the picture, unless one has been kept. */
  async enter(options: CameraOptions): Promise<void> {
    if (this.controls) return;
    const { signal } = (this.controls = new AbortController());
    const kept = (this.kept ??= this.game.detachCamera(options));
    const camera = await kept;
    if (kept !== this.kept) return camera.release();
    this.camera = camera;
    this.update({ look: camera.state });
    if (signal.aborted) return;
    const step = controlPhotoCamera(camera, this.canvas, this.board, signal);
    signal.addEventListener(
      'abort',
      this.game.on('frame', ({ deltaSeconds }) => step(deltaSeconds)),
    );
  }

  /** With `keepsPicture`, the scene stays as it is set up, behind a menu. */
  leave(keepsPicture: boolean): void {
    const { camera } = this;
    this.controls?.abort();
    this.controls = null;
    if (keepsPicture) return;
    this.camera = this.kept = null;
    camera?.release();
    this.update({ look: null });
  }
}
