import type { Game } from '../api/game';
import type { Pose } from '../core/camera';
import type { Bounds } from '../core/coordinates';
import { CodedError, withCode } from '../core/input-error';
import { EYE_HEIGHT } from '../engine/physics/player-motion';
import type { Speaker } from './audio/speaker';
import type { GameBackend } from './game/backend';
import { type CallQueue, callQueue } from './game/call-queue';
import { toOtherPlayer } from './game/entity-api';
import { ScriptEvents } from './game/script-events';
import type { Photo } from './photo/photo';
import type { PictureRequest } from './photo/take-picture';
import { Hotbar } from './player/hotbar';
import { addBoxOutline } from './player/visuals/outline';
import { Play } from './player/play';
import { Autosave, type Keeper, placeOf } from './saves/autosave';
import type { WorldSave } from './saves/world-save';
import type { Graphics } from './view/graphics';
import { LiveView } from './view/live-view';
import type { Viewer } from './view/viewer';

export interface ClientParts {
  viewer: Viewer;
  graphics: Graphics;
  speaker: Speaker;
  /** Without one there is no player, and the camera stays where it starts until it is set. */
  hotbar: Hotbar | null;
  save: WorldSave | null;
  /** In a joined world. `attach` gives the parts of a `Game` that then differ. */
  visit?: { attach(client: Client, game: Game): Partial<Game> };
  /** For events that outlast this client. */
  events?: ScriptEvents;
  /** Hears why it has stopped, in place of the `error` event. */
  onFailure?(error: CodedError): void;
}

/** A world that is being played on this page: its frames, its player and its save. A `Game` is its public face. */
export class Client {
  readonly scriptEvents: ScriptEvents;
  readonly backend: GameBackend;
  /** A script's calls. Some wait here on the page, where the host knows nothing of them. */
  readonly calls: CallQueue;
  /** The boxes to outline in this frame. */
  readonly outlines: Bounds[] = [];
  readonly viewer: Viewer;
  readonly save: WorldSave | null;
  readonly visit: ClientParts['visit'];
  readonly play: Play;
  readonly view: LiveView;
  autosave: Keeper | null;
  /** While there is one, its camera is seen through in place of the player's. */
  photo: Photo | null = null;
  /** That of the picture that is being taken, which a framed build must fit in place of the canvas's. */
  private pictureAspect: number | null = null;
  private readonly frame = { seconds: 0, deltaSeconds: 0 };

  constructor(
    { viewer, graphics, speaker, hotbar, save, visit, events = new ScriptEvents(), onFailure }: ClientParts,
    flying: boolean | 'ifInAir',
  ) {
    this.scriptEvents = events;
    this.viewer = viewer;
    this.save = save;
    this.visit = visit;
    this.backend = {
      events,
      withViewer: (work) => work(viewer),
      openViewer: () => viewer,
      keepOpen: async () => viewer,
      keepLive: async () => viewer,
      redraw() {},
    };
    this.calls = callQueue(this.backend);
    this.play = new Play(viewer, speaker, hotbar ?? new Hotbar({ slots: [], selected: 0 }), events);
    this.play.player.placeAt(viewer.scene.camera, flying);
    if (!hotbar) {
      this.play.player.exists = false;
      this.play.visuals.fixedCamera = this.play.player.pose;
    }
    hotbar?.subscribe(() => events.emit('hotbar', hotbar.state));
    viewer.host.events.on('columnChanged', ({ x, z }) => events.emit('columnChange', { x: x * 16, z: z * 16 }));
    const { findings } = viewer.host;
    findings.subscribe(() => events.emit('findings', findings.value));
    this.view = new LiveView(viewer, graphics, (nowMs, isPicture) => this.arrangeScene(nowMs, isPicture));
    this.autosave = save && new Autosave(save, this.play, this.view, this.calls);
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
      if (error.code === 'destroyed') return this.calls.close(error);
      // The view has already put it in the console.
      if (onFailure) onFailure(error);
      else events.emit('error', error);
    });
  }

  /** At rest no time passes, and a frame is drawn only when one is waited for. */
  rest(isAtRest: boolean): void {
    if (isAtRest === this.play.isAtRest) return;
    // The time that has gone by since the last frame is dropped.
    this.play.isAtRest = true;
    this.play.advanceTo(performance.now());
    this.play.isAtRest = isAtRest;
    this.view.loop.rest(isAtRest);
  }

  usePhoto(photo: Photo | null): void {
    const before = this.photo;
    before?.end();
    this.view.loop.painter = null;
    this.photo = photo;
    this.play.hasCamera = !photo;
    if (before) this.scriptEvents.emit('camera', null);
    if (!photo) return;
    this.play.visuals.leave(this.viewer.scene);
    const tell = (): void => void (photo === this.photo && this.scriptEvents.emit('camera', { ...photo.value }));
    photo.subscribe(tell);
    tell();
  }

  /** After the ground has changed, it lifts a player whom that has buried, and keeps one who has none from falling. */
  async standOnGround(): Promise<void> {
    const { play, viewer } = this;
    const { subject } = viewer.shape;
    const { position, yaw, pitch } = placeOf(play);
    const [x, y, z] = play.player.body.feet.map(Math.floor);
    const { state, light } = await viewer.host.ask('read', [x, y, z]);
    // No light enters a solid block.
    const isSunk = light === 0 && !state.endsWith('air');
    if (isSunk) position[1] = (await viewer.host.ask('findGround', { x, z }))[1] + EYE_HEIGHT;
    if (isSunk || subject?.ground === 'none') play.player.placeAt({ position, yaw, pitch }, 'ifInAir');
    this.autosave?.notePlayer();
  }

  async teleport(pose: Pose, flying: boolean | 'ifInAir'): Promise<void> {
    const { play, viewer } = this;
    this.usePhoto(null);
    play.advanceTo(performance.now());
    play.player.placeAt(pose, flying);
    this.autosave?.notePlayer();
    // Loading follows a script's camera, and may never come to the player.
    if (play.visuals.fixedCamera) return;
    viewer.follow(pose);
    await this.view.until(() => play.player.hasLoadedGround(viewer.nearby));
  }

  /** A settled picture of any size. */
  photograph(request: PictureRequest): Promise<Blob> {
    return this.view.pause(() => {
      // A panorama is taken from where the eye is, and frames nothing.
      this.pictureAspect = request.isPanorama ? null : request.width / request.height;
      return this.view.photograph(request).finally(() => (this.pictureAspect = null));
    });
  }

  /** Whatever the host has not yet handed to the save is lost. See `Autosave.flush`. */
  close(): void {
    this.view.close();
    this.save?.close();
  }

  private arrangeScene(nowMs: number, isPicture = false): void {
    const { play, frame } = this;
    play.advanceTo(nowMs);
    const seconds = this.viewer.scene.animationSeconds;
    if (seconds > frame.seconds) {
      frame.deltaSeconds = seconds - frame.seconds;
      frame.seconds = seconds;
      this.outlines.length = 0;
      if (this.scriptEvents.isHeard('frame')) this.scriptEvents.emit('frame', { ...frame });
    }
    if (this.photo) this.photo.arrange(this.pictureAspect ?? this.viewer.display.aspect);
    else play.arrangeScene(isPicture);
    for (const box of this.outlines) addBoxOutline(this.viewer.scene, box);
  }
}
