import type { Game } from '../api/game';
import type { TaskOptions } from '../api/building';
import type { CameraOptions } from '../api/camera';
import type { HotbarState } from '../api/player';
import type { Findings } from '../api/world';
import {
  type Action,
  type Controlled,
  type Devices,
  type Graphics,
  PointerLock,
  type SaveStatus,
  type ShellWorld,
  type Speaker,
  type WorldSave,
} from '../client/shell';
import type { LazyPacks } from './packs/lazy-packs';
import type { Vec3 } from '../core/coordinates';
import { InputError, messageOf } from '../core/input-error';
import { fetched } from '../core/fetched';
import { isItemName } from '../core/item-names';
import { parseTime } from '../core/parse';
import { SingleFlight } from '../core/single-flight';
import { Store } from '../core/store';
import type { Place, WorldRecord } from '../engine/storage/world-record';
import { EYE_HEIGHT } from '../engine/physics/player-motion';
import type { ChosenFiles } from '../io/chosen-files';
import { BuildTools } from './tools/build-tools';
import type { CreatureTools } from './tools/creature-tools';
import type { Notices } from './notices';
import { PhotoMode } from './photo/photo-mode';
import type { Preferences } from './preferences/preferences';
import type { Questions } from './questions';
import type { Eviction } from './saves/eviction';
import type { Library } from './saves/library';
import type { Together } from './together/together';
import type { Workbench } from './tools/workbench';

export interface SessionState {
  /** "ready" is before the first click. */
  mode: 'ready' | 'playing' | 'pause' | 'inventory' | 'map' | 'command' | 'chat' | 'photo';
  showsDebug: boolean;
  showsPlayers: boolean;
  hidesHud: boolean;
  wayBack: Place | null;
  /** The host is busy with a long change, and could neither make nor save any other edit. */
  isChanging: boolean;
}

/** It comes with the menus, so it is here even if the network has gone since. */
const loadDownloads = (): Promise<typeof import('./files/downloads')> => import('./files/downloads');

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
  packs: LazyPacks;
}

export type JoinedSession = Session & { together: Together };

export const isJoined = (session: Session): session is JoinedSession => session.together !== undefined;

/** One world being played: which screen is up, and what each action does. */
export class Session implements Controlled, Workbench {
  readonly state: Store<SessionState>;
  readonly game: Game;
  /** What the world is called, and is made from. */
  readonly record: Pick<WorldRecord, 'name' | 'options' | 'source'>;
  readonly saveStatus: Store<SaveStatus>;
  readonly hotbar: Store<HotbarState>;
  readonly findings: Store<Findings>;
  readonly tools: BuildTools;
  readonly photoMode: PhotoMode;
  private creatureTools: CreatureTools | undefined;
  private readonly jobs = new SingleFlight();
  private readonly pointerLock: PointerLock;

  constructor(
    readonly world: ShellWorld,
    /** A joined world has none. */
    readonly save: WorldSave | null,
    readonly app: AppServices,
    /** Only a joined world has it. */
    readonly together?: Together,
  ) {
    const { game, canvas, signal } = world;
    const state = (this.state = new Store<SessionState>({
      mode: 'ready',
      showsDebug: false,
      showsPlayers: false,
      hidesHud: false,
      wayBack: save?.record.wayBack ?? null,
      isChanging: false,
    }));

    this.game = game;
    const { options, source } = (this.record = (save ?? world.joined)?.record as Session['record']);
    this.saveStatus =
      save?.status ?? new Store<SaveStatus>({ writeProblem: null, readProblem: null, damage: [], hasEdits: false });
    this.hotbar = new Store(game.hotbar());
    this.findings = new Store(game.findings());
    game.on('hotbar', (hotbar) => this.hotbar.update(hotbar));
    game.on('findings', (findings) => this.findings.update(findings));
    if (options.generator > 1 && !source)
      this.report(
        world
          .afterFrames(1)
          .then(() => import('./exploring/sightings'))
          .then(({ watchForLandmarks }) => watchForLandmarks(game)),
      );
    game.on('click', (click) => {
      const { slots, selected } = this.hotbar.value;
      const atMs = performance.now();
      if (click.entity || (click.button === 'right' && isItemName(slots[selected])))
        this.report(this.openCreatureTools().then((tools) => tools.click(click, slots[selected], atMs)));
    });
    this.tools = new BuildTools(this);
    this.photoMode = new PhotoMode(game, canvas, app, () => this.leavePhotoMode());

    this.pointerLock = new PointerLock(canvas, app.devices, (isHeld) => this.onPointerLock(isHeld), signal);
    canvas.addEventListener('click', () => state.value.mode === 'photo' || this.closeMenu(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && this.onPointerLock(false), { signal });
    app.devices.control(this);
    state.subscribe(() => this.onStateChanged());
    signal.addEventListener('abort', () => {
      app.devices.control(null);
      app.speaker.turnOff();
      this.pointerLock.release();
      this.photoMode.leave(false);
    });
  }

  /** Whether leaving the page now could lose edits. */
  get hasUnsavedEdits(): boolean {
    const { save, state, game } = this;
    const isUnwritten = save
      ? save.status.value.writeProblem && save.hasUnwrittenBlocks
      : game.server()?.state().unacknowledgedEdits;
    return state.value.isChanging || Boolean(isUnwritten);
  }

  worldName(): string {
    return this.record.name;
  }

  /** Enters photo mode: by default, from where the player is. It never rejects. */
  takePhotos(options: CameraOptions = { framesBuild: false }): Promise<void> {
    const { game } = this;
    const { hours = parseTime('time', game.time()), weather = game.weather() } = options;
    // A server's sky does not stop for a picture.
    const entered = this.photoMode.enter(this.save ? options : { ...options, hours, weather });
    this.state.update({ mode: 'photo' });
    this.report(entered);
    return entered.catch(() => this.leavePhotoMode());
  }

  /** Returns what the player should know of the file. */
  async pasteFile(files: ChosenFiles): Promise<string | undefined> {
    this.together?.refuseIfVisiting();
    this.refuseIfChanging();
    const notes = await this.tools.pasteFile(files);
    this.leavePhotoMode();
    // From the menu, the build should follow the aim at once. A mouse is handed over only on a click.
    if (this.state.value.mode === 'pause' && this.app.devices.value.kind !== 'mouse') this.resume();
    return notes;
  }

  async openCreatureTools(): Promise<CreatureTools> {
    const { CreatureTools } = await fetched(import('./tools/creature-tools'));
    return (this.creatureTools ??= new CreatureTools(this));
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
    if (this.photoMode.hasCamera) void this.takePhotos();
    else this.resume();
  }

  press(action: Action, atMs: number): void {
    const { state } = this;
    if (action === 'putAway') this.creatureTools?.letAllGo();
    if (action === 'map' && !this.game.world().hasMap)
      this.app.notices.say('There is no map of a schematic, or of the Nether');
    else if (action === 'pause' || action === 'inventory' || action === 'map' || action === 'command')
      state.update({ mode: action });
    else if (action === 'chat' && this.together) state.update({ mode: action });
    else if (action === 'players') state.update({ showsPlayers: true });
    else if (action === 'photo') void this.takePhotos();
    else if (action === 'putAway' && state.value.isChanging) this.app.notices.value.job?.cancel?.();
    else if (action === 'debug') state.update({ showsDebug: !state.value.showsDebug });
    else if (action === 'hideHud') this.toggleHud();
    else if (action === 'screenshot') this.report(this.downloadPicture());
    else if (state.value.isChanging && EDITING_ACTIONS.includes(action)) this.app.notices.say(WAIT);
    else if (action === 'undo' || action === 'redo') this.report(this.stepHistory(action));
    else if (!this.tools.press(action)) this.world.controls.press(action, atMs);
  }

  release(action: Action, atMs: number): void {
    if (action === 'players') this.state.update({ showsPlayers: false });
    this.world.controls.release(action, atMs);
  }

  turn(right: number, down: number): void {
    const { mouseSpeed, invertsLook } = this.app.preferences.value;
    this.world.controls.turn(right * mouseSpeed, down * mouseSpeed * (invertsLook ? -1 : 1));
  }

  steer(forward: number, right: number): void {
    this.world.controls.steer(forward, right);
  }

  /** Where an eye would be, standing on the ground there, or beside the tree that is in the way. */
  async standingAt(x: number, z: number): Promise<Vec3> {
    const feet = await this.game.findGround(x, z);
    return [feet[0], feet[1] + EYE_HEIGHT, feet[2]];
  }

  /** Goes back to where the player was before a link, or with `goes` false, forgets that place. */
  settleWayBack(goes: boolean): void {
    const { wayBack } = this.state.value;
    if (wayBack && goes) this.report(this.game.teleport(wayBack));
    this.state.update({ wayBack: null });
    this.save?.updateRecord({ wayBack: null });
  }

  /** Shows a change's progress, and resolves once the change is on disk, or a banner says that it cannot be. */
  async runChange<Result>(label: string, change: (task: TaskOptions) => Promise<Result>): Promise<Result> {
    const { notices } = this.app;
    const job = new AbortController();
    this.creatureTools?.forgetHistory();
    const onProgress = (share: number): void => {
      notices.update({ job: { label, share, cancel: () => job.abort() } });
      this.state.update({ isChanging: true });
    };
    try {
      const result = await change({ onProgress, signal: job.signal }).finally(() =>
        this.state.update({ isChanging: false }),
      );
      if (notices.value.job) notices.update({ job: { label: 'Saving', share: 1 } });
      await this.save?.tryToWrite();
      return result;
    } finally {
      notices.update({ job: null });
    }
  }

  /** False for a visitor to a shared world, who is not offered what would be refused. */
  get mayBuild(): boolean {
    return this.together?.state.value.me.role !== 'visitor';
  }

  exportWorld(): Promise<string> {
    return this.jobs.run('export', () => this.downloadWorld());
  }

  /** Tells the player how something ended. */
  report(outcome: Promise<unknown>): void {
    const { notices } = this.app;
    outcome.then(
      (message) => typeof message === 'string' && notices.say(message),
      (error: unknown) => this.world.signal.aborted || notices.say(messageOf(error)),
    );
  }

  private async downloadPicture(): Promise<string> {
    const [png, { downloadPicture }] = await Promise.all([this.game.screenshot(), loadDownloads()]);
    return downloadPicture(png);
  }

  private async downloadWorld(): Promise<string> {
    if (!this.save) throw new InputError('A shared world is exported where it is hosted.');
    // A host that has failed has nothing more to give, and what the save holds is still worth having.
    await this.world.flush().catch(() => {});
    const { contents, missing } = await this.save.contents();
    const { downloadWorld } = await loadDownloads();
    const outcome = await downloadWorld(contents, this.app.library.sources);
    return missing > 0 ? `Exported, but without ${missing} edited columns that storage could not give` : outcome;
  }

  private async stepHistory(direction: 'undo' | 'redo'): Promise<string> {
    const done =
      (this.creatureTools && (await this.creatureTools.step(direction))) ||
      (await this.runChange(direction === 'undo' ? 'Undoing' : 'Redoing', (task) => this.game[direction](task)));
    return done ? { undo: 'Undone', redo: 'Redone' }[direction] : `Nothing to ${direction}`;
  }

  private toggleHud(): void {
    const { hidesHud } = this.state.value;
    this.game.configurePlayer({ showsHand: hidesHud });
    this.state.update({ hidesHud: !hidesHud });
  }

  private leavePhotoMode(): void {
    this.photoMode.leave(false);
    this.tools.isHidden = false;
    if (this.state.value.mode === 'photo') this.state.update({ mode: 'ready' });
  }

  private onPointerLock(isHeld: boolean): void {
    if (isHeld || this.state.value.mode === 'playing') this.state.update({ mode: isHeld ? 'playing' : 'pause' });
  }

  private onStateChanged(): void {
    const { mode, isChanging } = this.state.value;
    const isPlaying = mode === 'playing';
    if (mode !== 'photo') this.photoMode.leave(mode === 'pause');
    this.tools.isHidden = this.photoMode.hasCamera;
    this.app.devices.setPlaying(isPlaying);
    if (!isPlaying) this.pointerLock.release();
    this.world.setMode({ isPlaying, isChanging, isBehindMenu: !['playing', 'ready', 'photo'].includes(mode) });
  }
}
