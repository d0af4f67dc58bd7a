import type { Weather } from '../../api/common';
import type { Game } from '../../api/game';
import { Speaker } from '../../client/audio/speaker';
import { Client } from '../../client/client';
import { gameApi } from '../../client/game/game-api';
import type { PackLoaders } from '../../client/game/pack-api';
import type { OpenedFile } from '../../client/game/platform';
import type { ScriptEvents } from '../../client/game/script-events';
import { cameraOptionsOf, type Launch, type Optics } from '../../client/launch';
import { Photo } from '../../client/photo/photo';
import type { PhotoCamera } from '../../client/photo/photo-camera';
import { ColumnMemory } from '../../client/saves/column-memory';
import { Graphics } from '../../client/view/graphics';
import { startingHours, Viewer } from '../../client/view/viewer';
import { HistoryBackup } from '../../client/world/history-backup';
import { startWorld } from '../../client/world/start-world';
import { openForShow } from '../../compat/loading/open-for-show';
import type { Pose } from '../../core/camera';
import { CodedError } from '../../core/input-error';
import { Store } from '../../core/store';
import { START_HOUR } from '../../engine/storage/world-defaults';
import type { StartHost } from '../../protocol/host-messages';
import { giveUpDisplay, offerDisplays, type DisplayUser, takeDisplay, touchDisplay } from './display-pool';
import { refuseFilm } from './refuse-film';
import { ExhibitPacks } from './exhibit-packs';
import { Picture } from './picture';

/** What an exhibit needs of its element. */
export interface ExhibitOwner extends PackLoaders {
  canvas: HTMLCanvasElement;
  startHost: StartHost;
  events: ScriptEvents;
  isInSight(): boolean;
  /** Called when the picture must be drawn again through no doing of the page's. */
  redraw(): void;
  onProgress(share: number): void;
  /** The world has stopped after it had opened. */
  onFailure(error: CodedError): void;
}

/** The world while it is open: a game with no player, seen through a detached camera. */
interface Opened {
  client: Client;
  game: Game;
  photo: Photo;
}

/** One world in one view. It keeps its camera, its edits, their history and its last picture while it has no display. */
export class Exhibit implements DisplayUser {
  readonly graphics: Graphics;
  readonly picture: Picture;
  readonly packs: ExhibitPacks;
  /** What can change while the world stays open. Whatever is undefined is as the world has it by default. */
  readonly look: Pick<
    Launch,
    'hours' | 'weather' | 'camera' | 'slice' | 'clearsBackground' | Exclude<keyof Optics, 'zoom'>
  >;
  /** As it was last opened, though it may since have been closed. */
  last: Opened | null = null;
  isKeptOpen = false;

  private isAnimated = false;
  private readonly lifetime = new AbortController();
  /** It is never turned on. */
  private readonly speaker = new Speaker(0, this.lifetime.signal);
  private readonly history = new HistoryBackup();
  private shown: Promise<OpenedFile & { memory: ColumnMemory }> | undefined;
  private live: Promise<Opened> | null = null;
  private failure: CodedError | null = null;
  private users = 0;
  private defaultHours = START_HOUR;
  private drawing: Promise<void> | null = null;

  constructor(
    private readonly launch: Launch,
    private readonly owner: ExhibitOwner,
  ) {
    const settings = { antialiasing: 'taa', autoScale: false, ...launch.settings } as const;
    const preferences = new Store({ preset: null, presetWasPicked: false, settings: {} });
    this.graphics = new Graphics(preferences, { preset: launch.preset ?? 'medium', settings });
    this.picture = new Picture(owner.canvas, owner.onProgress);
    this.packs = new ExhibitPacks(launch, owner, { ...owner, keepOpen: () => this.keepOpen() });
    this.look = { ...launch };
  }

  get isBusy(): boolean {
    return this.users > 0 || this.isKeptOpen;
  }

  get packsKey(): string {
    return this.packs.key;
  }

  /** Null while the world is not open. */
  get client(): Client | null {
    return this.last?.client.view.signal.aborted === false ? this.last.client : null;
  }

  /** Null until the world has first opened. */
  get camera(): PhotoCamera | null {
    return this.last?.photo.camera ?? null;
  }

  get pose(): Pose {
    return this.camera?.pose ?? { position: this.launch.position ?? [0, 0, 0], yaw: 0, pitch: 0 };
  }

  get hours(): number {
    return this.look.hours ?? this.defaultHours;
  }

  get weather(): Weather {
    return this.look.weather ?? 'clear';
  }

  /** Only a view that draws every frame can show a change that takes time. */
  changeWeather(weather: Weather, seconds: number): void {
    this.look.weather = weather;
    this.client?.viewer.weather.change(weather, this.isAnimated ? seconds : 0);
  }

  /** Holds a display, with the world open on it, for as long as `work` takes. */
  async use<Result>(work: (opened: Opened) => Promise<Result>): Promise<Result> {
    this.users++;
    touchDisplay(this);
    try {
      return await work(await (this.live ??= this.open()));
    } finally {
      this.users--;
      offerDisplays();
    }
  }

  keepOpen(): Promise<Viewer> {
    this.isKeptOpen = true;
    return this.use(async ({ client }) => client.viewer);
  }

  /** From now on it draws every frame while it is in sight. */
  keepLive(): Promise<Viewer> {
    if (!this.isAnimated) {
      this.isAnimated = true;
      this.updateRest();
    }
    return this.keepOpen();
  }

  /** Call when the view has come into sight, or has left it. */
  updateRest(): void {
    this.client?.rest(!this.isAnimated || !this.owner.isInSight());
  }

  async useResourcePacks(urls: string[]): Promise<string[]> {
    const { packs } = this;
    await this.use(async () => {});
    const before = packs.urls;
    packs.urls = urls;
    try {
      await takeDisplay(this, this.lifetime.signal);
      return await this.use(() => packs.applyResourcePacks());
    } catch (error) {
      packs.urls = before;
      throw error;
    }
  }

  /** Draws until the picture is whole and still, if it is not already. */
  refresh(): Promise<void> {
    // A world that has stopped has no picture, whatever was drawn before.
    if (this.failure) return Promise.reject(this.failure);
    if (!this.picture.isStale && !this.drawing) return Promise.resolve();
    return (this.drawing ??= this.packs
      .useLaunchShaderPack()
      .then(() => this.use((opened) => this.picture.draw(opened.client, () => this.applyLook(opened))))
      .finally(() => (this.drawing = null)));
  }

  /** The same, but a picture that moves is drawn afresh, with all that a script has just done. */
  settle(): Promise<void> {
    this.picture.isStale ||= this.isAnimated;
    return this.refresh();
  }

  leaveDisplay(): void {
    if (this.live) this.last?.client.close();
    this.picture.isStale ||= this.failure !== null;
    this.live = this.failure = null;
  }

  close(): void {
    this.lifetime.abort(new CodedError('The view was removed.', 'destroyed'));
    this.leaveDisplay();
    giveUpDisplay(this);
  }

  private async open(): Promise<Opened> {
    const { launch, graphics, speaker, history, owner } = this;
    const { startHost, events } = owner;
    const onFailure = (error: CodedError): void => owner.onFailure((this.failure = error));
    const { signal } = this.lifetime;
    this.shown ??= openForShow(launch, signal).then((shown) => ({
      ...shown,
      memory: new ColumnMemory(shown.columns, shown.entities),
    }));
    const { opening, memory, record } = await this.shown;
    signal.throwIfAborted();
    const display = await takeDisplay(this, signal);
    signal.throwIfAborted();
    await this.packs.applyResourcePacks();
    // It opens again on the ground that it was last given.
    if (opening.source && this.last) opening.source.ground = this.last.client.viewer.shape.subject?.ground;
    const host = startWorld({
      startHost,
      opening: { ...opening, simulationDisabled: true },
      columns: memory,
      history,
      signal,
    });
    const viewer = await Viewer.open(display, host, graphics.value.settings, launch, record);
    viewer.events.on('cleared', owner.redraw);
    await viewer.measureBuild();
    const client = new Client({ viewer, graphics, speaker, hotbar: null, save: null, events, onFailure }, true);
    this.picture.copyFrom(client);
    const photo = new Photo(viewer, cameraOptionsOf(launch), display.aspect, this.camera ?? undefined);
    client.usePhoto(photo);
    const game = gameApi(client, {
      useResourcePacks: (urls) => this.useResourcePacks(urls),
      useShaderPack: this.packs.useShaderPack,
      planFilm: refuseFilm,
      playSound: async () => false,
      destroy: () => this.close(),
    });
    this.defaultHours = startingHours(viewer.shape, record);
    // A free camera's zoom has become its lens.
    if (!this.last && launch.zoom) this.look.lens = photo.value.lens ?? undefined;
    this.last = { client, game, photo };
    this.updateRest();
    this.applyLook(this.last);
    return this.last;
  }

  private applyLook({ client: { viewer }, photo }: Opened): void {
    const { camera: kind = photo.defaultKind, slice = null, clearsBackground = false } = this.look;
    if (this.hours !== viewer.scene.hours) viewer.clock.set(this.hours);
    if (this.weather !== viewer.weather.now.kind) viewer.weather.change(this.weather);
    const { lens = null, aperture = null, focus = null, exposure = null, roll = 0, sun = null } = this.look;
    photo.update({ kind, slice, clearsBackground, lens, aperture, focus, exposure, roll, sun });
  }
}
