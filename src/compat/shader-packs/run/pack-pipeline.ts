import type { Program } from '../../../render/gl/program';
import { DecorationStore } from '../../../render/decorations/decoration-store';
import { EntityDraws, type PackEntityRules } from '../../../render/entities/entity-draws';
import { JITTER_COUNT } from '../../../render/frame/jitter';
import type { RenderPipeline, FrameContext, RendererParts } from '../../../render/render-pipeline';
import { SHADER_CONSTANTS, SHADER_LIBRARY } from '../../../render/shading/shader-library';
import type { Geometry, Pass, FrameGraph } from '../../../render/graph/pass';
import { WeatherDraws } from '../../../render/weather/weather-draws';
import type { Dimension, PackPlan, ProgramPlan } from '../describe/plan';
import { FINAL_TARGET, type PackBuffers } from './buffers';
import { Casters } from './casters';
import { entityRules } from './entity-rules';
import { PassMaker } from './passes/pass-maker';
import { clearPasses, screenPasses, showPass, skippingRepeats } from './passes/screen-passes';
import { hasClouds, shadowPasses, skyPasses, worldPasses } from './passes/world-passes';
import { SkyGeometry } from './sky/sky-geometry';
import { FLOOR_TILE, showroomFloor } from './showroom-floor';
import { PackTextures } from './textures/pack-textures';
import { FrameValues } from './uniforms/frame-values';
import { WeatherSheets } from './weather/weather-sheets';

/** A pack with this many histories spreads its work, such as clouds, over more frames than TAA takes. */
const MANY_KEPT_BUFFERS = 9;

/** A shader pack, linked and ready to draw. */
export class PackPipeline implements RenderPipeline {
  readonly drawsFarTerrain: boolean;
  /** What may be shown in place of the picture. */
  readonly bufferNames: string[];
  shown = { name: FINAL_TARGET, isAlpha: false };

  private readonly stillFrames: number;
  private readonly values: FrameValues;
  private readonly textures: PackTextures;
  private readonly sky: SkyGeometry;
  private readonly weather: WeatherSheets;
  private readonly casters: Casters;
  private readonly entities: EntityDraws;
  private readonly entityRules: PackEntityRules;
  private readonly maker: PassMaker;
  private readonly passes: Pass[];

  constructor(
    private readonly parts: RendererParts,
    private readonly plan: PackPlan,
    private readonly buffers: PackBuffers,
    readonly programs: ReadonlyMap<ProgramPlan, Program>,
    dimension: Dimension,
  ) {
    const { gpu } = parts;
    this.drawsFarTerrain = plan.geometry.farTerrain !== null;
    this.entities = parts.entities ??= new EntityDraws(parts);
    // Only a buffer that is not cleared can carry anything from one frame to the next.
    const keptCount = [...buffers.colors.values()].filter(({ isCleared }) => !isCleared).length;
    this.stillFrames = keptCount === 0 ? 1 : JITTER_COUNT * (keptCount < MANY_KEPT_BUFFERS ? 1 : 4);
    this.values = new FrameValues(plan, dimension);
    this.textures = new PackTextures(gpu, parts.store.layers, plan, buffers, dimension);
    this.sky = new SkyGeometry(gpu);
    this.weather = new WeatherSheets(gpu);
    this.casters = new Casters(parts, plan.shadow);
    const maker = (this.maker = new PassMaker(gpu, plan, buffers, this.values, this.textures, programs));
    this.entityRules = entityRules(plan, this.textures.table.idOf, (uniforms) => maker.changeUniforms(uniforms));
    this.passes = [
      ...clearPasses(maker),
      ...shadowPasses(maker),
      ...skyPasses(maker, this.sky),
      ...worldPasses(maker, this.sky),
      ...screenPasses(maker),
    ].map(skippingRepeats);
    const written = new Set(this.passes.flatMap(({ writes, depth }) => [...writes, depth?.target]));
    this.bufferNames = Object.keys(buffers.targets).filter((name) => written.has(name) && name !== 'centreDepth');
  }

  graph(): FrameGraph {
    const { gl, state } = this.parts.gpu;
    const screenQuad: Geometry = {
      isEmpty: () => false,
      draw() {
        state.bindVertexArray(null);
        gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
        return 1;
      },
    };
    const { name, isAlpha } = this.shown;
    return {
      // A pack jitters, fades its far terrain and chooses its casters itself.
      needs: { jitter: false, dissolves: false, shadowCasters: false },
      stillFrames: this.stillFrames,
      passes: [...this.passes, showPass(this.maker, this.bufferNames.includes(name) ? name : 'colortex0', isAlpha)],
      targets: this.buffers.targets,
      library: SHADER_LIBRARY,
      defines: SHADER_CONSTANTS,
      textures: {
        ...this.textures.byName,
        ...this.entities.textures,
        ...this.parts.store.openDecorations(DecorationStore).textures,
      },
      geometries: {
        ...this.sky.geometries,
        ...this.weather.geometries,
        ...this.casters.geometries,
        ...this.entities.geometries,
        screenQuad,
        showroomFloor: showroomFloor(this.parts, () => this.values.all.sh_floorReach !== 0),
      },
    };
  }

  update(context: FrameContext): void {
    const { values, textures, plan } = this;
    const { scene, settings } = context;
    values.all.sh_occlusionLevel = settings.ambientOcclusion ? plan.constants.ambientOcclusionLevel : 0;
    values.update(context);
    if (context.shape.subject) values.all.sh_floorTile = this.parts.store.layers.layerOf(FLOOR_TILE);
    const { sunAngle, moonPhase } = values.clock;
    this.entities.update(scene, settings.viewDistance, this.entityRules);
    textures.atlas.update(scene.animationSeconds, values.surroundings.grass);
    textures.table.update();
    textures.lightmap.update(values.atmosphere.daylight);
    this.sky.update(
      values.camera,
      scene.animationSeconds,
      moonPhase,
      Math.cos(sunAngle * Math.PI * 2) > 0,
      hasClouds(this.maker, settings),
    );
    const { cover } = (this.parts.weather ??= new WeatherDraws(this.parts));
    cover.update(scene, context.frame);
    this.weather.update(scene, cover);
    if (plan.shadow.isEnabled) this.casters.choose(context, values.camera.lightTravel);
  }

  /** Its programs stay on their shelf. */
  dispose(): void {
    this.textures.dispose();
    this.sky.dispose();
    this.weather.dispose();
  }
}
