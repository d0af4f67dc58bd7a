import { isBlockName } from '../blocks/state-registry';
import { InputError, messageOf } from '../core/input-error';
import { Store } from '../core/store';
import type { Source } from '../formats/world-record';
import { Devices } from '../input/devices';
import type { ChosenFiles } from '../protocol/chosen-files';
import type { StartHost } from '../protocol/host-messages';
import type { Launch } from '../protocol/launch';
import type { Display } from './display';
import { fromUrl } from './files/choose';
import type { Identified } from './files/identify';
import { Graphics } from './graphics';
import { HostClient } from './host-client';
import type { LiveView } from './live-view';
import { loadArt } from './load-art';
import { Notices } from './notices';
import { ResourcePacks } from './packs/resource-packs';
import type { Preferences } from './preferences';
import { Library } from './saves/library';
import { MissingSource } from './saves/sources';
import type { WorldSave } from './saves/world-save';
import { describeStorageFailure, type WorldStorage } from './saves/world-storage';
import { Session, type Surroundings } from './session';
import { Speaker } from './speaker';
import { openTitleView } from './title-view';
import { Viewer } from './viewer';

const AS_IT_WAS: Launch = { world: {}, settings: {} };

export interface Platform {
  startHost: StartHost;
  storage: WorldStorage;
  preferences: Store<Preferences>;
}

/** Going to another screen cancels it. */
export interface Opening {
  name: 'opening';
  job: Store<{ label: string; share: number }>;
  lifetime: AbortController;
}

export type Screen =
  | Opening
  /** The menus show before the view behind them has opened. */
  | { name: 'title'; view: LiveView | null }
  | { name: 'world'; session: Session }
  | { name: 'refused'; message: string; needs: Source | null; retry(): void };

async function identify(files: ChosenFiles, url: string | null = null, dimension?: string): Promise<Identified> {
  return (await import('./files/identify')).identify(files, url, dimension);
}

/** The whole game: it goes between the title screen and one world at a time. */
export class App extends Store<{ screen: Screen }> implements Surroundings {
  readonly preferences: Store<Preferences>;
  readonly graphics: Graphics;
  readonly library: Library;
  readonly packs: ResourcePacks;
  readonly devices: Devices;
  readonly speaker: Speaker;
  readonly notices = new Notices();

  constructor(
    private readonly display: Display,
    private readonly platform: Platform,
    launch: Launch,
  ) {
    super({ screen: { name: 'title', view: null } });
    const { storage, preferences } = platform;
    this.preferences = preferences;
    this.graphics = new Graphics(preferences, launch);
    this.library = new Library(storage);
    this.packs = new ResourcePacks(storage, preferences, launch.packUrls ?? [], (message) => this.notices.say(message));
    this.devices = new Devices(display.canvas, () => preferences.value.bindings);
    this.speaker = new Speaker(preferences);
    for (const store of [this, this.packs]) store.subscribe(() => this.passPacksOn());

    const { world, fileUrl, worldId, view, position } = launch;
    if (fileUrl !== undefined) void this.playUrl(fileUrl, launch);
    else if ([world.seed, world.terrain, world.caveBias, worldId, view, position].some((given) => given !== undefined))
      void this.enter(() => this.library.openFor(launch), launch);
    else this.showTitle();
  }

  /** Leaves the world at once. `quit` saves it first. */
  showTitle(): void {
    const waiting = this.goTo({ name: 'title', view: null });
    const isWanted = (): boolean => this.value.screen === waiting;
    this.packs.ready
      .then(() => openTitleView(this.display, this.platform.startHost, this.graphics, isWanted))
      .then(
        (view) => view && this.update({ screen: { name: 'title', view } }),
        // The menus work without a view behind them.
        (error: unknown) => console.error(error),
      );
  }

  playWorld(id: string): Promise<void> {
    return this.enter(() => this.library.open(id), AS_IT_WAS);
  }

  playUrl(url: string, launch = AS_IT_WAS): Promise<void> {
    return this.enter((opening) => this.openUrl(url, launch, opening), launch);
  }

  /** Adds a `.sunhewn` file to the list as a new world. Anything else is opened. */
  async importFile(files: ChosenFiles): Promise<string | undefined> {
    const found = await identify(files);
    if (found.kind !== 'sunhewnWorld') return this.open(files, false);
    await this.library.importFile(found.file);
    return `Imported ${files.name}`;
  }

  /** The world that was played last, or else a first one. */
  playLatest(): Promise<void> {
    return this.enter(async () => {
      const latest = (await this.library.list().catch(() => [])).find(({ record }) => record);
      return latest ? this.library.open(latest.id) : this.library.openFor(AS_IT_WAS);
    }, AS_IT_WAS);
  }

  /** Does with each what its kind calls for, and says how that went. A schematic is pasted if a world is being played. */
  async openFiles(chosen: ChosenFiles[] | Promise<ChosenFiles[]>, pastes?: boolean): Promise<void> {
    try {
      for (const files of await chosen) {
        const message = await this.open(files, pastes);
        if (message) this.notices.say(message);
      }
    } catch (error) {
      const { screen } = this.value;
      if (screen.name === 'refused') this.update({ screen: { ...screen, message: messageOf(error) } });
      else this.notices.say(describeStorageFailure(error));
    }
  }

  /** Each dimension of a Minecraft world has a save of its own. */
  async changeDimension(session: Session, dimension: string): Promise<void> {
    const { source, name } = session.save.record;
    await this.saveOrRefuse(session);
    if (source) await this.enter(() => this.library.openSource(name, { ...source, dimension }), AS_IT_WAS);
  }

  /** Returns false, and stays, if the world could not be saved. */
  async quit(session: Session): Promise<boolean> {
    const isSaved = await session.saveAll();
    if (isSaved) this.showTitle();
    return isSaved;
  }

  private async open(files: ChosenFiles, pastes: boolean | undefined): Promise<string | undefined> {
    const found = await identify(files);
    const { screen } = this.value;
    if (found.kind === 'resourcePack') return this.packs.add(files);
    if (found.kind === 'shaderPack')
      throw new InputError(`${files.name} is a shader pack, which this version cannot run`);
    if (screen.name === 'refused' && screen.needs && 'source' in found) {
      if (found.source.identity !== screen.needs.identity)
        throw new InputError(
          `${files.name} is not the one that this world was made from. It needs “${screen.needs.name}”.`,
        );
      this.library.sources.offer(screen.needs, files);
      screen.retry();
    } else if (
      screen.name === 'world' &&
      found.kind === 'schematic' &&
      (pastes ?? !screen.session.viewer.shape.subject)
    ) {
      return screen.session.tools.pasteFile(files);
    } else {
      if (screen.name === 'world') await this.saveOrRefuse(screen.session);
      await this.enter(() => this.saveFor(files, found), AS_IT_WAS);
    }
    return undefined;
  }

  private async saveOrRefuse(session: Session): Promise<void> {
    if (session.state.value.isChanging) throw new InputError('Wait until this is done');
    if (!(await session.saveAll())) throw new InputError('This world could not be saved, so it stays open.');
  }

  private async openUrl(url: string, { dimension }: Launch, { job, lifetime }: Opening): Promise<WorldSave> {
    job.update({ label: 'Fetching the file' });
    const files = await fromUrl(url, lifetime.signal, (share) => job.update({ share }));
    return this.saveFor(files, await identify(files, new URL(url, location.href).href, dimension));
  }

  private async saveFor(files: ChosenFiles, found: Identified): Promise<WorldSave> {
    const { library } = this;
    if (found.kind === 'sunhewnWorld') return library.open(await library.importFile(found.file, found.identity));
    if (!('source' in found)) throw new InputError(`${files.name} is a pack, not a world or a schematic`);
    library.sources.offer(found.source, files);
    return library.openSource(found.title, found.source);
  }

  private async enter(openSave: (opening: Opening) => Promise<WorldSave>, launch: Launch): Promise<void> {
    const job = new Store({ label: 'Shaping the land', share: 0 });
    const opening: Opening = { name: 'opening', job, lifetime: new AbortController() };
    this.goTo(opening);
    let save: WorldSave | undefined;
    try {
      save = await openSave(opening);
      const session = new Session(await this.openViewer(save, launch, opening), save, launch, this);
      this.update({ screen: { name: 'world', session } });
      const { source } = save.record;
      if (source && !(await this.library.sources.keep(source)) && source.url === null)
        this.notices.say(`Your edits are saved, but “${source.name}” is not. You will be asked for it next time.`);
    } catch (error) {
      save?.close();
      if (opening.lifetime.signal.aborted) return;
      this.goTo({
        name: 'refused',
        message: describeStorageFailure(error),
        needs: error instanceof MissingSource ? error.source : null,
        retry: () => void this.enter(openSave, launch),
      });
    }
  }

  private async openViewer(save: WorldSave, launch: Launch, { job, lifetime: { signal } }: Opening): Promise<Viewer> {
    const { record } = save;
    if (record.source) job.update({ label: `Reading ${record.source.name}`, share: 0 });
    const source = record.source && {
      files: await this.library.sources.find(record.source, signal),
      dimension: record.source.dimension,
    };
    await Promise.all([this.packs.ready, record.hotbar?.slots.every(isBlockName) === false && loadArt()]);
    signal.throwIfAborted();
    const wanted = { world: record.options, source, packs: this.packs.value.rules };
    const host = new HostClient(this.platform.startHost, wanted, save, (share) => job.update({ share }));
    signal.addEventListener('abort', () => host.stop());
    return Viewer.open(this.display, host, this.graphics.value.settings, launch, record);
  }

  private passPacksOn(): void {
    const { screen } = this.value;
    const view = screen.name === 'world' ? screen.session.view : screen.name === 'title' ? screen.view : null;
    // A host that fails says so itself.
    view?.viewer.usePacks(this.packs.value.rules).catch(() => {});
  }

  private goTo(screen: Screen): Screen {
    const last = this.value.screen;
    if (last.name === 'opening') last.lifetime.abort();
    if (last.name === 'title') last.view?.close();
    if (last.name === 'world') {
      last.session.view.close();
      last.session.save.close();
    }
    this.update({ screen });
    return screen;
  }
}
