import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../core/coordinates';
import { RADIANS_PER_DEGREE } from '../../core/math';
import type { ViewSettings } from '../settings';
import { QUALITIES } from '../quality';
import { ShadowPlacement } from './shadow-placement';

export const MAX_SHADOW_LAYERS = 4;
/** These first layers are drawn in every frame. The rest are kept. */
export const LIVE_LAYERS = 2;
/** Stands for the spare map, on which the last layer's next picture is drawn. */
export const SPARE_LAYER = MAX_SHADOW_LAYERS;

const SINGLE_MAP_TEXELS = 4096;
const SINGLE_MAP_BLOCKS = 320;
const NEAREST_CASCADE_RADIUS = 16;
const MIN_DISTORTED_RADIUS = 256;
/** A distorted map's texels are this many times finer at its centre than an even map's. */
export const DISTORTION_GAIN = 8;

/** More than a lookup strays from its point, by its offset and its kernel. */
const FILTER_TEXELS = 8;

/** By the number of layers: the kept one that each frame of a cycle works on. The last has a slice in each of its turns. */
const CYCLES: Record<number, number[] | undefined> = { 3: [2, 2, 2, 2], 4: [3, 3, 3, 2, 3, 3, 3, 2] };
/** Under a light that turns further than this in a frame, kept shadows would be seen to step. */
const MAX_TURN_A_FRAME = 0.1 * RADIANS_PER_DEGREE;
/** A kept layer is given up when the light is this far from its own, or the eye this share of the way to its rim. */
const MAX_LIGHT_ERROR = 0.6 * RADIANS_PER_DEGREE;
const MAX_EYE_ERROR = 0.2;
/** The light's speed is the mean over about this many frames. */
const TURN_SMOOTHING_FRAMES = 12;

export interface ShadowLayout {
  texels: number;
  /** Half the side of each layer's square, in blocks. */
  radii: number[];
  /** The span of depth along the light, in blocks, centred on the eye. Nearer casters are pressed flat onto it. */
  depthBlocks: number;
  /** The size of each layer's finest texel, in blocks. */
  texelBlocks: number[];
  /** Only vertices are warped, so its casters must be no larger than a block. */
  isDistorted: boolean;
  /** The layer that bounced light reads and coloured shadows lie over. */
  wholeLayer: number;
  /** That layer has all its casters, in view or not, even in a frame that does not keep it. */
  isAlwaysWhole: boolean;
}

export function shadowLayout(settings: ViewSettings): ShadowLayout {
  const { shadows, quality, viewDistance, subjectRadius = 0 } = settings;
  const { cascadeCount, cascadeTexels, shadowReach } = QUALITIES[quality];
  const reach = Math.min(Math.max(shadowReach, subjectRadius), (viewDistance + 1) * 16);
  const layout = (texels: number, radii: number[], depthBlocks: number, gain = 1): ShadowLayout => ({
    texels,
    radii,
    depthBlocks,
    texelBlocks: radii.map((radius) => (radius * 2) / texels / gain),
    isDistorted: gain > 1,
    wholeLayer: Math.min(radii.length - 1, LIVE_LAYERS),
    isAlwaysWhole: settings.bouncedLight || settings.coloredShadows,
  });
  if (shadows === 'off') return layout(1, [], 1);
  if (shadows === 'single') return layout(SINGLE_MAP_TEXELS, [SINGLE_MAP_BLOCKS / 2], SINGLE_MAP_BLOCKS);
  // Only vertices are warped, so a smaller map would bend more than a block's straight edges can follow.
  const warpedReach = Math.max(reach, MIN_DISTORTED_RADIUS);
  if (shadows === 'distorted')
    return layout(Math.min(cascadeTexels * 2, SINGLE_MAP_TEXELS), [warpedReach], warpedReach * 4, DISTORTION_GAIN);
  // Each cascade is the same factor wider than the last, so texels keep about the same size on screen.
  const growth = (reach / NEAREST_CASCADE_RADIUS) ** (1 / (cascadeCount - 1));
  const radii = Array.from({ length: cascadeCount }, (_, layer) => NEAREST_CASCADE_RADIUS * growth ** layer);
  return layout(cascadeTexels, radii, reach * 4);
}

/** What a frame draws on the shadow map. */
export interface ShadowWork {
  /** A bit for each layer that it draws on, `SPARE_LAYER` included. */
  drawnLayers: number;
  /** Which share of the casters it adds to the spare. After the last, the spare is copied to the last layer. */
  slice: number;
  sliceCount: number;
}

export function isLastSlice({ drawnLayers, slice, sliceCount }: ShadowWork): boolean {
  return drawnLayers >> SPARE_LAYER === 1 && slice === sliceCount - 1;
}

/**
 * Places the shadow layers, and decides which of them each frame draws.
 *
 * The outer layers have most of the casters and change least, so they are kept, and take turns to be drawn afresh. A
 * kept layer has all its casters, in view or not. While one has no picture that is still right, it is drawn as the
 * inner ones are: in every frame, with only the casters whose shadows may be in view.
 */
export class ShadowProjection implements ShadowWork {
  readonly layers: ShadowPlacement[];
  readonly spare: ShadowPlacement;
  /** For each layer and then the spare, see `ShadowPlacement.writeRows`. The first layer's axes are the light's. */
  readonly rows = new Float32Array((SPARE_LAYER + 1) * 12);
  drawnLayers = 0;
  /** A bit for each layer whose picture has all its casters, and is still right. */
  keptLayers = 0;
  /** A bit for each layer in which something is moving, so that the next frame cannot keep it. */
  changingLayers = 0;
  slice = 0;
  readonly sliceCount: number;

  private readonly cycle: number[];
  /** The next frame's place in the cycle. */
  private turn = 0;
  private isNew = true;
  private isOutdated = false;
  private readonly lastLight: Vec3 = [0, 0, 0];
  private readonly lightStep: Vec3 = [0, 0, 0];
  private readonly scratch: Vec3 = [0, 0, 0];

  constructor(readonly layout: ShadowLayout) {
    const { radii, texelBlocks } = layout;
    this.layers = radii.map((radius, layer) => new ShadowPlacement(radius, texelBlocks[layer]));
    this.spare = new ShadowPlacement(radii.at(-1) ?? 0, texelBlocks.at(-1) ?? 0);
    this.cycle = CYCLES[radii.length] ?? [];
    this.sliceCount = this.cycle.filter((layer) => layer === radii.length - 1).length;
  }

  /** Makes the next frame depend on its eye and its light alone. */
  reset(): void {
    this.isNew = true;
  }

  /** Has the next frame draw every layer. */
  forgetKept(): void {
    this.isOutdated = true;
  }

  /** Call when a section's casters have changed. */
  noteChange(section: Vec3): void {
    if (this.cycle.length > 0 && !this.isCoveredBelow(LIVE_LAYERS, section)) this.forgetKept();
  }

  /** Whether this frame gives a layer a new place and picture. */
  hasMoved(layer: number): boolean {
    const takesSpare = layer === this.layers.length - 1 && isLastSlice(this);
    return takesSpare || ((this.drawnLayers >> layer) & 1) === 1;
  }

  /** Whether a section's shadow is looked up only in the live layers that are finer than this one, even if it moves by `slack`. */
  isCoveredBelow(layer: number, section: Vec3, slack = 0): boolean {
    const { layers } = this;
    return (
      layer > 0 &&
      layers[Math.min(layer, LIVE_LAYERS) - 1].covers(section, Math.ceil(layers[layer].texel * FILTER_TEXELS) + slack)
    );
  }

  /** Call once a frame. Without `mayKeep`, every layer is drawn for this frame alone. */
  update(eye: Vec3, light: Vec3, mayKeep: boolean): void {
    const { layers, spare, layout } = this;
    if (this.isNew) for (const { centre } of layers) vec3.copy(centre, sectionCorner(eye));
    const isSteady = this.followLight(light) && !this.isNew && !this.isOutdated;
    this.isNew = this.isOutdated = false;
    this.drawnLayers = 0;
    if (mayKeep && isSteady && this.cycle.length > 0) this.takeTurn(eye, light);
    else this.keptLayers = this.turn = 0;

    for (let layer = 0; layer < layers.length; layer++) {
      const placement = layers[layer];
      const bit = 1 << layer;
      if (!(this.keptLayers & ~this.changingLayers & bit) || !this.isNearEnough(placement, eye, light)) {
        this.keptLayers &= ~bit;
        this.drawnLayers |= bit;
        placement.place(eye, light);
      }
      placement.writeRows(this.rows, layer * 12, layers[0], eye, layout.depthBlocks);
    }
    if (this.drawnLayers >> SPARE_LAYER)
      spare.writeRows(this.rows, SPARE_LAYER * 12, layers[0], eye, layout.depthBlocks);
  }

  /** Returns whether the light turns slowly enough for layers to be kept. */
  private followLight(light: Vec3): boolean {
    const { lightStep, lastLight, scratch } = this;
    const hasJumped = vec3.length(vec3.subtract(scratch, light, lastLight)) > MAX_LIGHT_ERROR;
    vec3.copy(lastLight, light);
    if (hasJumped) vec3.zero(lightStep);
    else vec3.lerp(lightStep, lightStep, scratch, 1 / TURN_SMOOTHING_FRAMES);
    return !hasJumped && vec3.length(lightStep) < MAX_TURN_A_FRAME;
  }

  /** A layer is drawn for the light as it will be half way through its use, so that it neither lags nor leads. */
  private takeTurn(eye: Vec3, light: Vec3): void {
    const { cycle, layers, spare, turn } = this;
    const layer = cycle[turn];
    const placement = layers[layer];
    this.turn = (turn + 1) % cycle.length;
    if (layer < layers.length - 1) {
      placement.place(eye, this.lightAfter(light, cycle.indexOf(layer) / 2));
      this.drawnLayers = 1 << layer;
      this.keptLayers |= 1 << layer;
      return;
    }

    this.slice = turn === 0 ? 0 : this.slice + 1;
    const framesToUse = cycle.lastIndexOf(layer) + (cycle.length - 1) / 2;
    if (turn === 0) spare.place(eye, this.lightAfter(light, framesToUse), placement.centre);
    this.drawnLayers = 1 << SPARE_LAYER;
    if (this.slice < this.sliceCount - 1) return;
    placement.place(spare.centre, vec3.negate(this.scratch, spare.lightTravel) as Vec3, spare.centre);
    this.keptLayers |= 1 << layer;
  }

  private lightAfter(light: Vec3, frames: number): Vec3 {
    return vec3.normalize(this.scratch, vec3.scaleAndAdd(this.scratch, light, this.lightStep, frames)) as Vec3;
  }

  private isNearEnough({ centre, radius, lightTravel }: ShadowPlacement, eye: Vec3, light: Vec3): boolean {
    const lightError = vec3.length(vec3.add(this.scratch, light, lightTravel));
    return lightError < MAX_LIGHT_ERROR && vec3.distance(centre, eye) < radius * MAX_EYE_ERROR;
  }
}

function sectionCorner(point: Vec3): Vec3 {
  return point.map((value) => Math.floor(value / 16) * 16) as Vec3;
}
