import { InputError } from '../core/input-error';
import { Store } from '../core/store';
import { checkWorldFileSize } from '../formats/world-file';
import { Devices } from '../input/devices';
import type { StartHost } from '../protocol/host-messages';
import type { Launch } from '../protocol/launch';
import type { Display } from './display';
import { Graphics } from './graphics';
import { HostClient } from './host-client';
import type { LiveView } from './live-view';
import { Notices } from './notices';
import type { Preferences } from './preferences';
import { Library } from './saves/library';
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

export type Screen =
  | { name: 'opening' }
  /** The menus show before the view behind them has opened. */
  | { name: 'title'; view: LiveView | null }
  | { name: 'world'; session: Session }
  | { name: 'refused'; message: string; retry(): void };

/** The whole game: it goes between the title screen and one world at a time. */
export class App extends Store<{ screen: Screen }> implements Surroundings {
  readonly preferences: Store<Preferences>;
  readonly graphics: Graphics;
  readonly library: Library;
  readonly devices: Devices;
  readonly speaker: Speaker;
  readonly notices = new Notices();

  constructor(
    private readonly display: Display,
    private readonly platform: Platform,
    launch: Launch,
  ) {
    super({ screen: { name: 'opening' } });
    this.preferences = platform.preferences;
    this.graphics = new Graphics(platform.preferences, launch);
    this.library = new Library(platform.storage);
    this.devices = new Devices(display.canvas, () => platform.preferences.value.bindings);
    this.speaker = new Speaker(platform.preferences);

    const { world, fileUrl, worldId, view, position } = launch;
    if (fileUrl !== undefined) void this.enter(() => this.openFile(fileUrl), launch);
    else if ([world.seed, world.terrain, world.caveBias, worldId, view, position].some((given) => given !== undefined))
      void this.enter(() => this.library.openFor(launch), launch);
    else this.showTitle();
  }

  /** Leaves the world at once. `quit` saves it first. */
  showTitle(): void {
    const waiting = this.goTo({ name: 'title', view: null });
    openTitleView(this.display, this.platform.startHost, this.graphics, () => this.value.screen === waiting).then(
      (view) => view && this.update({ screen: { name: 'title', view } }),
      // The menus work without a view behind them.
      (error: unknown) => console.error(error),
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

  /** Returns false, and stays, if the world could not be saved. */
  async quit({ autosave, save, viewer }: Session): Promise<boolean> {
    if (viewer.display.canDraw) await autosave.takeThumbnail();
    await autosave.flush().catch(() => {});
    const isWritten = await new Promise<boolean>((resolve) => {
      const giveUpOnTrouble = (): void => void (save.status.value.writeProblem && resolve(false));
      const stop = save.status.subscribe(giveUpOnTrouble);
      giveUpOnTrouble();
      void save
        .whenWritten()
        .then(() => resolve(true))
        .finally(stop);
    });
    if (isWritten) this.showTitle();
    return isWritten;
  }

  private async enter(openSave: () => Promise<WorldSave>, launch: Launch): Promise<void> {
    this.goTo({ name: 'opening' });
    let save: WorldSave | undefined;
    try {
      save = await openSave();
      const host = new HostClient(this.platform.startHost, save.record.options, save);
      const viewer = await Viewer.open(this.display, host, this.graphics.value.settings, launch, save.record);
      this.goTo({ name: 'world', session: new Session(viewer, save, launch, this) });
    } catch (error) {
      save?.close();
      this.goTo({
        name: 'refused',
        message: describeStorageFailure(error),
        retry: () => void this.enter(openSave, launch),
      });
    }
  }

  private async openFile(url: string): Promise<WorldSave> {
    const response = await fetch(url).catch(() => null);
    if (!response?.ok) throw new InputError(`${url} could not be fetched${response ? ` (${response.status})` : ''}`);
    checkWorldFileSize(url, Number(response.headers.get('content-length')));
    return this.library.open(await this.library.importFile(url, await response.blob(), true));
  }

  private goTo(screen: Screen): Screen {
    const last = this.value.screen;
    if (last.name === 'title') last.view?.close();
    if (last.name === 'world') {
      last.session.view.close();
      last.session.save.close();
    }
    this.update({ screen });
    return screen;
  }
}
