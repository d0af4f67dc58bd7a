// Where a camera stands to show a build, when nobody has said.
import { vec3 } from 'gl-matrix';
import type { Ground } from '../../api/common';
import { type Bounds, sizeOfBounds, type Vec3 } from '../../core/coordinates';
import { lerp, smoothstep } from '../../core/math';
import { isOutdoors } from '../../engine/world/ground';
import type { Outline, Subject } from '../../protocol/subject';

/** A build, or a part of one. */
type Framed = Outline & Partial<Pick<Subject, 'ground' | 'surfaceY' | 'blendsIn'>>;

const MARGIN = 1.08;
/** The share of a build's height that is left under it, for what the sea mirrors. */
const REFLECTION_SHARE = 0.3;
/** A flat build is seen from above, a tall one from near its own height, and a few blocks as if they were on a table. */
const PITCHES = { flat: 33, tall: 14, tiny: 26 };
/** Outdoors the camera stands lower, which brings the horizon in. Water mirrors more to a lower one still. */
const DROPS: Record<Ground, number> = { studio: 0, none: 0, grass: 4, landscape: 4, water: 7 };
const USUAL_YAW = 210;

/** What a build is fitted into. */
export interface Frustum {
  axes: [right: Vec3, up: Vec3, forward: Vec3];
  /** The tangent of half the vertical field of view. An orthographic view is as high as this times its distance. */
  slope: number;
  aspect: number;
  isOrthographic: boolean;
}

/** The height that all but a few of some parts stay under, so that a mast counts for little. */
function roofline(parts: Bounds[]): number {
  const tops = Float64Array.from(parts, ({ high }) => high[1] + 1).sort();
  return tops[Math.floor(tops.length * 0.9)];
}

export function flatteringAngle(subject: Framed): { yaw: number; pitch: number } {
  const { ground = 'studio', surfaceY = 0, bestYaw = USUAL_YAW } = subject;
  const size = sizeOfBounds(subject);
  const [width, , depth] = size;
  const height = roofline(subject.parts) - Math.max(subject.low[1], surfaceY);
  const tall = PITCHES.tall - DROPS[ground];
  const pitch = lerp(PITCHES.flat, tall, smoothstep(0.03, 0.4, height / Math.min(width, depth)));
  return {
    yaw: bestYaw,
    pitch: lerp(Math.max(pitch, PITCHES.tiny), pitch, smoothstep(3, 12, Math.max(...size))),
  };
}

/** What shows of a build: nothing that is buried, and some of its reflection. */
function shownParts({ parts, ground = 'studio', surfaceY = 0, blendsIn }: Framed): Bounds[] {
  if (!isOutdoors(ground)) return parts;
  const reflected = ground === 'water' ? REFLECTION_SHARE : 0;
  // Plants on a lawn go with it.
  const shown = parts.filter(({ high }) => high[1] >= surfaceY + (blendsIn ? 2 : -1));
  return (shown.length > 0 ? shown : parts).map(({ low, high }) => {
    const bottom = low[1] > surfaceY + 1 ? low[1] : surfaceY - Math.max(high[1] - surfaceY, 0) * reflected;
    return { low: [low[0], bottom, low[2]], high };
  });
}

/** The point to look at, and from how far, for a build to fill the picture. */
export function fitInView(subject: Framed, view: Frustum): { target: Vec3; distance: number } {
  const { axes } = view;
  const size = sizeOfBounds(subject);
  const middle = subject.low.map((value, axis) => value + size[axis] / 2) as Vec3;
  const corners = shownParts(subject).flatMap(({ low, high }) =>
    Array.from({ length: 8 }, (_, corner) => {
      const offset = middle.map((centre, axis) => ((corner >> axis) & 1 ? high[axis] + 1 : low[axis]) - centre) as Vec3;
      return axes.map((direction) => vec3.dot(offset, direction));
    }),
  );
  // Each side of the view is slid in until it touches a corner. Two opposite ones then give a place and a distance.
  const [across, up] = [view.aspect, 1].map((width, axis) => {
    const slope = (view.slope * width) / MARGIN;
    const widening = view.isOrthographic ? 0 : slope;
    const [less, more] = [-1, 1].map((side) =>
      corners.reduce((reach, corner) => Math.max(reach, side * corner[axis] - widening * corner[2]), -Infinity),
    );
    return { shift: (more - less) / 2, distance: (more + less) / 2 / slope };
  });
  return {
    target: middle.map((value, axis) => value + axes[0][axis] * across.shift + axes[1][axis] * up.shift) as Vec3,
    distance: Math.max(across.distance, up.distance),
  };
}
