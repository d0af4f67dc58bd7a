import { Fluid } from '../blocks/definition';
import type { Gpu } from '../gl/context';
import { FrameFences } from '../gl/frame-fences';
import { GpuTimers } from '../gl/gpu-timers';
import { QUAD_BYTES } from '../meshing/quad-record';
import type { WorldShape } from '../protocol/host-messages';
import type { Settings } from '../protocol/settings';
import type { Stats } from '../protocol/stats';
import { EntityBuffer } from './entity-buffer';
import { FarTerrain } from './far/far-terrain';
import { NearCover } from './far/near-cover';
import { FrameState } from './frame/frame-state';
import { builtInLook } from './passes/built-in-look';
import type { FrameFacts } from './runner/pass';
import { PassRunner } from './runner/pass-runner';
import { type Scene, SCENE_MESHES } from './scene';
import { createQuadVertexArray } from './terrain/draw-list';
import { Frustum } from './terrain/frustum';
import { TerrainDraws } from './terrain/terrain-draws';
import { TerrainStore } from './terrain/terrain-store';
import { UploadQueue } from './terrain/upload-queue';
import { BlockTextures } from './textures/block-textures';

/** Owns every GPU object. After a lost context, make a new one and have the host send its meshes again. */
export class Renderer {
  readonly uploads: UploadQueue;
  readonly store: TerrainStore;
  readonly far: FarTerrain;
  readonly timers: GpuTimers;
  /** The share of `renderScale` that frames are drawn at. Changing it keeps all that earlier frames have gathered. */
  scale = 1;
  private readonly cover: NearCover;
  private readonly textures: BlockTextures;
  private readonly draws: TerrainDraws;
  private readonly buffers: Record<keyof Scene['meshes'], EntityBuffer>;
  private readonly runner: PassRunner;
  private readonly fences: FrameFences;
  private readonly frustum = new Frustum();
  private readonly facts: FrameFacts = {
    targetsAreNew: true,
    repeatsLastFrame: false,
    eyeIsInFluid: false,
    seesFarWater: false,
  };
  private setup: { settings: Settings; width: number; height: number; frame: FrameState } | null = null;
  private drawCalls = 0;
  private shape: Pick<WorldShape, 'seaLevel' | 'sky' | 'subject'> = { seaLevel: 0, sky: 'overworld', subject: null };

  constructor(private readonly gpu: Gpu) {
    const { gl } = gpu;
    this.timers = new GpuTimers(gpu);
    this.fences = new FrameFences(gl);
    this.store = new TerrainStore(gpu);
    const vertexArray = createQuadVertexArray(gpu);
    this.draws = new TerrainDraws(gpu, vertexArray, this.store);
    this.cover = new NearCover(gpu, this.store);
    this.far = new FarTerrain(gpu, vertexArray, this.cover, this.frustum);
    this.uploads = new UploadQueue(this.store, this.far.store);
    this.buffers = {
      entities: new EntityBuffer(gpu),
      hand: new EntityBuffer(gpu),
      translucentHeldBlock: new EntityBuffer(gpu),
      outline: new EntityBuffer(gpu),
    };
    const { sectionSlots, biomeTints, templates } = this.store;
    const { blockColors, blockSurfaces } = (this.textures = new BlockTextures(gpu));
    const textures = {
      blockColors,
      blockSurfaces,
      quadTemplates: templates.texture,
      sectionSlots,
      biomeTints,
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

  /** Forgets all terrain, and gets ready for this world's. */
  showWorld(shape: WorldShape): void {
    this.uploads.clear();
    this.store.clear(shape.range);
    this.far.store.clear();
    this.textures.forget();
    this.shape = shape;
    this.setup = null;
  }

  hasColumn(x: number, z: number): boolean {
    return this.store.column(x, z) !== null;
  }

  /** Compiles and allocates for these settings and the canvas's size, unless that is already done. */
  prepare(settings: Settings): FrameState {
    const { drawingBufferWidth, drawingBufferHeight } = this.gpu.gl;
    const scale = Math.min(
      settings.renderScale * this.scale,
      this.gpu.maxTextureSize / Math.max(drawingBufferWidth, drawingBufferHeight),
    );
    const width = Math.max(Math.round(drawingBufferWidth * scale), 1);
    const height = Math.max(Math.round(drawingBufferHeight * scale), 1);
    if (this.setup?.settings !== settings) {
      this.runner.configure(builtInLook(settings), settings, width, height);
      this.setup = { settings, width, height, frame: new FrameState(settings, width, height, this.shape) };
      this.facts.targetsAreNew = true;
    } else if (this.setup.width !== width || this.setup.height !== height) {
      this.runner.resize(width, height);
      this.setup.frame.resize(width, height);
      Object.assign(this.setup, { width, height });
    }
    return this.setup.frame;
  }

  /** Snaps exposure and fog, and forgets the frames that TAA has gathered. */
  resetHistory(): void {
    this.setup?.frame.resetHistory();
  }

  snapFog(): void {
    this.setup?.frame.snapFog();
  }

  /** With `repeatsLastFrame`, the scene must be unchanged: the frame only adds a TAA sample. */
  draw(scene: Scene, settings: Settings, repeatsLastFrame = false): void {
    const { gl } = this.gpu;
    const { draws, cover, far, frustum, facts } = this;
    const frame = this.prepare(settings);
    frame.begin(scene, gl.drawingBufferWidth / gl.drawingBufferHeight);

    frustum.update(frame.camera.viewProjection);
    const step = frame.dissolveStep(scene);
    // With no far terrain to dissolve into, a column is simply there or not.
    cover.update(scene.focus ?? scene.camera.position, settings.viewDistance, far.nearestGap > 0 ? step : 1);
    draws.chooseForCamera(scene, frustum, settings.viewDistance + 1, settings.occlusionCulling && !scene.eyeIsInBlock);
    if (settings.shadows !== 'off') draws.chooseCasters(scene, frustum, settings.viewDistance, frame.shadows);
    far.choose(scene.camera.position, frame.farReach, step, draws.visible.seesSky || scene.eyeSkyLight > 0);
    frame.finish(scene, draws.visible.nearestGap, far);

    this.store.templates.upload();
    this.textures.update(scene.animationSeconds);
    gl.bufferData(gl.UNIFORM_BUFFER, frame.uniforms.data, gl.STREAM_DRAW);
    for (const name of SCENE_MESHES) this.buffers[name].upload(scene.meshes[name]);
    facts.repeatsLastFrame = repeatsLastFrame;
    facts.eyeIsInFluid = scene.eyeFluid !== Fluid.none;
    facts.seesFarWater = !far.geometries.farWater.isEmpty(0);
    this.drawCalls = this.runner.run(facts);
    facts.targetsAreNew = false;
    this.fences.endFrame();
  }

  /** Blocks until the GPU has drawn the last frame. For measuring only. */
  waitForGpu(): void {
    const { gl } = this.gpu;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }

  stats(frameMs: number): Stats {
    const { store, far } = this;
    const quadsResident = store.quadCount + far.store.quadCount;
    return {
      renderer: this.gpu.rendererName,
      frameMs,
      drawCalls: this.drawCalls,
      quadsDrawn: this.draws.quadsInView + far.quadsInView,
      quadsResident,
      meshBytes: quadsResident * QUAD_BYTES,
      sectionsResident: store.sectionCount,
      farQuadsDrawn: far.quadsInView,
      farBytes: far.store.reservedBytes + far.heights.reservedBytes,
    };
  }
}
