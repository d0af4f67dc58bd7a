import type { Game } from '../api/game';
import { Client } from '../client/client';
import { gameApi } from '../client/game/game-api';
import { readTexts } from '../client/game/read-arguments';
import { Hotbar } from '../client/player/hotbar';
import { STARTING_HOTBAR } from '../content/starting-hotbar';
import { isBlockName } from '../engine/blocks/state-registry';
import type { ResourcePacks } from './packs/resource-packs';
import type { Pose } from '../core/camera';
import { InputError, messageOf } from '../core/input-error';
import { SingleFlight } from '../core/single-flight';
import { Store } from '../core/store';
import type { Place } from '../engine/storage/world-record';
import type { Action, Controlled } from '../client/input/bindings';
import type { Devices } from '../client/input/devices';
import { PointerLock } from '../client/input/pointer-lock';
import { EYE_HEIGHT } from '../engine/physics/player-motion';
import type { ChosenFiles } from '../io/chosen-files';
import type { Launch } from '../client/launch';
import { BuildTools } from './tools/build-tools';
import { downloadPicture, downloadWorld } from './files/downloads';
import type { Graphics } from '../client/view/graphics';
import type { LiveView } from '../client/view/live-view';
import type { Notices } from './notices';
import { PhotoMode } from './photo/photo-mode';
import type { Play } from '../client/player/play';
import type { Preferences } from './preferences/preferences';
import type { Questions } from './questions';
import type { Autosave } from '../client/saves/autosave';
import type { Eviction } from './saves/eviction';
import type { Library } from './saves/library';
import type { WorldSave } from '../client/saves/world-save';
import type { ShaderPacks } from './shaders/shader-packs';
import type { Speaker } from '../client/audio/speaker';
import type { Viewer } from '../client/view/viewer';
import type { Workbench } from './tools/workbench';

export interface SessionState {
  /** "ready" is before the first click. */
  mode: 'ready' | 'playing' | 'pause' | 'inventory' | 'map' | 'command' | 'photo';
  showsDebug: boolean;
  hidesHud: boolean;
  wayBack: Place | null;
  /** The host is busy with a long change, and could neither make nor save any other edit. */
  isChanging: boolean;
}

const WAIT = 'Wait until this is done';
const EDITING_ACTIONS: Action[] = ['break', 'place', 'undo', 'redo', 'export', 'copy', 'revert', 'rotate', 'mirror'];

/** What outlives any one world. */
export interface AppServices {
  preferences: Store<Preferences>;
  graphics: Graphics;
  devices: Devices;
  speaker: Speaker;
  notices: Notices;
  library: Library;
  eviction: Eviction;
  questions: Questions;
  packs: ResourcePacks;
  shaderPacks: ShaderPacks;
  quit(session: Session): Promise<boolean>;
}

/** One world being played: which screen is up, and what each action does. */
export class Session implements Controlled, Workbench {
  readonly state: Store<SessionState>;
  readonly client: Client;
  readonly game: Game;
  readonly play: Play;
  readonly view: LiveView;
  readonly tools: BuildTools;
  readonly photoMode: PhotoMode;
  private readonly autosave: Autosave;
  private readonly jobs = new SingleFlight();
  private readonly pointerLock: PointerLock;

  constructor(
    readonly viewer: Viewer,
    readonly save: WorldSave,
    launch: Launch,
    readonly app: AppServices,
  ) {
    const { player: saved, hotbar } = save.record;
    const isLinked = launch.position !== undefined || launch.view !== undefined;
    // A second link must not make the first one's place the way back.
    if (isLinked && saved) save.updateRecord({ wayBack: save.record.wayBack ?? saved });
    const state = (this.state = new Store<SessionState>({
      mode: 'ready',
      showsDebug: false,
      hidesHud: false,
      wayBack: save.record.wayBack,
      isChanging: false,
    }));

    // A saved slot that names no block gets its starting one.
    const slots = STARTING_HOTBAR.map((name, slot) =>
      hotbar && isBlockName(hotbar.slots[slot]) ? hotbar.slots[slot] : name,
    );
    const parts = {
      viewer,
      save,
      graphics: app.graphics,
      speaker: app.speaker,
      hotbar: new Hotbar({ slots, selected: hotbar?.selected ?? 0 }),
    };
    const client = (this.client = new Client(parts, isLinked || !saved ? 'ifInAir' : saved.flying));
    this.play = client.play;
    this.view = client.view;
    this.autosave = client.autosave as Autosave;
    this.tools = new BuildTools(this);
    this.photoMode = new PhotoMode(viewer, app.devices.board);
    this.game = gameApi(client, {
      camera: () => this.photoMode.photo?.camera,
      useResourcePacks: async (urls) => app.packs.useUrls(readTexts('resourcePacks', urls)),
      useShaderPack: (url, options) => app.shaderPacks.useUrl(url, options),
      destroy: () => void app.quit(this),
    });
    client.events.on('arranged', () => this.tools.arrange());
    client.events.on('teleporting', () => this.leavePhotoMode());

    const { signal } = this.view;
    const { canvas } = viewer.display;
    this.pointerLock = new PointerLock(canvas, app.devices, (isHeld) => this.onPointerLock(isHeld), signal);
    canvas.addEventListener('click', () => this.photoMode.photo ?? this.closeMenu(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && this.onPointerLock(false), { signal });
    app.devices.control(this);
    state.subscribe(() => this.onStateChanged());
    signal.addEventListener('abort', () => {
      app.devices.control(null);
      app.speaker.turnOff();
      this.pointerLock.release();
      this.photoMode.leave(false);
    });
    const isShowpiece = viewer.shape.subject && !launch.position && save.keys().length === 0;
    if (isShowpiece || launch.camera || launch.slice !== undefined || launch.clearsBackground) this.takePhotos(launch);
  }

  worldName(): string {
    return this.save.record.name;
  }

  eye(): Pose {
    return this.play.player.pose;
  }

  /** Enters photo mode: by default, from where the player is. */
  takePhotos(launch: Partial<Launch> = { position: this.eye().position }): void {
    this.tools.putAway();
    this.photoMode.enter(launch);
    this.state.update({ mode: 'photo' });
  }

  /** Returns what the player should know of the file. */
  async pasteFile(files: ChosenFiles): Promise<string | undefined> {
    this.refuseIfChanging();
    const notes = await this.tools.pasteFile(files);
    this.leavePhotoMode();
    // From the menu, the build should follow the aim at once. A mouse is handed over only on a click.
    if (this.state.value.mode === 'pause' && this.app.devices.value.kind !== 'mouse') this.resume();
    return notes;
  }

  refuseIfChanging(): void {
    if (this.state.value.isChanging) throw new InputError(WAIT);
  }

  /** With a mouse, this must come from a click or a key press, or the browser will not hand the mouse over. */
  resume(): void {
    this.app.speaker.turnOn();
    if (this.app.devices.value.kind === 'mouse') void this.pointerLock.request();
    else this.state.update({ mode: 'playing' });
  }

  /** Goes back to what the pause menu was opened from. */
  closeMenu(): void {
    if (this.photoMode.hasCamera) this.takePhotos();
    else this.resume();
  }

  press(action: Action, atMs: number): void {
    const { state } = this;
    if (action === 'map' && !this.hasMap) this.app.notices.say('There is no map of a schematic, or of the Nether');
    else if (action === 'pause' || action === 'inventory' || action === 'map' || action === 'command')
      state.update({ mode: action });
    else if (action === 'photo') this.takePhotos();
    else if (action === 'putAway' && state.value.isChanging) this.app.notices.value.job?.cancel?.();
    else if (action === 'debug') state.update({ showsDebug: !state.value.showsDebug });
    else if (action === 'hideHud') state.update({ hidesHud: !state.value.hidesHud });
    else if (action === 'screenshot') this.report(this.view.screenshot().then(downloadPicture));
    else if (state.value.isChanging && EDITING_ACTIONS.includes(action)) this.app.notices.say(WAIT);
    else if (action === 'undo' || action === 'redo') this.report(this.stepHistory(action));
    else if (!this.tools.press(action)) this.play.press(action, atMs);
  }

  release(action: Action, atMs: number): void {
    this.play.release(action, atMs);
  }

  turn(right: number, down: number): void {
    const { mouseSpeed, invertsLook } = this.app.preferences.value;
    this.play.player.turn(right * mouseSpeed, down * mouseSpeed * (invertsLook ? -1 : 1));
  }

  steer(forward: number, right: number): void {
    this.play.player.steering = { forward, right };
  }

  /** Resolves once all is on disk, or with false as soon as that fails. */
  saveAll(): Promise<boolean> {
    return this.autosave.saveAll();
  }

  /** Where an eye would be, standing on the ground there, or beside the tree that is in the way. */
  async standingAt(x: number, z: number): Promise<Pose['position']> {
    const feet = await this.viewer.host.ask('findGround', { x, z });
    return [feet[0] + 0.5, feet[1] + EYE_HEIGHT, feet[2] + 0.5];
  }

  /** From above, the Nether is all roof. */
  get hasMap(): boolean {
    return !this.viewer.shape.subject && this.viewer.shape.sky !== 'nether';
  }

  /** Goes back to where the player was before a link, or with `goes` false, forgets that place. */
  settleWayBack(goes: boolean): void {
    const { wayBack } = this.state.value;
    if (wayBack && goes) this.report(this.client.teleport(wayBack, wayBack.flying));
    this.state.update({ wayBack: null });
    this.save.updateRecord({ wayBack: null });
  }

  /** Shows a change's progress, and resolves once the change is on disk, or a banner says that it cannot be. */
  async runChange<Result>(
    label: string,
    change: (onProgress: (share: number) => void) => Promise<Result>,
  ): Promise<Result> {
    const { notices } = this.app;
    try {
      const result = await change((share) => {
        notices.update({ job: { label, share, cancel: () => this.viewer.host.tell({ type: 'cancel' }) } });
        this.state.update({ isChanging: true });
      }).finally(() => this.state.update({ isChanging: false }));
      if (notices.value.job) notices.update({ job: { label: 'Saving', share: 1 } });
      await this.save.tryToWrite();
      return result;
    } finally {
      notices.update({ job: null });
    }
  }

  exportWorld(): Promise<string> {
    return this.jobs.run('export', () => this.downloadWorld());
  }

  /** Tells the player how something ended. */
  report(outcome: Promise<unknown>): void {
    const { notices } = this.app;
    outcome.then(
      (message) => typeof message === 'string' && notices.say(message),
      (error: unknown) => this.view.signal.aborted || notices.say(messageOf(error)),
    );
  }

  private async downloadWorld(): Promise<string> {
    // A host that has failed has nothing more to give, and what the save holds is still worth having.
    await this.autosave.flush().catch(() => {});
    const { contents, missing } = await this.save.contents();
    const outcome = await downloadWorld(contents, this.app.library.sources);
    return missing > 0 ? `Exported, but without ${missing} edited columns that storage could not give` : outcome;
  }

  private async stepHistory(direction: 'undo' | 'redo'): Promise<string> {
    const done = await this.runChange(direction === 'undo' ? 'Undoing' : 'Redoing', (onProgress) =>
      this.viewer.host.ask(direction, null, onProgress),
    );
    return done ? { undo: 'Undone', redo: 'Redone' }[direction] : `Nothing to ${direction}`;
  }

  private leavePhotoMode(): void {
    this.photoMode.leave(false);
    this.client.useCameraRig(null);
    if (this.state.value.mode === 'photo') this.state.update({ mode: 'ready' });
  }

  private onPointerLock(isHeld: boolean): void {
    if (isHeld || this.state.value.mode === 'playing') this.state.update({ mode: isHeld ? 'playing' : 'pause' });
  }

  private onStateChanged(): void {
    const { mode, hidesHud } = this.state.value;
    if (mode !== 'photo') this.photoMode.leave(mode === 'pause');
    this.client.useCameraRig(this.photoMode.hasCamera ? () => this.photoMode.arrange() : null);
    this.play.advanceTo(performance.now());
    this.play.dayRuns = mode === 'playing';
    this.view.loop.isBehindMenu = !['playing', 'ready', 'photo'].includes(mode);
    this.play.isEditorFree = !this.state.value.isChanging;
    this.play.visuals.hidesHand = hidesHud;
    const [isPlaying, wasPlaying] = [mode === 'playing', this.app.devices.board.isPlaying];
    this.app.devices.setPlaying(isPlaying);
    if (!isPlaying) this.pointerLock.release();
    if (isPlaying !== wasPlaying) this.client.scriptEvents.emit('controls', { isPlaying });
  }
}
