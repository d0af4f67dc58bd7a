import type { Pose } from '../core/camera';
import { Emitter } from '../core/emitter';
import { CodedError, withCode } from '../core/input-error';
import type { Speaker } from './audio/speaker';
import { toOtherPlayer } from './game/entity-api';
import { ScriptEvents } from './game/script-events';
import type { Hotbar } from './player/hotbar';
import { Play } from './player/play';
import { Autosave } from './saves/autosave';
import type { WorldSave } from './saves/world-save';
import type { Graphics } from './view/graphics';
import { LiveView } from './view/live-view';
import type { Viewer } from './view/viewer';

export interface ClientParts {
  viewer: Viewer;
  graphics: Graphics;
  speaker: Speaker;
  hotbar: Hotbar;
  save: WorldSave | null;
}

/** A world that is being played on this page: its frames, its player and its save. A `Game` is its public face. */
export class Client {
  readonly scriptEvents = new ScriptEvents();
  /** `arranged` comes once the player's view has been set for a frame, for whatever adds to the scene. */
  readonly events = new Emitter<{ arranged: null; teleporting: null }>();
  readonly viewer: Viewer;
  readonly save: WorldSave | null;
  readonly play: Play;
  readonly view: LiveView;
  readonly autosave: Autosave | null;
  private cameraRig: (() => void) | null = null;
  private readonly frame = { seconds: 0, deltaSeconds: 0 };

  constructor({ viewer, graphics, speaker, hotbar, save }: ClientParts, flying: boolean | 'ifInAir') {
    this.viewer = viewer;
    this.save = save;
    this.play = new Play(viewer, speaker, hotbar, this.scriptEvents);
    this.play.player.placeAt(viewer.scene.camera, flying);
    this.view = new LiveView(viewer, graphics, (nowMs) => this.arrangeScene(nowMs));
    this.autosave = save && new Autosave(save, this.play, this.view);
    let lastProblem: string | null = null;
    save?.status.subscribe(() => {
      const problem = save.status.value.writeProblem ?? save.status.value.readProblem;
      if (problem && problem !== lastProblem) this.scriptEvents.report(new CodedError(problem, 'storage'));
      lastProblem = problem;
    });
    viewer.entities.events.on('modelFailed', (error) => this.scriptEvents.report(error));
    for (const name of ['playerJoin', 'playerLeave'] as const)
      viewer.entities.events.on(name, (replica) => this.scriptEvents.emit(name, toOtherPlayer(replica)));
    const { signal } = this.view;
    // A hidden page has no ticks, so whatever its scripts were steering would fly on out of the world.
    document.addEventListener('visibilitychange', () => viewer.entities.setPaused(document.hidden), { signal });
    signal.addEventListener('abort', () => {
      const error = withCode(signal.reason, 'internal');
      // The view has already put it in the console.
      if (error.code !== 'destroyed') this.scriptEvents.emit('error', error);
    });
  }

  /** A rig sets up each frame's scene in the player's place, and has the viewer follow its own camera. */
  useCameraRig(rig: (() => void) | null): void {
    this.cameraRig = rig;
    this.play.hasCamera = !rig;
    if (rig) this.play.visuals.leave(this.viewer.scene);
  }

  async teleport(pose: Pose, flying: boolean | 'ifInAir'): Promise<void> {
    const { play, viewer } = this;
    this.events.emit('teleporting', null);
    play.advanceTo(performance.now());
    play.player.placeAt(pose, flying);
    this.autosave?.notePlayer();
    // Loading follows a script's camera, and may never come to the player.
    if (play.visuals.fixedCamera) return;
    viewer.follow(pose);
    await this.view.until(() => play.player.hasLoadedGround(viewer.nearby));
  }

  /** Whatever the host has not yet handed to the save is lost. See `Autosave.flush`. */
  close(): void {
    this.view.close();
    this.save?.close();
  }

  private arrangeScene(nowMs: number): void {
    const { play, frame } = this;
    play.advanceTo(nowMs);
    const seconds = this.viewer.scene.animationSeconds;
    if (seconds > frame.seconds) {
      frame.deltaSeconds = seconds - frame.seconds;
      frame.seconds = seconds;
      if (this.scriptEvents.isHeard('frame')) this.scriptEvents.emit('frame', { ...frame });
    }
    if (this.cameraRig) return this.cameraRig();
    play.arrangeScene();
    this.events.emit('arranged', null);
  }
}
