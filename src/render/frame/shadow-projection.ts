import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../core/coordinates';
import type { ViewSettings } from '../../protocol/settings';
import { QUALITIES } from '../quality';
import { SECTION_REACH } from '../terrain/frustum';
import { ORBIT_AXIS } from './daylight';

export const MAX_SHADOW_LAYERS = 4;

const SINGLE_MAP_TEXELS = 4096;
const SINGLE_MAP_BLOCKS = 320;
const NEAREST_CASCADE_RADIUS = 16;
const MIN_DISTORTED_RADIUS = 256;
/** A distorted map's texels are this many times finer at its centre than an even map's. */
export const DISTORTION_GAIN = 8;

/** The middle of a layer, where none of the next is blended in. */
export const UNBLENDED_SHARE = 0.845;
/** More than a lookup strays from its point, by its offset and its kernel. */
const FILTER_TEXELS = 8;

export interface ShadowLayout {
  texels: number;
  /** Half the side of each layer's square, in blocks. */
  radii: number[];
  /** The span of depth along the light, in blocks, centred on the eye. Nearer casters are pressed flat onto it. */
  depthBlocks: number;
  /** The size of each layer's finest texel, in blocks. */
  texelBlocks: number[];
}

export function shadowLayout({ shadows, quality, viewDistance, subjectRadius = 0 }: ViewSettings): ShadowLayout {
  const { cascadeCount, cascadeTexels, shadowReach } = QUALITIES[quality];
  const reach = Math.min(Math.max(shadowReach, subjectRadius), (viewDistance + 1) * 16);
  const layout = (texels: number, radii: number[], depthBlocks: number, gain = 1): ShadowLayout => ({
    texels,
    radii,
    depthBlocks,
    texelBlocks: radii.map((radius) => (radius * 2) / texels / gain),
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

/**
 * Where the shadow layers lie. Each is a square round the eye, facing the light, so turning the head changes nothing.
 *
 * Each centre follows the eye in whole texels from where it last was. Snapping to a grid fixed at the world's origin
 * would also hold still for a moving eye, but as the sun turns that grid, it sweeps past a far-off player at speed.
 */
export class ShadowProjection {
  readonly right: Vec3 = [0, 0, 0];
  readonly up: Vec3 = [0, 0, 0];
  readonly lightTravel: Vec3 = [0, 0, 0];
  /** For each layer, its centre's distance from the eye along `right` and `up`, its radius and its texel's size. */
  readonly layers = new Float32Array(MAX_SHADOW_LAYERS * 4);
  private centres: Vec3[] = [];
  private readonly toEye: Vec3 = [0, 0, 0];

  constructor(readonly layout: ShadowLayout) {}

  /** Forgets where the centres were, so that the next frame depends on the eye alone. */
  reset(): void {
    this.centres = [];
  }

  update(eye: Vec3, lightDirection: Vec3): void {
    const { right, up, lightTravel, toEye } = this;
    vec3.negate(lightTravel, lightDirection);
    // The light circles this axis, so with it as "up" the map never rolls.
    vec3.normalize(right, vec3.cross(right, ORBIT_AXIS, lightDirection));
    vec3.cross(up, lightDirection, right);

    for (let layer = 0; layer < this.layout.radii.length; layer++) {
      const texel = this.layout.texelBlocks[layer];
      const centre = (this.centres[layer] ??= sectionCorner(eye));
      vec3.subtract(toEye, eye, centre);
      const offsetRight = Math.round(vec3.dot(toEye, right) / texel) * texel - vec3.dot(toEye, right);
      const offsetUp = Math.round(vec3.dot(toEye, up) / texel) * texel - vec3.dot(toEye, up);
      vec3.scaleAndAdd(centre, vec3.scaleAndAdd(centre, eye, right, offsetRight), up, offsetUp);
      this.layers[layer * 4] = offsetRight;
      this.layers[layer * 4 + 1] = offsetUp;
      this.layers[layer * 4 + 2] = this.layout.radii[layer];
      this.layers[layer * 4 + 3] = texel;
    }
  }

  /** A bit for each layer in which a section's shadow may be looked up: not outside it, nor where a finer one takes over. */
  layersNeeding(section: Vec3, eye: Vec3): number {
    const { right, up } = this;
    const { radii, texelBlocks } = this.layout;
    const x = section[0] * 16 + 8 - eye[0];
    const y = section[1] * 16 + 8 - eye[1];
    const z = section[2] * 16 + 8 - eye[2];
    const alongRight = Math.abs(x * right[0] + y * right[1] + z * right[2]);
    const alongUp = Math.abs(x * up[0] + y * up[1] + z * up[2]);
    const reachRight = SECTION_REACH * (Math.abs(right[0]) + Math.abs(right[1]) + Math.abs(right[2]));
    const reachUp = SECTION_REACH * (Math.abs(up[0]) + Math.abs(up[1]) + Math.abs(up[2]));
    const nearest = Math.max(alongRight - reachRight, alongUp - reachUp);
    const furthest = Math.max(alongRight + reachRight, alongUp + reachUp);
    let layers = 0;
    for (let layer = 0; layer < radii.length; layer++) {
      const isInFiner = layer > 0 && furthest + texelBlocks[layer] * FILTER_TEXELS < radii[layer - 1] * UNBLENDED_SHARE;
      if (nearest <= radii[layer] && !isInFiner) layers |= 1 << layer;
    }
    return layers;
  }
}

function sectionCorner(point: Vec3): Vec3 {
  return point.map((value) => Math.floor(value / 16) * 16) as Vec3;
}
