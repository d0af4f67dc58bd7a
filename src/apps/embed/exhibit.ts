import type { Game } from '../../api/game';
import { packApi, type PackLoaders, useResourcePacks } from '../../client/game/pack-api';
import type { OpenedFile } from '../../client/game/platform';
import type { ScriptEvents } from '../../client/game/script-events';
import { pagePacks } from '../../client/world/page-packs';
import { CodedError } from '../../core/input-error';
import { TICKS_PER_SECOND } from '../../engine/physics/player-motion';
import type { Pose } from '../../core/camera';
import { toPixels } from '../../client/view/display';
import { openForShow } from '../../compat/loading/open-for-show';
import { HostClient } from '../../client/world/host-client';
import { Photo } from '../../game/photo/photo';
import type { PhotoCamera } from '../../game/photo/photo-camera';
import { ColumnMemory } from '../../client/saves/column-memory';
import { Viewer } from '../../client/view/viewer';
import type { StartHost } from '../../protocol/host-messages';
import type { Launch } from '../../client/launch';
import { resolveSettings, type Settings } from '../../render/settings';
import type { Stats } from '../../api/stats';
import { JITTER_COUNT } from '../../render/frame/jitter';
import { giveUpDisplay, offerDisplays, type DisplayUser, takeDisplay, touchDisplay } from './display-pool';
import { pause } from '../../client/pause';

const NO_STATS = {
  renderer: '',
  frameMs: 0,
  drawCalls: 0,
  quadsDrawn: 0,
  quadsResident: 0,
  meshBytes: 0,
  sectionsResident: 0,
  farQuadsDrawn: 0,
  farBytes: 0,
};

const PROGRESS_INTERVAL_MS = 100;
/** Time spent in a hidden tab is not made up for. */
const MAX_FRAME_SECONDS = 1;

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** The resource packs that the page's blocks are now drawn by. */
let applied = { key: '[]', warnings: Promise.resolve<string[]>([]) };

/** What an exhibit needs of its element. */
export interface ExhibitOwner extends PackLoaders {
  canvas: HTMLCanvasElement;
  startHost: StartHost;
  events: ScriptEvents;
  isInSight(): boolean;
  /** Called when the picture must be drawn again through no doing of the page's. */
  redraw(): void;
  onProgress(share: number): void;
}

/** One world in one view. It keeps its camera, its edits and its last picture while it has no display. */
export class Exhibit implements DisplayUser {
  settings: Settings;
  stats: Stats = NO_STATS;
  /** A sentence on what the picture leaves out, or ''. */
  leftOut = '';
  /** Null until the world has first opened. */
  camera: PhotoCamera | null = null;
  /** What can change while the world stays open. Whatever is undefined is as the world has it by default. */
  readonly look: Pick<Launch, 'hours' | 'camera' | 'slice' | 'clearsBackground'>;
  readonly useShaderPack: Game['useShaderPack'];
  isKeptOpen = false;
  /** Null while the world is not open. */
  viewer: Viewer | null = null;

  private packUrls: string[];
  private launchShaderPack: Promise<unknown> | undefined;
  private isAnimated = false;
  private readonly lifetime = new AbortController();
  private shown: Promise<OpenedFile & { memory: ColumnMemory }> | undefined;
  private live: Promise<{ viewer: Viewer; photo: Photo }> | null = null;
  private users = 0;
  private defaultHours = 0;
  private isStale = true;
  private hasDrawn = false;
  private drawing: Promise<void> | null = null;

  constructor(
    private readonly launch: Launch,
    private readonly owner: ExhibitOwner,
  ) {
    this.packUrls = launch.packUrls ?? [];
    this.useShaderPack = packApi({ ...owner, keepOpen: () => this.keepOpen() }, owner).useShaderPack;
    this.settings = resolveSettings(launch.preset ?? 'medium', { antialiasing: 'taa', ...launch.settings });
    this.look = { ...launch };
  }

  get isBusy(): boolean {
    return this.users > 0 || this.isKeptOpen;
  }

  get packsKey(): string {
    return JSON.stringify(this.packUrls);
  }

  get pose(): Pose {
    return this.camera?.pose ?? { position: this.launch.position ?? [0, 0, 0], yaw: 0, pitch: 0 };
  }

  private get aspect(): number {
    const { clientWidth, clientHeight } = this.owner.canvas;
    return clientWidth && clientHeight ? clientWidth / clientHeight : 1;
  }

  /** Holds a display, with the world open on it, for as long as `work` takes. */
  async use<Result>(work: (viewer: Viewer, photo: Photo) => Promise<Result>): Promise<Result> {
    this.users++;
    touchDisplay(this);
    try {
      const { viewer, photo } = await (this.live ??= this.open());
      return await work(viewer, photo);
    } finally {
      this.users--;
      offerDisplays();
    }
  }

  keepOpen(): Promise<Viewer> {
    this.isKeptOpen = true;
    return this.use(async (viewer) => viewer);
  }

  /** From now on it draws every frame while it is in sight. */
  keepLive(): Promise<Viewer> {
    // A world that does not open is told of by the element.
    if (!this.isAnimated) this.use((viewer, photo) => this.animate(viewer, photo)).catch(() => {});
    this.isAnimated = true;
    return this.keepOpen();
  }

  async useResourcePacks(urls: string[]): Promise<string[]> {
    await this.use(async () => {});
    const before = this.packUrls;
    this.packUrls = urls;
    try {
      await takeDisplay(this, this.lifetime.signal);
      return await this.use(() => this.applyPacks());
    } catch (error) {
      this.packUrls = before;
      throw error;
    }
  }

  markStale(): void {
    this.isStale = true;
  }

  /** Draws until the picture is whole and still, if it is not already. */
  refresh(): Promise<void> {
    if (!this.isStale && !this.drawing) return Promise.resolve();
    return (this.drawing ??= this.useLaunchShaderPack()
      .then(() => this.use((viewer, photo) => this.draw(viewer, photo)))
      .finally(() => (this.drawing = null)));
  }

  /** The same, but a picture that moves is drawn afresh, with all that a script has just done. */
  settle(): Promise<void> {
    this.isStale ||= this.isAnimated;
    return this.refresh();
  }

  leaveDisplay(): void {
    this.viewer?.close();
    this.viewer = this.live = null;
  }

  close(): void {
    this.lifetime.abort(new CodedError('The view was removed.', 'destroyed'));
    this.leaveDisplay();
    giveUpDisplay(this);
  }

  private async open(): Promise<{ viewer: Viewer; photo: Photo }> {
    const { launch } = this;
    const { signal } = this.lifetime;
    this.shown ??= openForShow(launch, signal).then((shown) => ({
      ...shown,
      memory: new ColumnMemory(shown.columns, shown.entities),
    }));
    const { opening, memory, record } = await this.shown;
    signal.throwIfAborted();
    const display = await takeDisplay(this, signal);
    signal.throwIfAborted();
    await this.applyPacks();
    signal.throwIfAborted();
    const host = new HostClient(
      this.owner.startHost,
      { ...opening, packs: pagePacks.value.rules, simulationDisabled: true },
      memory,
    );
    signal.addEventListener('abort', () => host.stop());
    this.defaultHours = record.hours;
    const viewer = (this.viewer = await Viewer.open(display, host, this.settings, launch, record));
    const photo = new Photo(viewer, launch, this.aspect, this.camera ?? undefined);
    viewer.entities.events.on('modelFailed', (error) => this.owner.events.report(error));
    viewer.events.on('cleared', this.owner.redraw);
    this.camera = photo.camera;
    return { viewer, photo };
  }

  private async useLaunchShaderPack(): Promise<void> {
    const { shaderPackUrl } = this.launch;
    if (shaderPackUrl !== undefined) await (this.launchShaderPack ??= this.useShaderPack(shaderPackUrl));
  }

  private applyPacks(): Promise<string[]> {
    if (applied.key === this.packsKey) return applied.warnings;
    const wanted = (applied = { key: this.packsKey, warnings: useResourcePacks(this.owner, this.packUrls) });
    wanted.warnings.catch(() => (wanted.key = ''));
    return wanted.warnings;
  }

  private async animate(viewer: Viewer, photo: Photo): Promise<void> {
    const { scene } = viewer;
    const { events } = this.owner;
    let tick = 0;
    for (let lastMs = await nextFrame(); !this.lifetime.signal.aborted;) {
      const nowMs = await nextFrame();
      const deltaSeconds = Math.min((nowMs - lastMs) / 1000, MAX_FRAME_SECONDS);
      lastMs = nowMs;
      if (!this.owner.isInSight() || this.lifetime.signal.aborted) continue;
      const seconds = (scene.animationSeconds += scene.elapsedSeconds = deltaSeconds);
      while (tick + 1 <= seconds * TICKS_PER_SECOND) events.emit('tick', { tick: ++tick });
      events.emit('frame', { seconds, deltaSeconds });
      if (!this.hasDrawn || viewer.renderer.isBusy) continue;
      photo.arrange(this.aspect);
      viewer.renderer.uploads.uploadSome(Infinity);
      const settings = viewer.fallback.choose();
      if (settings) this.drawFrame(viewer, true, settings);
    }
  }

  /** A frame is drawn after each change, and then a few more that smooth its edges. */
  private async draw(viewer: Viewer, photo: Photo): Promise<void> {
    for (let refinements = 0; this.isStale || refinements > 0; refinements--) {
      const isChanged = this.isStale;
      this.isStale = false;
      if (isChanged) {
        refinements = this.settings.antialiasing === 'taa' && !this.isAnimated ? JITTER_COUNT : 1;
        viewer.settings = this.settings;
        const { hours = this.defaultHours, camera = photo.defaultKind, slice, clearsBackground = false } = this.look;
        if (hours !== viewer.scene.hours) viewer.clock.set(hours);
        photo.update({ camera, slice, clearsBackground });
        photo.arrange(this.aspect);
        this.leftOut = photo.value.leftOut;
        // Shaders compile while the world loads.
        viewer.fallback.choose();
        await this.load(viewer);
        await this.compile(viewer);
      }
      do await nextFrame();
      while (viewer.renderer.isBusy && viewer.display.canDraw);
      this.lifetime.signal.throwIfAborted();
      this.drawFrame(viewer, isChanged);
    }
  }

  private async load(viewer: Viewer): Promise<void> {
    const loaded = viewer.loadAll().then(() => true);
    while (!(await Promise.race([loaded, pause(PROGRESS_INTERVAL_MS)]))) {
      this.lifetime.signal.throwIfAborted();
      viewer.renderer.uploads.uploadSome(Infinity);
      this.owner.onProgress(viewer.loadedShare(viewer.settings.viewDistance));
    }
  }

  /** A cheaper picture shows meanwhile. */
  private async compile(viewer: Viewer): Promise<void> {
    const { fallback } = viewer;
    let isShown = false;
    for (;;) {
      const ready = fallback.choose();
      if (ready === viewer.settings && !viewer.renderer.awaitsExtras(viewer.scene, ready)) return;
      if (ready && !isShown) this.drawFrame(viewer, true, ready);
      isShown ||= ready !== null;
      await nextFrame();
      this.lifetime.signal.throwIfAborted();
    }
  }

  private drawFrame(viewer: Viewer, isChanged: boolean, settings = viewer.settings): void {
    const { canvas } = this.owner;
    const { display, renderer } = viewer;
    const width = toPixels(canvas.clientWidth);
    const height = toPixels(canvas.clientHeight);
    const start = performance.now();
    display.resize(width, height);
    viewer.scene.isStill = !this.isAnimated;
    renderer.prepare(viewer.scene, settings);
    if (isChanged && !this.isAnimated) renderer.resetHistory();
    viewer.draw(!isChanged, settings);
    if (!display.canDraw) return;
    Object.assign(canvas, { width, height });
    canvas.getContext('2d')?.drawImage(display.canvas, 0, 0);
    this.hasDrawn = true;
    this.stats = renderer.stats(performance.now() - start);
  }
}
