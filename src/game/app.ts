import { fetched } from '../core/fetched';
import { type CodedError, InputError } from '../core/input-error';
import { isItemName } from '../core/item-names';
import { Store } from '../core/store';
import {
  cameraOptionsOf,
  checkGround,
  ColumnMemory,
  describeStorageFailure,
  Devices,
  type Display,
  Graphics,
  type Launch,
  openWorld,
  type ShellRequest,
  type ShellWorld,
  Speaker,
  wantsPhoto,
  worldOptionsOf,
  type WorldSave,
} from '../client/shell';
import type { StartHost } from '../protocol/host-messages';
import type { Destination } from './files/file-opener';
import { type Files, lazyFiles } from './files/lazy-files';
import { Notices } from './notices';
import { LazyPacks } from './packs/lazy-packs';
import type { SmallCopyPlatform } from '../compat/loading/small-copies';
import type { Preferences } from './preferences/preferences';
import { Questions } from './questions';
import { Eviction } from './saves/eviction';
import { Library, MissingWorld } from './saves/library';
import { MissingSource } from './saves/sources';
import type { Opening, Refused, Screen, WorldRequest } from './screens';
import { Session, type AppServices } from './session';
import type { ShaderPlatform } from './shaders/shader-packs';
import { swayBehindTitle } from './title-view';
import { filterRepeats } from './ui/repeat-filter';
import { isBlockName } from '../engine/blocks/state-registry';
import { loadBlocksNamed } from '../engine/blocks/block-sets';
import { STARTING_HOTBAR } from '../content/starting-hotbar';

const AS_IT_WAS: Launch = { world: {}, settings: {} };

export interface Platform extends ShaderPlatform, SmallCopyPlatform {
  startHost: StartHost;
}

/** The whole game: it goes between the title screen and one world at a time. */
export class App extends Store<{ screen: Screen }> implements AppServices, Destination {
  readonly preferences: Store<Preferences>;
  readonly graphics: Graphics;
  readonly library: Library;
  readonly eviction: Eviction;
  readonly startHost: StartHost;
  readonly packs: LazyPacks;
  readonly devices: Devices;
  readonly speaker: Speaker;
  readonly notices = new Notices();
  readonly questions = new Questions();
  readonly files: Files = lazyFiles(this);

  constructor(
    private readonly display: Display,
    platform: Platform,
    launch: Launch,
  ) {
    super({ screen: { name: 'title', view: null, lifetime: new AbortController() } });
    const { storage, preferences } = platform;
    this.preferences = preferences;
    this.graphics = new Graphics(preferences, launch);
    this.library = new Library(storage);
    this.eviction = new Eviction(storage);
    this.startHost = platform.startHost;
    const viewStores = [this, this.graphics];
    this.packs = new LazyPacks({ display, platform, launch, player: this, view: () => this.shownWorld(), viewStores });
    filterRepeats(() => this.devices.board.isPlaying);
    this.devices = new Devices(display.canvas, () => preferences.value.bindings);
    this.speaker = new Speaker(preferences.value.volume);
    preferences.subscribe(() => this.speaker.setVolume(preferences.value.volume));
    // An answer needs the mouse and the keys.
    this.questions.subscribe(() => this.devices.board.playing?.press('pause', performance.now()));

    const { world, fileUrl, worldId, view, position } = launch;
    if (launch.joins) void this.join(launch);
    else if (fileUrl !== undefined) void this.files.openUrl(fileUrl, launch);
    else if ([...Object.values(world), worldId, view, position].some((given) => given !== undefined))
      void this.enter(() => this.library.openFor(launch), launch);
    else this.showTitle();
  }

  /** Leaves the world at once. `quit` saves it first. */
  showTitle(): void {
    const lifetime = new AbortController();
    const { signal } = lifetime;
    this.goTo({ name: 'title', view: null, lifetime });
    const opening = { world: worldOptionsOf({}), simulationDisabled: true };
    this.packs
      .ready()
      .then(() => this.openWorld({ opening, columns: new ColumnMemory(), launch: AS_IT_WAS, signal }))
      .then((view) => {
        swayBehindTitle(view);
        this.update({ screen: { name: 'title', view, lifetime } });
      })
      // The menus work without a view behind them.
      .catch((error: unknown) => signal.aborted || console.error(error));
  }

  /** Joins the shared world of the page's link. */
  join(launch: Launch): Promise<void> {
    return this.open(
      async (opening) => (await fetched(import('./together/join'))).joinServer(this, launch, opening),
      (error) => ({ retry: () => void this.join(launch), reloads: (error as CodedError).code === 'wrong-version' }),
    );
  }

  playWorld(id: string): Promise<void> {
    return this.enter(() => this.library.open(id), AS_IT_WAS);
  }

  /** The world that was played last, or else a first one. */
  playLatest(): Promise<void> {
    return this.enter(async () => {
      const latest = (await this.library.list().catch(() => [])).find(({ record }) => record);
      return latest ? this.library.open(latest.id) : this.library.openFor(AS_IT_WAS);
    }, AS_IT_WAS);
  }

  async switchTo(openSave: (opening: Opening) => Promise<WorldSave>, launch = AS_IT_WAS): Promise<void> {
    const { screen } = this.value;
    if (screen.name === 'world') {
      screen.session.refuseIfChanging();
      if (!(await screen.session.world.saveAll()))
        throw new InputError('This world could not be saved, so it stays open.');
      // The player may have gone on while the disk was busy.
      screen.session.refuseIfChanging();
      if (this.value.screen !== screen) return;
    }
    return this.enter(openSave, launch);
  }

  /** Each dimension of a Minecraft world has a save of its own. */
  async changeDimension(session: Session, dimension: string): Promise<void> {
    const { source, name } = session.record;
    if (!source) return;
    const { screen } = this.value;
    const openSave = await (await import('./saves/which-save')).whichSave(this, name, { ...source, dimension });
    if (openSave && this.value.screen === screen) await this.switchTo(openSave);
  }

  /** Goes to the world's source as it is without edits. They stay in a world of their own. */
  async openOriginal(session: Session): Promise<void> {
    const { source, name } = session.record;
    if (source) await this.switchTo(() => this.library.openSource(`${name} (original)`, source, true));
  }

  /** Returns false, and stays, if the world could not be saved. */
  async quit(session: Session): Promise<boolean> {
    const { screen } = this.value;
    const isSaved = await session.world.saveAll();
    if (isSaved && this.value.screen === screen) this.showTitle();
    return isSaved;
  }

  /** Shows the loading screen, and then the world or why it did not open. */
  private async open(
    openSession: (opening: Opening) => Promise<Session>,
    waysOn: (error: unknown) => Pick<Refused, 'retry'> & Partial<Refused>,
  ): Promise<void> {
    const job = new Store({ label: 'Shaping the land', share: 0 });
    const opening: Opening = { name: 'opening', job, lifetime: new AbortController() };
    this.goTo(opening);
    try {
      this.update({ screen: { name: 'world', session: await openSession(opening) } });
    } catch (error) {
      if (!opening.lifetime.signal.aborted)
        this.goTo({ name: 'refused', message: describeStorageFailure(error), ...waysOn(error) });
    }
  }

  private async enter(openSave: (opening: Opening) => Promise<WorldSave>, launch: Launch): Promise<void> {
    let save: WorldSave | undefined;
    let session: Session | undefined;
    await this.open(
      async (opening) => (session = await this.openSession((save = await openSave(opening)), launch, opening)),
      (error) => ({
        needs: save && error instanceof MissingSource ? { worldId: save.id, source: error.source } : null,
        instead: this.wayRound(error, launch, save?.id),
        retry: () => void this.enter(openSave, launch),
      }),
    );
    if (!session) return save?.close();
    this.eviction.askOnce();
    const { source } = session.record;
    if (source && !(await this.library.sources.keep(source)) && source.url === null)
      this.notices.say(`Your edits are saved, but “${source.name}” is not. You will be asked for it next time.`);
  }

  private wayRound(error: unknown, launch: Launch, worldId?: string): Refused['instead'] {
    if (error instanceof MissingSource && error.changed && worldId !== undefined) {
      const { changed, source } = error;
      return { label: 'Use what is there now', run: () => void this.files.openUnder(worldId, [changed], source.url) };
    }
    if (!(error instanceof MissingWorld) || launch.world.seed === undefined) return null;
    const options = worldOptionsOf(launch.world);
    const create = async (): Promise<WorldSave> => this.library.open(await this.library.create(options.seed, options));
    return { label: 'Start a new world of its seed', run: () => void this.enter(create, launch) };
  }

  private async openSession(save: WorldSave, launch: Launch, { job, lifetime: { signal } }: Opening): Promise<Session> {
    const { record } = save;
    checkGround(launch.ground, record.source?.kind === 'schematic');
    if (record.source) job.update({ label: `Reading ${record.source.name}`, share: 0 });
    const source = record.source && {
      files: await this.library.sources.find(record.source, signal),
      dimension: record.source.dimension,
      near: launch.position ?? record.player?.position,
      ground: launch.ground ?? record.ground,
    };
    await Promise.all([this.packs.ready(), loadBlocksNamed([...STARTING_HOTBAR, ...(record.hotbar?.slots ?? [])])]);
    const { player: saved, hotbar } = record;
    // A saved slot that names nothing gets its starting one.
    const slots = STARTING_HOTBAR.map((name, slot) =>
      hotbar && (isBlockName(hotbar.slots[slot]) || isItemName(hotbar.slots[slot] ?? '')) ? hotbar.slots[slot] : name,
    );
    const isLinked = launch.position !== undefined || launch.view !== undefined;
    const world = await this.openWorld({
      opening: { world: record.options, source, usesCache: true },
      columns: save,
      played: { save, hotbar: { slots, selected: hotbar?.selected ?? 0 }, isLinked },
      launch,
      signal,
      onProgress: (share) => job.update({ share }),
    });
    // A second link must not make the first one's place the way back.
    if (isLinked && saved) save.updateRecord({ wayBack: record.wayBack ?? saved });
    const session = new Session(world, save, this);
    const isShowpiece = world.game.world().build && !launch.position && save.keys().length === 0;
    if (isShowpiece || wantsPhoto(launch)) await session.takePhotos(cameraOptionsOf(launch));
    signal.throwIfAborted();
    return session;
  }

  /** The signal closes it, while it opens and after. */
  async openWorld(wanted: WorldRequest): Promise<ShellWorld> {
    const { display, graphics, speaker, startHost } = this;
    const owner: ShellRequest['owner'] = {
      useResourcePacks: async (urls) => (await this.packs.load()).resources.useUrls(urls),
      useShaderPack: async (url, options) => (await this.packs.load()).shaders.useUrl(url, options),
      destroy: () => {
        const { screen } = this.value;
        if (screen.name === 'world' && screen.session.world === world) void this.quit(screen.session);
      },
    };
    const world = await openWorld({ ...wanted, display, graphics, speaker, startHost, owner });
    wanted.signal?.addEventListener('abort', () => world.close());
    return world;
  }

  private shownWorld(): ShellWorld | null {
    const { screen } = this.value;
    return screen.name === 'world' ? screen.session.world : screen.name === 'title' ? screen.view : null;
  }

  goTo(screen: Screen): void {
    const last = this.value.screen;
    if (last.name === 'opening' || last.name === 'title') last.lifetime.abort();
    if (last.name === 'world') last.session.world.close();
    this.update({ screen });
  }
}
