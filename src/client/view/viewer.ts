import type { Ambient } from '../../api/ambient';
import type { Ground } from '../../api/common';
import { createPose, type Pose } from '../../core/camera';
import { Emitter } from '../../core/emitter';
import { hashText } from '../../core/random';
import { START_HOUR } from '../../engine/storage/world-defaults';
import type { WorldRecord } from '../../engine/storage/world-record';
import type { Slice } from '../../engine/meshing/slice';
import type { PackRules, Viewpoint, WorldShape } from '../../protocol/host-messages';
import { checkGround, type Launch } from '../launch';
import type { Settings, ViewSettings } from '../../render/settings';
import { isGouraudShaded, withoutFloatTargets } from '../../render/pipelines/forward';
import type { Renderer } from '../../render/renderer';
import { createScene, type Scene } from '../../render/scene';
import type { MergeUse } from '../../render/terrain/section-layout';
import type { BlockEdit } from '../../engine/world/world';
import type { Display } from './display';
import { EntityStore } from '../entities/entity-store';
import type { Inhabitants } from './inhabitants';
import { EditBursts } from '../world/edit-bursts';
import { fitToWorld } from './fit-settings';
import type { HostClient, HostUpdate } from '../world/host-client';
import { NearbyWorld } from '../world/nearby-world';
import { LocalWeather } from '../world/local-weather';
import { firstWeather, type WeatherState } from '../../engine/world/weather';
import { pagePacks } from '../world/page-packs';
import type { Ambients } from '../ambient/ambients';
import { fetched } from '../../core/fetched';
import { pause } from '../pause';
import { FallbackSettings } from './fallback-settings';
import { applyUpdate } from './apply-update';
import { isInBlock, placeEye } from './place-eye';
import { ViewpointFollower } from './viewpoint-follower';
import { ClockFollower } from '../world/clock-follower';
import type { Sky } from '../world/joined-world';
import { WeatherFollower } from '../world/weather-follower';

/** While a picture waits for thousands of signs, the page gets a turn this often. */
const DECORATING_SLICE_MS = 30;
const LOADING_POLL_MS = 10;

let loadWildlife = async (): Promise<readonly Ambient[]> => [];

/** The birds, insects and falling leaves of Sunhewn's own terrain. They are content, so they register with the client. */
export function registerAmbientLife(load: typeof loadWildlife): void {
  loadWildlife = load;
}

/** A schematic that has not been played starts in the light that suits its build. */
export function startingHours(
  { subject }: WorldShape,
  record?: Partial<Pick<WorldRecord, 'player' | 'hours'>>,
): number {
  return (record?.player ? undefined : subject?.bestHours) ?? record?.hours ?? START_HOUR;
}

/** A world on a canvas: it keeps the host, the page's blocks and the renderer in step with a camera. */
export class Viewer {
  readonly scene = createScene();
  readonly fallback: FallbackSettings = new FallbackSettings(this);
  readonly nearby: NearbyWorld;
  readonly edits: EditBursts;
  readonly clock: Sky['clock'];
  readonly weather: Sky['weather'];
  readonly entities: EntityStore;
  /** `cleared` comes when the renderer has forgotten all that it held. */
  readonly events = new Emitter<{ cleared: null }>();
  readonly follower: ViewpointFollower = new ViewpointFollower(this);
  /** What a photo shows in place of the world's own time and weather, which go on unseen. */
  readonly staged: { hours: number | null; weather: WeatherState | null } = { hours: null, weather: null };
  /** No time passes and no frames are drawn, since pictures are being taken. See `LiveView.pause`. */
  isPaused = false;
  /** Until the first frame, no far terrain or wildlife is asked for, so that the land nearby comes sooner. */
  isStarting = false;
  /** See `openAmbients`. */
  ambients: Ambients | undefined;
  /** What the host has sent since `hold`. */
  private heldUpdates: HostUpdate[] | null = null;
  /** What a photo has yet to learn before it can be drawn, such as where to focus. */
  staging: Promise<unknown> | null = null;
  /** The world's creatures, if it has any. See `inhabit`. */
  inhabitants: () => Promise<Inhabitants> | undefined = () => undefined;
  /** What scripts had stored with the world when it opened. */
  savedData: WorldRecord['data'] | undefined;
  private readonly stopListening: (() => void)[];
  private openedAmbients: Promise<Ambients> | undefined;
  private localWeather: LocalWeather;
  private readonly drawnCamera = createPose();
  private currentSettings: ViewSettings;
  /** What the settings were last fitted to: a cut or flat view has no horizon, and nor have some shader packs. */
  private hadHorizon = true;
  private currentSlice: Slice | undefined;
  /** While any is unanswered, meshes are of other packs than the page's. */
  private packChanges = 0;
  private measuredChanges = 0;
  /** Whoever asks while the host is still measuring must wait for that too. */
  private measured = Promise.resolve();

  /** Also puts the camera, the clock and the weather where the launch asks, or else where the world's player left them. */
  static async open(
    display: Display,
    host: HostClient,
    settings: Settings,
    launch: Launch,
    record?: Partial<Pick<WorldRecord, 'player' | 'hours' | 'day' | 'weather' | 'data'>>,
  ): Promise<Viewer> {
    try {
      // Its pipeline's code arrives while the world opens. Whether it has far terrain is not yet known.
      display.renderer.isLoaded(createScene(), { ...settings, farDistance: 0 });
      const shape = await host.shape;
      const saved = launch.view ? null : record?.player;
      const { position, yaw, pitch } = launch.position
        ? { position: launch.position, yaw: 0, pitch: 0 }
        : (saved ?? (await host.ask('findView', launch.view ?? 'spawn')));
      const viewer = new Viewer(display, host, shape, settings);
      viewer.scene.camera = { position, yaw: launch.yaw ?? yaw, pitch: launch.pitch ?? pitch };
      viewer.savedData = record?.data;
      viewer.scene.skySeed = hashText(host.seed, hashText('sky'));
      // A joined world's sky is its server's.
      if (!(viewer.weather instanceof WeatherFollower)) return viewer;
      viewer.scene.day = record?.day ?? 0;
      viewer.clock.set(launch.hours ?? startingHours(shape, record));
      viewer.weather.set(record?.weather ?? firstWeather(host.seed));
      if (launch.weather) viewer.weather.change(launch.weather);
      return viewer;
    } catch (error) {
      host.stop();
      throw error;
    }
  }

  private constructor(
    readonly display: Display,
    readonly host: HostClient,
    /** Only a showroom's changes, with its ground and its build. */
    public shape: WorldShape,
    /** Set them through `settings`. */
    public chosenSettings: Settings,
  ) {
    this.currentSettings = this.fitted(chosenSettings);
    this.nearby = this.scene.surroundings = new NearbyWorld(shape.range);
    this.edits = new EditBursts(host);
    const sky = host.visit?.sky.showIn(this);
    this.clock = sky?.clock ?? new ClockFollower(host, this.scene);
    this.weather = sky?.weather ?? new WeatherFollower(host);
    this.localWeather = new LocalWeather(this.nearby, shape);
    this.entities = new EntityStore(host, this.scene, this.nearby);
    host.events.on('update', (update) => this.receive(update));
    host.events.on('replaced', () => {
      for (const { x, z } of this.nearby.columns()) this.nearby.remove(x, z);
      this.startAfresh();
      if (this.viewpoint) host.tell({ type: 'viewpoint', viewpoint: this.viewpoint });
    });
    // A host that fails says so itself.
    const followPacks = (): void => void this.usePacks(pagePacks.value.rules).catch(() => {});
    this.stopListening = [display.events.on('rebuilt', () => this.startAfresh()), pagePacks.subscribe(followPacks)];
    this.startAfresh();
    followPacks();
  }

  /** What the host was last asked to load round. Set it with `follow`. */
  get viewpoint(): Viewpoint | null {
    return this.follower.viewpoint;
  }

  get renderer(): Renderer {
    return this.display.renderer;
  }

  get hasWildlife(): boolean {
    return this.chosenSettings.creatures && this.host.naturalSeed !== null;
  }

  /** As they were set, but for what the world asks of them. */
  get settings(): ViewSettings {
    const { scene } = this;
    const isWhole = scene.orthographicRadius === 0 && !scene.clearsBackground && !this.currentSlice;
    const { overridingPipeline, pipeline } = this.renderer;
    const hasHorizon = isWhole && (overridingPipeline ?? pipeline)?.drawsFarTerrain !== false;
    if (hasHorizon === this.hadHorizon) return this.currentSettings;
    this.hadHorizon = hasHorizon;
    return (this.currentSettings = this.fitted(this.chosenSettings));
  }

  set settings(settings: Settings) {
    if (settings === this.chosenSettings) return;
    this.chosenSettings = settings;
    const { smoothLighting } = this.currentSettings;
    this.currentSettings = this.fitted(settings);
    if (settings.smoothLighting !== smoothLighting || this.mergeUse !== this.renderer.store.mergeUse) this.remesh();
  }

  /** As near to these as this world and this GPU allow. */
  fitted(wanted: Settings): ViewSettings {
    const settings = this.renderer.parts.gpu.hasFloatTargets ? wanted : withoutFloatTargets(wanted);
    return fitToWorld(settings, this.shape, this.hadHorizon);
  }

  /** Hides all that lies outside it. */
  get slice(): Slice | undefined {
    return this.currentSlice;
  }

  set slice(slice: Slice | undefined) {
    if (slice?.minY === this.currentSlice?.minY && slice?.maxY === this.currentSlice?.maxY) return;
    this.currentSlice = slice;
    this.remesh();
  }

  follow(pose: Pose): void {
    this.follower.follow(pose);
  }

  /** Resolves once the world is open again on that ground. Its blocks then come as they do at the start. */
  async useGround(ground: Ground): Promise<void> {
    const { subject } = this.shape;
    checkGround(ground, subject !== null);
    if (ground === subject?.ground) return;
    await this.edits.show();
    this.shape = await this.host.useGround(ground);
    this.localWeather = new LocalWeather(this.nearby, this.shape);
    this.currentSettings = this.fitted(this.chosenSettings);
    this.startAfresh();
    this.measuredChanges = 0;
    await this.measureBuild();
  }

  /** With `exact`, the blocks do not connect to their neighbours. */
  edit(edits: BlockEdit[], exact = false): Promise<void> {
    return this.nearby.anticipate(edits, this.edits.edit(edits, exact));
  }

  /** Has `shape.subject` take in what has been built since the file was opened. */
  measureBuild(): Promise<void> {
    const { host, shape } = this;
    if (!shape.subject || host.changeCount === this.measuredChanges) return this.measured;
    this.measuredChanges = host.changeCount;
    return (this.measured = host.ask('measureBuild', null).then((subject) => {
      if (JSON.stringify(subject) === JSON.stringify(shape.subject)) return;
      shape.subject = subject;
      this.currentSettings = this.fitted(this.chosenSettings);
    }));
  }

  /** A fetch that failed is made again. */
  openAmbients(): Promise<Ambients> {
    const open = async (): Promise<Ambients> => {
      const [{ Ambients }, wildlife] = await fetched(Promise.all([import('../ambient/ambients'), loadWildlife()]));
      return (this.ambients = new Ambients(this, wildlife));
    };
    return (this.openedAmbients = this.openedAmbients?.catch(open) ?? open());
  }

  /** Resolves once all that can be seen is on the GPU. A vast world's far terrain is by default left to follow. */
  async loadAll(withFar = !this.shape.isVast): Promise<void> {
    const settle = (): Promise<null> => this.host.ask('settle', withFar ? null : 'nearOnly');
    await Promise.all([this.staging, this.measured]);
    await settle();
    // Only now that the blocks are here is it known whether the eye is inside one.
    if (this.viewpoint?.eyeSection && isInBlock(this.nearby, this.scene.camera.position)) {
      this.follow(this.scene.camera);
      await settle();
    }
    await (await this.inhabitants())?.settle();
    await this.entities.modelsLoaded();
    this.renderer.uploads.uploadSome(Infinity);
    this.arrangeWeather(true);
    if (this.hasWildlife) await this.openAmbients();
    this.ambients?.update(true);
    while (!this.renderer.isLoaded(this.scene, this.settings)) await pause(LOADING_POLL_MS);
    while (this.renderer.store.decorations?.build(this.scene.camera.position, DECORATING_SLICE_MS)) await pause(0);
  }

  /** With `isExact`, nothing eases. */
  arrangeWeather(isExact: boolean): void {
    this.localWeather.update(this.scene, this.staged.weather ?? this.weather.now, isExact);
  }

  draw(repeatsLastFrame = false, settings = this.settings): void {
    const { scene } = this;
    const { camera, hours } = scene;
    this.arrange();
    scene.camera = this.drawnCamera;
    scene.hours = this.staged.hours ?? hours;
    this.renderer.draw(scene, settings, repeatsLastFrame);
    scene.camera = camera;
    scene.hours = hours;
    this.follower.noteFrame();
    // If the code cannot be fetched, the air is merely empty.
    if (!this.openedAmbients && !this.isStarting && this.hasWildlife) this.openAmbients().catch(() => {});
  }

  /** Gives a copy of the scene for a still picture, and keeps the blocks as they are until `release`. */
  hold(seconds = this.scene.animationSeconds): Scene {
    const { scene, drawnCamera: camera } = this;
    const { isStill, animationSeconds, focus, lens, sun, exposure, weather, entities } = scene;
    Object.assign(scene, { isStill: true, animationSeconds: seconds });
    this.arrange();
    const copies = structuredClone({
      camera,
      focus,
      lens,
      sun,
      exposure,
      weather,
      hours: this.staged.hours ?? scene.hours,
    });
    const still = { ...scene, ...copies, entities: new Set(entities), elapsedSeconds: 0 };
    Object.assign(scene, { isStill, animationSeconds });
    this.heldUpdates = [];
    return still;
  }

  release(): void {
    const updates = this.heldUpdates ?? [];
    this.heldUpdates = null;
    for (const update of updates) this.receive(update);
  }

  close(): void {
    for (const stop of this.stopListening) stop();
    this.entities.close();
    this.host.stop();
  }

  /** Fills in `drawnCamera`, and all of the scene that follows from it. */
  private arrange(): void {
    const { scene, nearby, drawnCamera } = this;
    placeEye(scene, nearby, drawnCamera, this.settings.fov, this.currentSlice);
    this.entities.arrange();
    this.arrangeWeather(scene.isStill);
    this.ambients?.update(scene.isStill);
  }

  private get mergeUse(): MergeUse {
    return isGouraudShaded(this.currentSettings) ? 'distance' : 'shadows';
  }

  private async usePacks(rules: PackRules | null): Promise<void> {
    if (rules === this.host.packs) return;
    this.packChanges++;
    const used = this.host.usePacks(rules);
    this.startAfresh();
    await used.finally(() => this.packChanges--);
  }

  /** Empties the renderer, and has the host send everything again. */
  private startAfresh(): void {
    this.heldUpdates = null;
    this.renderer.showWorld(this.shape);
    this.renderer.uploads.onSpent = (buffers) => this.host.tell({ type: 'spent' }, buffers);
    this.remesh();
    this.events.emit('cleared', null);
  }

  private remesh(): void {
    this.renderer.store.mergeUse = this.mergeUse;
    this.host.tell({
      type: 'remesh',
      options: { smoothLighting: this.settings.smoothLighting, slice: this.currentSlice },
    });
  }

  private receive(update: HostUpdate): void {
    if (this.packChanges > 0 && update.type.endsWith('Meshed')) return;
    if (this.heldUpdates) return void this.heldUpdates.push(update);
    if (update.type === 'cavesMeshed') this.follower.noteCaves();
    applyUpdate(update, this.renderer.uploads, this.nearby);
  }
}
