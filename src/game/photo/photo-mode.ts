import type { CameraLook, CameraOptions, CameraState, DetachedCamera } from '../../api/camera';
import type { Game } from '../../api/game';
import { type Devices, parseSize } from '../../client/shell';
import { fetched } from '../../core/fetched';
import { clamp } from '../../core/math';
import { Store } from '../../core/store';
import type { Notices } from '../notices';
import type { Preferences } from '../preferences/preferences';
import type { LazyPacks } from '../packs/lazy-packs';
import type { WholeView } from './picture-formats';

export interface PhotoModeState {
  /** Null while it has no camera. */
  look: CameraState | null;
  /** Of the picture that is to be saved, as it was typed. The guide shows its shape. */
  size: string;
  /** Is saved in place of a picture of that size. */
  wholeView: WholeView | null;
  /** How its panel was left. Null until that has shown. */
  panel: { isOpen: boolean; tab: string } | null;
  /** Where the picture was last clicked to focus, as shares of the canvas. */
  focusMark: { x: number; y: number } | null;
}

/** Past this, a size is more likely half typed than meant, and its guide would be a slit. */
const MOST_GUIDED_ASPECT = 10;

/** What a click to focus opens a sharp lens to, since it would otherwise change nothing. */
const FIRST_APERTURE = 5.6;

/** Whether a shader pack, if one is on, draws the picture. It then has its own exposure and lens. */
export function suitsPack({ kind, clearsBackground, trace }: CameraState): boolean {
  return kind !== 'isometric' && !clearsBackground && !trace;
}

/** Undefined if it is no size. */
function aspectOf(size: string): number | null | undefined {
  try {
    const { width, height } = parseSize('size', size);
    return Math.max(width / height, height / width) <= MOST_GUIDED_ASPECT ? width / height : null;
  } catch {
    return undefined;
  }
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
    private readonly app: {
      devices: Devices;
      preferences: Store<Preferences>;
      notices: Notices;
      packs: LazyPacks;
    },
    onReleased: () => void,
  ) {
    const size = app.preferences.value.photoSize ?? (innerHeight > innerWidth ? '2160x3840' : '3840x2160');
    super({ look: null, size, wholeView: null, panel: null, focusMark: null });
    let last = this.value;
    this.subscribe(() => {
      const { size: photoSize, wholeView } = this.value;
      const aspect = photoSize === last.size && wholeView === last.wholeView ? undefined : this.aspect;
      if (aspect === undefined) return;
      last = this.value;
      if (!wholeView) app.preferences.update({ photoSize });
      this.set({ aspect });
    });
    game.on('camera', (look) => {
      if (!this.camera) return;
      if (look) this.update({ look });
      else onReleased();
    });
  }

  get hasCamera(): boolean {
    return this.kept !== null;
  }

  /** Of the guide. See `aspectOf`. */
  private get aspect(): number | null | undefined {
    return this.value.wholeView ? null : aspectOf(this.value.size);
  }

  set(look: Partial<CameraLook>): void {
    this.camera?.set(look);
  }

  /** `options` set up the picture, unless one has been kept. */
  async enter(options: CameraOptions): Promise<void> {
    if (this.controls) return;
    const { signal } = (this.controls = new AbortController());
    const kept = (this.kept ??= this.game.detachCamera({ ...options, aspect: this.aspect }));
    const controls = fetched(import('./photo-controls'));
    const [camera] = await Promise.all([kept, Promise.allSettled([controls])]);
    if (kept !== this.kept) return camera.release();
    // From here on, leaving releases it.
    this.camera = camera;
    const { controlPhotoCamera } = await controls;
    this.update({ look: camera.state });
    if (signal.aborted) return;
    const step = controlPhotoCamera(
      camera,
      this.canvas,
      this.app.devices.board,
      (event) => this.focusAt(camera, event),
      signal,
    );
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
    this.update({ focusMark: null });
    if (keepsPicture) return;
    this.camera = this.kept = null;
    camera?.release();
    this.update({ look: null, panel: null });
  }

  private focusAt(camera: DetachedCamera, { offsetX, offsetY, button }: PointerEvent): void {
    const { kind, aperture } = camera.state;
    const { notices, packs } = this.app;
    if (button !== 0 || kind === 'isometric' || (packs.value.made?.shaders.value.drawn && suitsPack(camera.state)))
      return;
    if (aperture === null) {
      camera.set({ aperture: FIRST_APERTURE });
      notices.say(`Focused at f/${FIRST_APERTURE}. Aperture sets how much is blurred.`);
    }
    const [x, y] = [offsetX / this.canvas.clientWidth, offsetY / this.canvas.clientHeight].map((share) =>
      clamp(share, 0, 1),
    );
    this.update({ focusMark: { x, y } });
    // A world that has stopped says so itself.
    camera.focusAt(x, y).catch(() => {});
  }
}
