import type { Pose } from '../core/camera';
import { messageOf } from '../core/input-error';
import { Store } from '../core/store';
import { DEFAULT_BINDINGS } from '../input/bindings';
import { KeyboardAndMouse } from '../input/keyboard-and-mouse';
import { PointerLock } from '../input/pointer-lock';
import type { StartHost } from '../protocol/host-messages';
import type { Launch } from '../protocol/launch';
import { type PresetName, resolveSettings, type Settings, tastesOf } from '../protocol/settings';
import type { Display } from './display';
import { FrameLoop } from './frame-loop';
import { pickPreset } from './pick-preset';
import { Play } from './play';
import { Viewer } from './viewer';

/** Play starts once this many columns have loaded each way. Fog hides the rest until it arrives. */
const STARTING_RADIUS_COLUMNS = 6;
const MEASURED_FRAMES = 7;
/** A machine that is this slow has shown what it can do. */
const LONGEST_MEASUREMENT_MS = 300;

/** What a session needs from the page that it runs in. */
export interface Platform {
  startHost: StartHost;
  /** The preset that an earlier run picked for this machine. */
  pickedPreset: PresetName | undefined;
  onPresetPicked(preset: PresetName): void;
}

export interface SessionStatus {
  /** From 0 to 1 while the loading screen shows. */
  loading: number | null;
  failure: string | null;
}

/** One world being played on one canvas, from its loading screen on. */
export class Session {
  readonly status = new Store<SessionStatus>({ loading: 0, failure: null });
  readonly play: Play;
  readonly loop: FrameLoop;
  private readonly lifetime = new AbortController();
  private readonly pointerLock: PointerLock;
  private readonly started: Promise<void>;
  private readonly failed: Promise<never>;
  private preset: PresetName | undefined;
  private chosen: Partial<Settings>;

  static async open(display: Display, launch: Launch, platform: Platform): Promise<Session> {
    const settings = resolveSettings(launch.preset ?? platform.pickedPreset ?? 'low', launch.settings);
    return new Session(await Viewer.open(display, platform.startHost, launch, settings), launch, platform);
  }

  private constructor(
    readonly viewer: Viewer,
    launch: Launch,
    private readonly platform: Platform,
  ) {
    const { signal } = this.lifetime;
    const { canvas } = viewer.display;
    this.preset = launch.preset ?? platform.pickedPreset;
    this.chosen = launch.settings;
    this.play = new Play(viewer);
    this.play.player.placeAt(viewer.scene.camera, 'ifInAir');
    viewer.follow(viewer.scene.camera);
    this.loop = new FrameLoop(viewer, (nowMs) => this.beforeFrame(nowMs), this.fail, signal);
    viewer.host.onFailure = this.fail;

    const { state } = this.play;
    const devices = new KeyboardAndMouse(this.play, DEFAULT_BINDINGS, signal);
    this.pointerLock = new PointerLock(
      canvas,
      (isHeld) => (isHeld || state.value.mode === 'playing') && state.update({ mode: isHeld ? 'playing' : 'paused' }),
      signal,
    );
    state.subscribe(() => {
      devices.setPlaying(state.value.mode === 'playing');
      if (state.value.mode !== 'playing') this.pointerLock.release();
    });
    canvas.addEventListener('click', () => this.resume(), { signal });

    this.failed = new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
    this.failed.catch(() => {});
    this.started = this.start().catch(this.fail);
  }

  /** Must be called from a click or a key press, or the browser will not hand over the mouse. */
  resume(): void {
    void this.pointerLock.request();
  }

  /** Changes single settings. They stay as they are under any preset that the game picks. */
  choose(settings: Partial<Settings>): void {
    this.chosen = { ...this.chosen, ...settings };
    this.applySettings(this.preset ?? 'low');
  }

  usePreset(preset: PresetName): void {
    this.preset = preset;
    this.chosen = tastesOf(this.chosen);
    this.applySettings(preset);
  }

  async teleport(pose: Pose, flying: boolean | 'ifInAir'): Promise<void> {
    const { play, viewer } = this;
    play.advanceTo(performance.now());
    play.player.placeAt(pose, flying);
    viewer.follow(pose);
    await this.until(() => play.player.hasLoadedGround(viewer.nearby));
  }

  async settled(): Promise<void> {
    const { viewer } = this;
    await this.started;
    // The player may move on, or the context be lost, while the host works.
    do {
      await viewer.loadAll();
      viewer.renderer.snapFog();
      await this.until(() => true);
    } while (viewer.loadedShare(viewer.settings.viewDistance) < 1);
  }

  async screenshot(): Promise<Blob> {
    await this.started;
    if (!this.viewer.display.canDraw) await this.settled();
    this.beforeFrame(performance.now());
    this.loop.drawNow();
    return new Promise((resolve, reject) => {
      this.viewer.display.canvas.toBlob((blob) =>
        blob ? resolve(blob) : reject(new Error('the browser could not read the canvas')),
      );
    });
  }

  private async start(): Promise<void> {
    if (!this.preset) {
      const picked = await pickPreset((preset) => this.measure(preset));
      this.platform.onPresetPicked(picked);
      this.applySettings((this.preset ??= picked));
    }
    await this.until(() => this.viewer.loadedShare(this.startingRadius) === 1);
    this.loop.draws = true;
    await this.until(() => true);
    this.status.update({ loading: null });
  }

  private async measure(preset: PresetName): Promise<number> {
    this.applySettings(preset);
    await this.until(() => this.viewer.loadedShare(this.viewer.settings.viewDistance) === 1);
    const drawAndWait = (): number => {
      const start = performance.now();
      this.loop.drawNow();
      this.viewer.renderer.waitForGpu();
      return performance.now() - start;
    };
    // The first frame compiles shaders.
    drawAndWait();
    const times: number[] = [];
    const deadline = performance.now() + LONGEST_MEASUREMENT_MS;
    while (times.length < MEASURED_FRAMES && performance.now() < deadline) times.push(drawAndWait());
    return times.sort((a, b) => a - b)[times.length >> 1];
  }

  private get startingRadius(): number {
    return Math.min(this.viewer.settings.viewDistance, this.preset ? STARTING_RADIUS_COLUMNS : Infinity);
  }

  private applySettings(preset: PresetName): void {
    this.viewer.settings = resolveSettings(preset, this.chosen);
    this.viewer.follow(this.play.player.pose);
  }

  private beforeFrame(nowMs: number): void {
    this.play.advanceTo(nowMs);
    this.play.arrangeScene();
    const { loading } = this.status.value;
    if (loading !== null)
      this.status.update({ loading: Math.max(loading, this.viewer.loadedShare(this.startingRadius)) });
  }

  private until(isDone: () => boolean): Promise<void> {
    return Promise.race([this.failed, this.loop.until(isDone)]);
  }

  private readonly fail = (error: unknown): void => {
    if (this.lifetime.signal.aborted) return;
    console.error(error);
    this.status.update({ failure: messageOf(error) });
    this.pointerLock.release();
    this.lifetime.abort(error);
  };
}
