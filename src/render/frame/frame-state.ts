import { vec3 } from 'gl-matrix';
import { isWithinViewDistance, toSection } from '../../core/coordinates';
import { MAX_LIGHT } from '../../core/light-value';
import { lerp, RADIANS_PER_DEGREE, smoothstep, wrap } from '../../core/math';
import { createUniformValues } from '../gl/uniform-block';
import type { WorldShape } from '../../protocol/host-messages';
import type { ViewSettings } from '../settings';
import { coarsestLevel, type FarReach } from '../../engine/world/far-tiles';
import type { FarTerrain } from '../far/far-terrain';
import { CLIPMAP_TEXELS } from '../far/height-clipmap';
import { valleyFloor } from '../far/valley-floor';
import { farReach } from '../quality';
import type { FrameSize } from '../graph/pass';
import type { Scene } from '../scene';
import { addLightning, EVEN_HAZE, HAZE_HEIGHT, LOW_HAZE, overcastOf, setAtmosphere } from './atmosphere';
import { leafHolesEnd, NO_END } from '../terrain/detail-distances';
import { type Ground, rockLevels } from '../terrain/rock-levels';
import { CameraMatrices } from './camera-matrices';
import { Daylight } from './daylight';
import { estimateExposure } from './estimated-exposure';
import { CLOCK_PERIOD_SECONDS, FRAME_UNIFORMS, WORLD_PERIOD_BLOCKS } from './frame-uniforms';
import { JITTER_COUNT, jitterOf } from './jitter';
import { shadowLayout, ShadowProjection } from './shadow-projection';
import { lightShowroom } from './showroom-light';
import { SKIES, type Sky } from './skies';

/** Of a full-size pixel. TAA filters too, as it gathers its samples. */
const UPSCALED_FOOTPRINT = 0.7;

/** Chromium's software renderer tears a quad with a corner exactly level with the eye, as whole coordinates give. */
const OFF_GRID_BLOCKS = [0.0003, 0.0005, 0.0009];

/** The greatest radius that a lens blurs a point to, as a share of the picture's height. */
export const WIDEST_BLUR = 0.04;

const NIGHT_SKY_RANGE = 0.3;
const DAY_SKY_RANGE = 4;

const CLOUD_BLOCKS_PER_SECOND = [3, 1];
/** The time for an eased value to cover about two thirds of the way. */
const EYE_LIGHT_EASE_SECONDS = 0.8;
const FOG_CLOSE_SECONDS = 0.15;
const FOG_OPEN_SECONDS = 0.6;
const MIST_SHIFT_SECONDS = 6;
/** In columns: how far round the eye rock must stand over it, for it to be deep in the ground. */
const ROOF_RADIUS = 2;
const TELEPORT_BLOCKS = 64;
/** How long one level of detail takes to become the next. */
const DISSOLVE_SECONDS = 0.5;
/** However little has loaded, the player's own surroundings stay clear. */
const NEAREST_FOG_END = 32;

/** The least distance from an eye to a column that is not drawn, wherever the eye is in its own column. */
export function drawnRadius(viewDistance: number): number {
  let nearest = Infinity;
  for (let x = 0; x <= viewDistance + 1; x++) {
    let z = 0;
    while (isWithinViewDistance(x, z, viewDistance)) z++;
    nearest = Math.min(nearest, Math.hypot(Math.max(x - 1, 0), Math.max(z - 1, 0)));
  }
  return nearest * 16;
}

/** Turns a scene into the frame's uniforms, under one set of settings and one size. */
export class FrameState {
  readonly uniforms = createUniformValues(FRAME_UNIFORMS);
  readonly camera = new CameraMatrices();
  readonly shadows: ShadowProjection;
  readonly farReach: FarReach;
  private readonly daylight = new Daylight();
  private readonly sky: Sky;
  private readonly drawnRadius: number;
  private readonly lampLevel = new Float32Array(1);
  private readonly roofed = new Float32Array(1);
  private historyLength = 0;
  private skipsEasing = false;

  constructor(
    private readonly settings: ViewSettings,
    private readonly jitters: boolean,
    size: FrameSize,
    { seaLevel, sky }: Pick<WorldShape, 'seaLevel' | 'sky'>,
  ) {
    this.sky = SKIES[sky];
    this.shadows = new ShadowProjection(shadowLayout(settings));
    this.farReach = farReach(settings);
    this.drawnRadius = drawnRadius(settings.viewDistance);
    const { fields } = this.uniforms;
    this.resize(size);
    fields.seaLevel[0] = fields.hazeFloor[0] = seaLevel;
    fields.nearEnd[0] = this.drawnRadius;
    fields.leastLight.set(this.sky.leastLight);
    fields.hazeFactor[0] = this.sky.hazeFactor;
    fields.evenHaze[0] = EVEN_HAZE;
    fields.lowHaze[0] = LOW_HAZE;
    fields.hazeFalloff[0] = 1 / HAZE_HEIGHT;
    fields.sunlessSky.set(this.sky.sunless?.color ?? []);
    fields.subjectRadius[0] = settings.subjectRadius ?? 0;
    fields.celLevels[0] = settings.celLevels;
    fields.shadowDepthBlocks[0] = this.shadows.layout.depthBlocks;
    this.shadows.layers.forEach(({ texel }, layer) => (fields.shadowTexelBlocks[layer * 4] = texel));
  }

  resize({ width, height, fullWidth, fullHeight }: FrameSize): void {
    const { fields } = this.uniforms;
    const isUpscaled = this.jitters && width < fullWidth;
    fields.renderSize.set([width, height]);
    fields.fullSize.set([fullWidth, fullHeight]);
    fields.isUpscaled[0] = Number(isUpscaled);
    fields.textureFootprint[0] = (UPSCALED_FOOTPRINT * width) / fullWidth;
  }

  /** Makes the next frame owe nothing to those before it. */
  resetHistory(): void {
    this.historyLength = 0;
    this.shadows.reset();
  }

  /** Puts the fog, the dissolves, the shadows and the exposure where they belong in the next frame. */
  skipEasing(): void {
    this.skipsEasing = true;
    this.shadows.forgetKept();
  }

  begin(scene: Scene, aspect: number, store: Ground): void {
    const { fields } = this.uniforms;
    const { position } = scene.camera;
    if (this.jitters) {
      for (let axis = 0; axis < 2; axis++)
        fields.jitter[axis] = jitterOf(this.historyLength, axis, fields.isUpscaled[0] > 0);
      fields.noisePhase[0] = this.historyLength % JITTER_COUNT;
    }
    this.camera.update(scene, this.settings.fov * scene.fovFactor, aspect, fields);
    // A still picture has time for all its detail, and a view from outside shows everything at one size.
    const isWhole = scene.isStill || scene.focus !== null || scene.orthographicRadius > 0;
    fields.leafHolesEnd[0] = isWhole ? NO_END : leafHolesEnd(fields.projectionScale[0], fields.fullSize[1]);
    for (let axis = 0; axis < 3; axis++) {
      const section = toSection(position[axis]);
      fields.cameraSection[axis] = section;
      fields.cameraInSection[axis] = position[axis] - section * 16 + OFF_GRID_BLOCKS[axis];
      fields.wrappedOrigin[axis] = axis === 1 ? section * 16 : wrap(section * 16, WORLD_PERIOD_BLOCKS);
      fields.eyeInWorld[axis] = fields.wrappedOrigin[axis] + fields.cameraInSection[axis];
      fields.focusPosition[axis] = scene.focus ? scene.focus[axis] - position[axis] : 0;
      fields.heldLight[axis] = ((scene.heldLight >> (axis * 4)) & MAX_LIGHT) / MAX_LIGHT;
    }
    for (let axis = 0; axis < 2; axis++) {
      const section = toSection(position[axis * 2]);
      fields.coverCentre[axis] = toSection((scene.focus ?? position)[axis * 2]) - section;
      fields.clipmapOrigin[axis] = wrap(section * 16, CLIPMAP_TEXELS << coarsestLevel(this.farReach));
    }
    fields.focusRange[0] = vec3.length(fields.focusPosition);
    fields.lensFocus[0] = scene.lens.focus;
    fields.lensRadius[0] = scene.lens.radius;
    fields.widestCircle[0] = WIDEST_BLUR * 2 * Math.tan((this.settings.fov * scene.fovFactor * RADIANS_PER_DEGREE) / 2);
    fields.heldLightPosition.set(scene.heldLightPosition);
    fields.eyeFluid[0] = scene.eyeFluid;
    fields.wobbleStrength[0] = Number(!scene.reducesMotion);
    this.ease(fields.eyeSkyLight, scene.eyeSkyLight, EYE_LIGHT_EASE_SECONDS, scene);
    this.findGround(scene, store);
    this.setClocks(scene);
    this.setWeather(scene);
    this.setLight(scene);
    if (this.settings.ground) lightShowroom(fields, this.settings.ground);
    // A held light is brightest at the eye, and what it lights lies some blocks away.
    const held = Math.max(fields.heldLight[0], fields.heldLight[1], fields.heldLight[2]) - 4 / MAX_LIGHT;
    this.ease(this.lampLevel, Math.max(scene.eyeLampLight, held), EYE_LIGHT_EASE_SECONDS, scene);
    if (!this.sky.sunless) setAtmosphere(fields, scene, this.lampLevel[0], this.settings.subjectRadius !== undefined);
    fields.estimatedExposure[0] = scene.exposure?.[0] ?? estimateExposure(fields, this.lampLevel[0]);
    for (let index = 0; index < 2; index++) fields.fixedExposure[index] = scene.exposure?.[index] ?? 0;
    fields.keepsExposure[0] = Number(scene.keepsExposure);
    addLightning(fields);
  }

  /** The share of a dissolve that this frame makes. */
  dissolveStep({ elapsedSeconds }: Scene): number {
    return this.historyLength === 0 || this.skipsEasing ? 1 : elapsedSeconds / DISSOLVE_SECONDS;
  }

  /** `nearestGap` is the distance to the nearest column in view that has not arrived. Fog hides what far terrain cannot fill. */
  finish(scene: Scene, nearestGap: number, far: FarTerrain): void {
    const { fogEnd, highestLand, waterLayer, historyLength } = this.uniforms.fields;
    const wanted = Math.max(Math.min(this.drawnRadius, Math.max(nearestGap, NEAREST_FOG_END)), far.nearestGap);
    highestLand[0] = far.chooser?.top ?? 0;
    waterLayer[0] = far.store.waterLayer;
    this.placeHaze(scene, far);
    // Fog that eased in after a teleport would show the edges of whatever arrives first.
    if (this.skipsEasing || (wanted < fogEnd[0] && vec3.length(this.camera.travel) > TELEPORT_BLOCKS))
      fogEnd[0] = wanted;
    this.uniforms.fields.skipsEasing[0] = Number(this.skipsEasing);
    this.skipsEasing = false;
    this.ease(fogEnd, wanted, wanted < fogEnd[0] ? FOG_CLOSE_SECONDS : FOG_OPEN_SECONDS, scene);
    historyLength[0] = this.historyLength++;
  }

  private findGround(scene: Scene, store: Ground): void {
    const { rimLevels, buried, seaLevel, eyeSkyLight } = this.uniforms.fields;
    const { viewDistance } = this.settings;
    const eye = scene.camera.position;
    // The outermost columns are often still on their way.
    const rim = rockLevels(store, eye, Math.max(viewDistance - 1, 1), seaLevel[0]);
    for (let side = 0; side < 4; side++) {
      const level = Math.min(rim[(side * 2 + 7) & 7], rim[side * 2], rim[side * 2 + 1]);
      this.ease(rimLevels, level, FOG_OPEN_SECONDS, scene, side);
    }
    // A skylight or two may be among the lowest. At a cave's mouth, more are.
    const around = rockLevels(store, eye, Math.min(viewDistance, ROOF_RADIUS), seaLevel[0]).sort()[2];
    this.ease(this.roofed, smoothstep(0, 12, around - eye[1]), EYE_LIGHT_EASE_SECONDS, scene);
    const belowSea = smoothstep(0, 12, seaLevel[0] - eye[1]);
    buried[0] = Math.max(belowSea, this.roofed[0] * smoothstep(0, 0.2, 1 - eyeSkyLight[0]));
  }

  private placeHaze(scene: Scene, far: FarTerrain): void {
    const { hazeFloor, seaLevel, mistiness } = this.uniforms.fields;
    // The coarsest tiles are the first to arrive, and the only ones that are sure to be there.
    const floor = mistiness[0] > 0 ? valleyFloor(far.store, coarsestLevel(this.farReach), scene.camera.position) : 0;
    const rise = Math.max(floor - seaLevel[0], 0) * smoothstep(0, 0.3, mistiness[0]);
    this.ease(hazeFloor, seaLevel[0] + rise, MIST_SHIFT_SECONDS, scene);
  }

  private setClocks({ animationSeconds, elapsedSeconds }: Scene): void {
    const { fields } = this.uniforms;
    fields.seconds[0] = wrap(animationSeconds, CLOCK_PERIOD_SECONDS);
    fields.elapsedSeconds[0] = elapsedSeconds;
    for (let axis = 0; axis < 2; axis++)
      fields.cloudDrift[axis] = wrap(animationSeconds * CLOUD_BLOCKS_PER_SECOND[axis], WORLD_PERIOD_BLOCKS);
  }

  private setWeather({ weather }: Scene): void {
    const { fields } = this.uniforms;
    // No shadows were drawn under a full overcast.
    if (fields.overcast[0] === 1 && Math.fround(overcastOf(weather.cloudiness)) < 1) this.shadows.forgetKept();
    fields.cloudiness[0] = weather.cloudiness;
    fields.rainfall[0] = weather.rain;
    fields.snowfall[0] = weather.snow;
    fields.storminess[0] = weather.storm;
    fields.wetness[0] = weather.wetness;
    fields.lightningFlash[0] = weather.flash;
    fields.coldness[0] = weather.coldness;
    fields.humidity[0] = weather.humidity;
  }

  private setLight({ hours, sun, camera, focus, isStill }: Scene): void {
    const { fields } = this.uniforms;
    const { sunless } = this.sky;
    const daylight = this.daylight.update(sunless?.hours ?? hours, sunless ? null : sun);
    fields.starlight[0] = sunless?.starlight ?? 1 - smoothstep(0, 0.24, daylight.amount);
    fields.daylight[0] = daylight.amount;
    fields.rodShare[0] = 0.68 * (1 - daylight.amount) ** 2;
    fields.skyRange[0] = lerp(NIGHT_SKY_RANGE, DAY_SKY_RANGE, smoothstep(0, 0.33, daylight.amount));
    fields.sunDirection.set(daylight.sunDirection);
    fields.orbitAxis.set(daylight.orbitAxis);
    fields.lightDirection.set(daylight.lightDirection);
    fields.lightColor.set((sunless ?? daylight).lightColor);
    fields.skyLightColor.set((sunless ?? daylight).skyLightColor);
    fields.shadowDepth[0] = daylight.shadowDepth;

    const { shadows } = this;
    if (shadows.layers.length === 0) return;
    shadows.update(focus ?? camera.position, daylight.lightDirection, !isStill);
    fields.shadowRight.set(shadows.layers[0].right);
    fields.shadowUp.set(shadows.layers[0].up);
    fields.shadowRows.set(shadows.rows);
    for (let axis = 0; axis < 2; axis++) {
      const moved = vec3.dot(this.camera.travel, axis === 0 ? fields.shadowRight : fields.shadowUp);
      const total = this.historyLength === 0 ? 0 : fields.travelAcrossLight[axis] + moved;
      fields.travelAcrossLight[axis] = wrap(total, WORLD_PERIOD_BLOCKS);
    }
  }

  private ease(field: Float32Array, target: number, seconds: number, scene: Scene, at = 0): void {
    field[at] =
      this.historyLength === 0 || this.skipsEasing
        ? target
        : lerp(target, field[at], Math.exp(-scene.elapsedSeconds / seconds));
  }
}
