import type { Vec3 } from '../core/coordinates';
import { Face, FACE_NAMES, FACE_NORMALS, FACE_RIGHT, FACE_UP, NO_FACE, QUAD_CORNERS } from '../core/faces';
import { RADIANS_PER_DEGREE } from '../core/math';
import { type Box, type Model, type ModelElement, type ModelFace, Tint } from './model';

export interface BakedCorner {
  /** In blocks, from the cell's least corner. */
  position: Vec3;
  /** From 0 to 1, from the texture's top left. */
  uv: [number, number];
}

/** One quad of a model, placed in its cell. If it faces along an axis, its corners are in `QUAD_CORNERS` order. */
export interface BakedQuad {
  corners: BakedCorner[];
  normal: Vec3;
  /** The way that it faces, or `NO_FACE`. */
  face: number;
  /** It lies on the cell's wall, so a neighbour can hide it. */
  onBoundary: boolean;
  texture: string;
  tint: number;
}

const CENTRE: Vec3 = [8, 8, 8];
const ORIGIN: Vec3 = [0, 0, 0];

/** For each face and corner: the places in a `Box` of its x, y and z. */
const BOX_CORNERS = FACE_NORMALS.map((normal, side) =>
  QUAD_CORNERS.map(([right, up]) =>
    normal.map((outward, axis) => {
      const sign = outward + FACE_RIGHT[side][axis] * (right * 2 - 1) + FACE_UP[side][axis] * (up * 2 - 1);
      return sign > 0 ? axis + 3 : axis;
    }),
  ),
);

function dot(a: Vec3, b: Vec3): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

function rotate(point: Vec3, origin: Vec3, axis: number, degrees: number): Vec3 {
  if (degrees === 0) return point;
  const [a, b] = [(axis + 1) % 3, (axis + 2) % 3];
  const [sin, cos] = [Math.sin(degrees * RADIANS_PER_DEGREE), Math.cos(degrees * RADIANS_PER_DEGREE)];
  const result: Vec3 = [...point];
  result[a] = origin[a] + (point[a] - origin[a]) * cos - (point[b] - origin[b]) * sin;
  result[b] = origin[b] + (point[a] - origin[a]) * sin + (point[b] - origin[b]) * cos;
  // Rounding keeps quarter turns exact.
  return result.map((value) => Math.round(value * 1e6) / 1e6 + 0) as Vec3;
}

function turn(point: Vec3, origin: Vec3, { turnsX = 0, turnsY = 0 }: Model): Vec3 {
  return rotate(rotate(point, origin, 0, -90 * turnsX), origin, 1, -90 * turnsY);
}

/** How far right and up a point lies on a face of its cell, each from 0 to 1. */
export function placeOnFace(position: Vec3, face: number): [number, number] {
  const centred: Vec3 = [position[0] - 0.5, position[1] - 0.5, position[2] - 0.5];
  return [dot(centred, FACE_RIGHT[face]) + 0.5, dot(centred, FACE_UP[face]) + 0.5];
}

function bakeFace(
  model: Model,
  { box, rotation }: ModelElement,
  side: number,
  { texture, uv, tint }: ModelFace,
): BakedQuad {
  const orient = (point: Vec3, isDirection: boolean): Vec3 => {
    const tilted = rotation
      ? rotate(point, isDirection ? ORIGIN : rotation.origin, 'xyz'.indexOf(rotation.axis), rotation.degrees)
      : point;
    return turn(tilted, isDirection ? ORIGIN : CENTRE, model);
  };
  const toBlocks = (point: Vec3): Vec3 => [point[0] / 16, point[1] / 16, point[2] / 16];

  let corners = BOX_CORNERS[side].map((places, corner): BakedCorner => {
    const point: Vec3 = [box[places[0]], box[places[1]], box[places[2]]];
    const onFace = placeOnFace(toBlocks(point), side);
    return {
      position: toBlocks(orient(point, false)),
      uv: uv
        ? [uv[QUAD_CORNERS[corner][0] * 2] / 16, uv[3 - QUAD_CORNERS[corner][1] * 2] / 16]
        : [onFace[0], 1 - onFace[1]],
    };
  });

  const normal = orient(FACE_NORMALS[side], true);
  const face = FACE_NORMALS.findIndex((direction) => dot(direction, normal) === 1);
  if (face >= 0 && (rotation || model.turnsX || model.turnsY)) {
    // Turning may have brought another corner to the bottom left.
    const reach = corners.map(({ position }) => placeOnFace(position, face).reduce((sum, value) => sum + value));
    const bottomLeft = reach.indexOf(Math.min(...reach));
    corners = [...corners.slice(bottomLeft), ...corners.slice(0, bottomLeft)];
  }
  const onBoundary = face >= 0 && corners[0].position[face >> 1] === (face & 1);
  return { corners, normal, face: face < 0 ? NO_FACE : face, onBoundary, texture, tint: Tint[tint ?? 'none'] };
}

/** A model's quads, in order of the face that they show, so a cube's quad for a face is found by that face's number. */
export function bakeQuads(model: Model): BakedQuad[] {
  return model.elements
    .flatMap((element) =>
      FACE_NAMES.flatMap((name) => {
        const face = element.faces[name];
        return face ? bakeFace(model, element, Face[name], face) : [];
      }),
    )
    .sort((a, b) => a.face - b.face);
}

/** Boxes in sixteenths, turned with the model and measured in blocks. */
export function bakeBoxes(model: Model, boxes: readonly Box[]): Box[] {
  return boxes.map((box) => {
    const a = turn([box[0], box[1], box[2]], CENTRE, model);
    const b = turn([box[3], box[4], box[5]], CENTRE, model);
    const low = (axis: number): number => Math.min(a[axis], b[axis]) / 16;
    const high = (axis: number): number => Math.max(a[axis], b[axis]) / 16;
    return [low(0), low(1), low(2), high(0), high(1), high(2)];
  });
}
