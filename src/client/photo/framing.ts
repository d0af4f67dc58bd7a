// Where a camera stands to show a build, when nobody has said.
import { vec3 } from 'gl-matrix';
import { sizeOfBounds, type Vec3 } from '../../core/coordinates';
import type { Outline } from '../../protocol/subject';

const PITCH = 24;
const MARGIN = 1.1;

/** What a build is fitted into. */
export interface Frustum {
  axes: [right: Vec3, up: Vec3, forward: Vec3];
  /** The tangent of half the vertical field of view. An orthographic view is as high as this times its distance. */
  slope: number;
  aspect: number;
  isOrthographic: boolean;
}

/** It faces the longer side, in the morning sun, with a shaded one beside it. */
export function flatteringAngle(subject: Outline): { yaw: number; pitch: number } {
  const size = sizeOfBounds(subject);
  return { yaw: size[0] >= size[2] ? 210 : 60, pitch: PITCH };
}

/** The point to look at, and from how far, for a build to fill the picture. */
export function fitInView(subject: Outline, view: Frustum): { target: Vec3; distance: number } {
  const { axes } = view;
  const size = sizeOfBounds(subject);
  const middle = subject.low.map((value, axis) => value + size[axis] / 2) as Vec3;
  const corners = subject.parts.flatMap(({ low, high }) =>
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
