import { Fluid } from '../engine/blocks/definition';
import { clamp } from '../core/math';
import { type Gpu, screenHeightOf, screenWidthOf } from './gl/context';
import { FrameFences } from './gl/frame-fences';
import { GpuTimers } from './gl/gpu-timers';
import type { Program } from './gl/program';
import type { WorldShape } from '../protocol/host-messages';
import type { Settings } from './settings';
import type { Stats } from '../api/stats';
import { MeshBuffer } from './mesh-buffer';
import { chooserCode, FarTerrain } from './far/far-terrain';
import { NearCover } from './far/near-cover';
import { FrameState } from './frame/frame-state';
import { FRAME_UNIFORMS } from './frame/frame-uniforms';
import { createUniformValues } from './gl/uniform-block';
import { Extra, type Fit, type FrameContext, type RendererParts, type RenderPipeline } from './render-pipeline';
import { BuiltInPipeline } from './pipelines/built-in-pipeline';
import type { FrameFacts, FrameSize, FrameGraph } from './graph/pass';
import { PassRunner } from './graph/pass-runner';
import { type Scene, SCENE_MESHES } from './scene';
import { ScreenEffects } from './screen-effects';
import { createQuadVertexArray } from './terrain/draw-list';
import { NO_END } from './terrain/detail-distances';
import { Frustum } from './terrain/frustum';
import { TerrainDraws } from './terrain/terrain-draws';
import { TerrainStore } from './terrain/terrain-store';
import { UploadQueue } from './terrain/upload-queue';
import { BlockTextures } from './textures/block-textures';

/** Building signs' text and banners gets this share of the last frame's time, but no less or more than these. */
const DECORATING_SHARE = 0.2;
const DECORATING_MS = [3, 30] as const;

/** What the runner is configured for. */
interface Setup extends Fit {
  effects: Scene['effects'];
  settings: Settings;
  pipeline: RenderPipeline;
  size: FrameSize;
  graph: FrameGraph;
  frame: FrameState;
}

function scaled(pixels: number, scale: number): number {
  return Math.max(Math.round(pixels * scale), 1);
}

function isSameFit(a: Fit, b: Fit): boolean {
  const isSameSize = a.isScaled === b.isScaled && a.tilesAcross === b.tilesAcross;
  return isSameSize && a.clearsBackground === b.clearsBackground && a.extras === b.extras;
}

function showsAnEntity({ entities }: Scene): boolean {
  for (const { isFirstPerson } of entities) if (!isFirstPerson) return true;
  return false;
}

/** Owns every GPU object. After a lost context, make a new one and have the host send its meshes again. */
export class Renderer {
  readonly uploads: UploadQueue;
  readonly store: TerrainStore;
  readonly far: FarTerrain;
  readonly timers: GpuTimers;
  readonly fences: FrameFences;
  /** The share of `renderScale` that frames are drawn at. Changing it keeps all that earlier frames have gathered. */
  scale = 1;
  /** The last frame left something out. See `awaitsExtras`. */
  isIncomplete = false;
  readonly parts: RendererParts;
  readonly builtInPipeline: BuiltInPipeline;
  /** It draws every kind of view, in place of `pipeline`. */
  overridingPipeline: RenderPipeline | null = null;
  private chosenPipeline: RenderPipeline | null = null;
  private readonly cover: NearCover;
  private readonly textures: BlockTextures;
  private readonly draws: TerrainDraws;
  private readonly buffers: Record<keyof Scene['meshes'], MeshBuffer>;
  private readonly runner: PassRunner;
  private readonly effects: ScreenEffects;
  private readonly frustum = new Frustum();
  private readonly facts: FrameFacts = {
    targetsAreNew: true,
    historyIsReset: true,
    repeatsLastFrame: false,
    eyeIsInFluid: false,
    hasBackground: true,
    uniforms: createUniformValues(FRAME_UNIFORMS).fields,
    shadows: { drawnLayers: 0, slice: 0, sliceCount: 0 },
    nearPlane: 0,
  };
  private setup: Setup | null = null;
  /** For each of the settings asked about, the programs that had yet to link. */
  private readonly compiling = new WeakMap<Settings, (Fit & { programs: Program[] })[]>();
  private readonly fit = {} as Fit;
  private readonly context = {} as FrameContext;
  private drawCalls = 0;
  /** Someone has waited for the next frame. */
  private isAwaited = false;
  /** The set of `Extra`s whose shaders have been ready. From then on every graph has them, but for weather and the lens, which go when unused. */
  private extras = 0;
  private shape: WorldShape = {
    range: { minSection: 0, sectionCount: 0 },
    seaLevel: 0,
    sky: 'overworld',
    subject: null,
    dimensions: [],
  };

  constructor(private readonly gpu: Gpu) {
    const { gl } = gpu;
    this.timers = new GpuTimers(gpu);
    this.fences = new FrameFences(gl);
    this.effects = new ScreenEffects(gpu);
    this.store = new TerrainStore(gpu);
    const vertexArray = createQuadVertexArray(gpu);
    this.draws = new TerrainDraws(gpu, vertexArray, this.store);
    this.cover = new NearCover(gpu, this.store);
    this.far = new FarTerrain(gpu, vertexArray, this.store.layers, {
      cover: this.cover,
      frustum: this.frustum,
      leeway: this.draws.leeway,
    });
    this.uploads = new UploadQueue(this.store, this.far.store);
    this.parts = { gpu, store: this.store, frustum: this.frustum, vertexArray };
    this.buffers = Object.fromEntries(SCENE_MESHES.map((name) => [name, new MeshBuffer(gpu)])) as typeof this.buffers;
    const { sectionSlots, biomeTints, templates, layers } = this.store;
    const { blockColors, blockSurfaces } = (this.textures = new BlockTextures(gpu, layers));
    this.builtInPipeline = new BuiltInPipeline(this.parts, this.textures);
    const textures = {
      blockColors,
      blockSurfaces,
      quadTemplates: templates.texture,
      sectionSlots,
      biomeTints: biomeTints.texture,
      nearCover: this.cover.texture,
      farTiles: this.far.store.tileTable,
      farHeights: this.far.heights.texture,
    };
    this.runner = new PassRunner(gpu, this.timers, textures, {
      ...this.draws.geometries,
      ...this.far.geometries,
      ...this.buffers,
    });
    // The frame's uniforms are the only block, so every program finds them at binding 0.
    gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer());
  }

  /** The GPU is too far behind to be given another frame. */
  get isBusy(): boolean {
    return this.fences.isBusy;
  }

  get isBehind(): boolean {
    return this.fences.isBehind;
  }

  get pipeline(): RenderPipeline | null {
    return this.chosenPipeline;
  }

  /** Null for the built-in pipeline. Set it again whenever its pipeline has changed. */
  set pipeline(pipeline: RenderPipeline | null) {
    this.chosenPipeline = pipeline;
    this.setup = null;
  }

  /** Forgets all terrain, and gets ready for this world's. */
  showWorld(shape: WorldShape): void {
    this.uploads.clear();
    this.store.clear(shape.range);
    this.far.store.clear();
    this.shape = shape;
    this.setup = null;
  }

  hasColumn(x: number, z: number): boolean {
    return this.store.column(x, z) !== null;
  }

  /** Starts to fetch the code for this scene and these settings, and says whether it is here. Nothing can be drawn before. */
  isLoaded(scene: Scene, settings: Settings): boolean {
    const hasFar = settings.farDistance === 0 || chooserCode.isHere();
    return this.builtInPipeline.load(settings, this.extrasFor(scene)) && hasFar;
  }

  /** Starts to load and to compile in the background, and says whether `prepare` would no longer wait. A browser that cannot tell says yes. */
  isCompiled(scene: Scene, settings: Settings, extras = this.extras): boolean {
    const pipeline = this.pipelineFor(scene);
    // A scaled picture takes every program that an unscaled one does.
    const fit = this.fitFor(scene, true, extras);
    if (!this.builtInPipeline.load(settings, extras)) return false;
    // A shader pack is linked before it is shown.
    if (!this.gpu.parallelCompile || pipeline === this.chosenPipeline) return true;
    const asked = this.compiling.get(settings) ?? [];
    let programs: Program[] | undefined;
    for (let index = 0; index < asked.length; index++)
      if (isSameFit(asked[index], fit)) programs = asked[index].programs;
    if (!programs) {
      programs = this.runner.compile(pipeline.graph(settings, fit), settings);
      this.compiling.set(settings, [...asked, { ...fit, programs }]);
    }
    while (programs.at(-1)?.isReady) programs.pop();
    return programs.length === 0;
  }

  /** Whether frames still leave out the scene's entities, signs or weather. They do while the shaders for those are not ready. */
  awaitsExtras(scene: Scene, settings: Settings): boolean {
    const wanted = this.extrasFor(scene);
    if (wanted === this.extras) return false;
    // A still picture must have them, so it waits for the compiler.
    if (scene.isStill ? this.isLoaded(scene, settings) : this.isCompiled(scene, settings, wanted)) this.extras = wanted;
    return wanted !== this.extras;
  }

  /** Compiles and allocates for these settings and the canvas's size, unless that is already done. */
  prepare(scene: Scene, settings: Settings): Readonly<Setup> {
    const screenWidth = screenWidthOf(this.gpu);
    const screenHeight = screenHeightOf(this.gpu);
    const fullScale = Math.min(settings.renderScale, this.gpu.maxTextureSize / Math.max(screenWidth, screenHeight));
    const fullWidth = scaled(screenWidth, fullScale);
    const fullHeight = scaled(screenHeight, fullScale);
    const { effects } = scene;
    const pipeline = this.pipelineFor(scene);
    const fit = this.fitFor(scene, fullScale * this.scale !== 1, this.extras);
    const last = this.setup?.settings === settings && this.setup.pipeline === pipeline ? this.setup : null;
    const fits = last?.effects === effects && isSameFit(last, fit);
    const graph = fits ? last.graph : this.effects.addTo(pipeline.graph(settings, fit), scene);

    const share = this.scale * (scene.isStill ? 1 : (graph.drawnShare?.(fullWidth * fullHeight) ?? 1));
    const width = scaled(fullWidth, share);
    const height = scaled(fullHeight, share);
    const old = last?.size;
    const isSameSize =
      old?.width === width &&
      old.height === height &&
      old.screenWidth === screenWidth &&
      old.screenHeight === screenHeight;
    if (fits && isSameSize) return last;

    const size = { width, height, fullWidth, fullHeight, screenWidth, screenHeight };
    if (last && !isSameSize) {
      this.runner.resize((last.size = size));
      last.frame.resize(size);
    }
    if (fits) return last;

    // The runner keeps every target that still fits, so a change of scale alone loses no history.
    this.runner.configure(graph, settings, size);
    if (!last) this.facts.targetsAreNew = this.facts.historyIsReset = true;
    const frame = last?.frame ?? new FrameState(settings, graph.needs.jitter, size, this.shape);
    return (this.setup = { ...fit, effects, settings, pipeline, size, graph, frame });
  }

  /** The last frame was drawn at less than its full size. */
  get isReduced(): boolean {
    return this.setup !== null && this.setup.size.width < this.setup.size.fullWidth;
  }

  /** A frame owes some of its picture to those before it. */
  get keepsHistory(): boolean {
    return this.setup !== null && this.setup.graph.stillFrames > 1;
  }

  /** False from `resetHistory` until the next frame. */
  get hasHistory(): boolean {
    return !this.facts.historyIsReset;
  }

  /** Snaps exposure and fog, and forgets the frames that TAA has gathered. */
  resetHistory(): void {
    this.setup?.frame.resetHistory();
    this.facts.historyIsReset = true;
  }

  skipEasing(): void {
    this.isAwaited = true;
    this.setup?.frame.skipEasing();
  }

  /** With `repeatsLastFrame`, the scene must be unchanged: the frame only adds a TAA sample. */
  draw(scene: Scene, settings: Settings, repeatsLastFrame = false): void {
    const { gl } = this.gpu;
    const { draws, cover, far, frustum, facts, store } = this;
    for (const name of SCENE_MESHES) scene.meshes[name].numberTextures(store.layers);
    store.decorations?.build(
      scene.camera.position,
      clamp(scene.elapsedSeconds * 1000 * DECORATING_SHARE, ...DECORATING_MS),
    );
    this.isIncomplete = this.awaitsExtras(scene, settings);
    this.parts.entities?.storeModels(scene);
    if (!repeatsLastFrame) this.pipelineFor(scene).gather?.(scene, settings, scene.isStill || this.isAwaited);
    this.isAwaited = false;
    const { frame, pipeline, graph } = this.prepare(scene, settings);
    const { needs } = graph;
    const aspect = scene.window?.aspect ?? screenWidthOf(this.gpu) / screenHeightOf(this.gpu);
    store.compact();
    far.store.compact();
    store.reportChanges(frame.shadows);
    frame.begin(scene, aspect, store);

    frustum.update(frame.camera.viewProjection);
    const step = needs.dissolves ? frame.dissolveStep(scene) : 1;
    const occludes = settings.occlusionCulling && !scene.eyeIsInBlock;
    const isExact = scene.isStill || frame.dissolveStep(scene) >= 1;
    draws.dropsDetail = graph.dropsDistantDetail === true;
    draws.leafHolesEnd = graph.fillsDistantLeaves ? frame.uniforms.fields.leafHolesEnd[0] : NO_END;
    const chooses = draws.needsChoosing(scene, frustum, settings.viewDistance + 1, occludes, isExact);
    // With no far terrain to dissolve into, a column is simply there or not.
    cover.update(scene.focus ?? scene.camera.position, settings.viewDistance, far.nearestGap > 0 ? step : 1, chooses);
    draws.visible.reach = graph.endsInFog ? frame.uniforms.fields.nearEnd[0] : Infinity;
    if (chooses)
      do draws.chooseForCamera(scene, frustum, settings.viewDistance + 1, occludes);
      while (occludes && draws.visible.seesWithheld && this.uploads.uploadCaves());
    draws.refresh(scene);
    if (needs.shadowCasters) draws.casters.choose(scene, frustum, settings.viewDistance, frame.shadows, chooses);
    if (settings.farDistance > 0 && far.store.quadCount > 0) far.open();
    const { chooser } = far;
    if (chooser) {
      chooser.liesUnderNear = !needs.dissolves;
      // A shader pack may draw shadows from the same tiles.
      chooser.occludes = occludes && needs.dissolves;
      if (chooses && settings.farDistance > 0)
        chooser.nearSkyline.update(
          scene.focus ? null : draws.visible.sightlines,
          scene.camera.position,
          draws.leeway.eyeBlocks,
        );
      // A tile may show the distance, and nothing near by that has sky light.
      const seesFar = draws.visible.seesSky || scene.eyeSkyLight > 0 || scene.window !== null;
      chooser.update(scene.camera.position, frame.farReach, step, seesFar, chooses);
    }
    frame.finish(scene, draws.visible.nearestGap, far);

    store.uploadTables();
    const { historyIsReset } = facts;
    const { shape } = this;
    pipeline.update(
      Object.assign(this.context, { scene, frame, settings, shape, aspect, historyIsReset, repeatsLastFrame }),
    );
    this.parts.weather?.update(scene, frame, settings.quality);
    this.parts.particles?.update(scene);
    gl.bufferData(gl.UNIFORM_BUFFER, frame.uniforms.data, gl.STREAM_DRAW);
    for (const name of SCENE_MESHES) this.buffers[name].upload(scene.meshes[name]);
    facts.repeatsLastFrame = repeatsLastFrame;
    facts.shadows = frame.shadows;
    facts.eyeIsInFluid = scene.eyeFluid !== Fluid.none;
    facts.hasBackground = !scene.clearsBackground;
    facts.uniforms = frame.uniforms.fields;
    facts.nearPlane = frame.uniforms.fields.nearPlane[0];
    this.effects.scene = scene;
    this.drawCalls = this.runner.run(facts);
    facts.targetsAreNew = facts.historyIsReset = false;
    this.fences.endFrame();
  }

  /** Blocks until the GPU has drawn the last frame. */
  waitForGpu(): void {
    const { gl } = this.gpu;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }

  stats(frameMs: number): Stats {
    const { store, far } = this;
    return {
      renderer: this.gpu.rendererName,
      frameMs,
      drawCalls: this.drawCalls,
      quadsDrawn: this.draws.quadsInView + far.quadsInView,
      quadsResident: store.quadCount + far.store.quadCount,
      meshBytes: store.meshBytes + far.store.meshBytes,
      sectionsResident: store.sectionCount,
      farQuadsDrawn: far.quadsInView,
      farBytes: far.store.reservedBytes + far.heights.reservedBytes,
    };
  }

  private extrasFor(scene: Scene): number {
    const hasEntities = this.extras & Extra.entities || scene.expectsEntities || showsAnEntity(scene);
    const hasDecorations = this.store.undecorated.size > 0 || this.store.decorations?.isEmpty === false;
    const { rain, snow, wetness } = scene.weather;
    const weather = rain + snow + wetness > 0 ? Extra.weather : 0;
    const hasLens = scene.lens.radius > 0 && this.pipelineFor(scene).takesLens;
    const kept = this.extras & ~(Extra.weather | Extra.lens);
    return (
      kept |
      weather |
      (scene.particles ? Extra.particles : 0) |
      (hasLens && this.gpu.hasFloatTargets ? Extra.lens : 0) |
      (hasEntities ? Extra.entities : 0) |
      (hasDecorations ? Extra.decorations : 0)
    );
  }

  /** The same object each time. */
  private fitFor({ clearsBackground }: Scene, isScaled: boolean, extras: number): Fit {
    const { fit } = this;
    fit.isScaled = isScaled;
    fit.clearsBackground = clearsBackground;
    fit.tilesAcross = this.textures.tilesAcross;
    fit.extras = extras;
    return fit;
  }

  /** Shader packs assume perspective and a sky. */
  pipelineFor({ orthographicRadius, clearsBackground }: Scene): RenderPipeline {
    const chosen = orthographicRadius > 0 || clearsBackground ? null : this.chosenPipeline;
    return this.overridingPipeline ?? chosen ?? this.builtInPipeline;
  }
}
