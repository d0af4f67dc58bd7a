import { wrap } from '../../../../core/math';
import { CLOCK_PERIOD_SECONDS } from '../../../../render/frame/frame-uniforms';
import type { FrameContext } from '../../../../render/render-pipeline';
import { compileCustomUniforms, type CustomUniforms } from '../../describe/custom-uniforms';
import type { Dimension, PackPlan } from '../../describe/plan';
import { MOON_PHASES } from '../sky/sky-art';
import { CLOUD_HEIGHT } from '../sky/sky-geometry';
import { AMBIENT_LIGHT, SCREEN_BRIGHTNESS } from '../textures/lightmap';
import type { UniformValue } from '../uniform-setter';
import { Atmosphere } from './atmosphere';
import { sunAngleAt, sunAngleNear, worldTimeAt } from './minecraft-time';
import { PackCamera } from './pack-camera';
import { Surroundings } from './surroundings';
import { WeatherUniforms } from './weather-uniforms';

const FRAME_COUNTER_PERIOD = 720_720;
/** What a still's frames claim to take, so that a pack's exposure settles in a few of them and does not overshoot. */
const STILL_FRAME_SECONDS = 0.5;
/** Where the sun stands in a dimension that has no days. */
const FIXED_HOURS: Partial<Record<Dimension, number>> = { nether: 0, end: 12 };
const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

/** Those that never change. Whatever Sunhewn lacks, such as blindness, is left out, and so is zero. */
function constantsOf(dimension: Dimension): Record<string, UniformValue> {
  return {
    screenBrightness: SCREEN_BRIGHTNESS,
    textureMatrix: IDENTITY,
    colorModulator: [1, 1, 1, 1],
    cloudHeight: Math.floor(CLOUD_HEIGHT),
    seaLevel: 63,
    ambientLight: AMBIENT_LIGHT[dimension],
    hasSkylight: dimension === 'overworld',
    hasCeiling: dimension === 'nether',
    heightLimit: dimension === 'overworld' ? 384 : 256,
    logicalHeightLimit: { overworld: 384, nether: 128, end: 256 }[dimension],
    currentSelectedBlockPos: [-256, -256, -256],
    isRightHanded: true,
    is_alive: true,
    is_on_ground: true,
    // As in creative mode.
    ...Object.fromEntries(
      ['Air', 'Armor', 'Health', 'Hunger'].flatMap((kind) => [
        [`currentPlayer${kind}`, -1],
        [`maxPlayer${kind}`, -1],
      ]),
    ),
    sh_skyLight: Number(dimension === 'overworld'),
  };
}

/** Every uniform that is the same for all of a frame's draws. */
export class FrameValues {
  readonly all: Record<string, UniformValue | undefined>;
  readonly camera: PackCamera;
  readonly atmosphere: Atmosphere;
  readonly surroundings: Surroundings;
  private readonly weather: WeatherUniforms;
  readonly clock = {
    sunAngle: 0,
    worldTime: 0,
    worldDay: 0,
    moonPhase: 0,
    frameCounter: 0,
    frameTime: 0,
    frameTimeCounter: 0,
  };
  private readonly custom: CustomUniforms;

  constructor(
    private readonly plan: PackPlan,
    readonly dimension: Dimension,
  ) {
    this.camera = new PackCamera(plan);
    this.surroundings = new Surroundings(plan, dimension);
    this.weather = new WeatherUniforms(plan.constants);
    this.atmosphere = new Atmosphere(dimension, this.surroundings.netherFog);
    // With no prototype, a pack may call a uniform `constructor`.
    this.all = Object.assign(Object.create(null) as object, constantsOf(dimension), {
      sh_shadesFaces: plan.properties.oldLighting,
      sh_separatesOcclusion: plan.properties.separateAo,
    });
    this.custom = compileCustomUniforms(plan.customUniforms, (name) => this.all[name]);
    for (const [name, value] of this.custom.values) this.all[name] = value;
  }

  update(context: FrameContext): void {
    const { scene, frame, historyIsReset } = context;
    const { all, camera, clock } = this;
    this.tick(context);
    const seconds = historyIsReset ? Infinity : clock.frameTime;
    camera.update(context, clock.sunAngle);
    const { far, playerLookVector } = camera.uniforms;
    this.surroundings.update(scene, seconds);
    this.weather.update(scene, seconds);
    this.atmosphere.update(clock.sunAngle, far, playerLookVector[0], scene, this.weather.uniforms);
    Object.assign(
      all,
      clock,
      camera.uniforms,
      this.atmosphere.uniforms,
      this.surroundings.uniforms,
      this.weather.uniforms,
    );
    all.viewWidth = frame.uniforms.fields.renderSize[0];
    all.viewHeight = frame.uniforms.fields.renderSize[1];
    all.aspectRatio = context.aspect;
    all.hideGUI = scene.meshes.hand.vertexCount === 0;
    all.sh_floorReach = context.shape.subject?.ground === 'studio' ? far * 2 : 0;
    this.custom.update(seconds);
  }

  private tick({ scene, historyIsReset }: FrameContext): void {
    const { clock } = this;
    // Only a world's first frame has no frame time before it.
    if (clock.frameTime === 0) clock.worldDay = scene.day;
    const lastTime = clock.worldTime;
    const fixedHours = FIXED_HOURS[this.dimension];
    clock.sunAngle =
      scene.sun && fixedHours === undefined
        ? sunAngleNear(scene.sun, this.plan.constants.sunPathRotation)
        : sunAngleAt(fixedHours ?? scene.hours);
    clock.worldTime = worldTimeAt(clock.sunAngle);
    // Packs move clouds by the time and the day together, so those would jump if the day stood still.
    if (!historyIsReset && lastTime > 23_000 && clock.worldTime < 1000) clock.worldDay++;
    clock.moonPhase = clock.worldDay % MOON_PHASES;
    clock.frameCounter = historyIsReset ? 0 : (clock.frameCounter + 1) % FRAME_COUNTER_PERIOD;
    clock.frameTime = scene.isStill ? STILL_FRAME_SECONDS : Math.max(scene.elapsedSeconds, 1e-3);
    clock.frameTimeCounter = wrap(scene.animationSeconds, CLOCK_PERIOD_SECONDS);
  }
}
