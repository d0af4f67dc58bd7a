import type { Vec3 } from '../../core/coordinates';
import { Face, FACE_NAMES, FACE_NORMALS, FACE_RIGHT, FACE_UP, NO_FACE, QUAD_CORNERS } from '../../core/faces';
import { RADIANS_PER_DEGREE } from '../../core/math';
import {
  type Box,
  type LayerName,
  type Model,
  type ModelElement,
  type ModelFace,
  type Rotation,
  Tint,
  type TintName,
  type Turns,
} from './model';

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
  /** The way to the neighbour that may hide it, or `NO_FACE`. */
  hiddenFrom: number;
  /** Part of it lies outside its cell. */
  overhangs: boolean;
  /** A fixed tint is part of the name: see `art/index.ts`. */
  texture: string;
  tint: number;
  layer: LayerName | undefined;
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

function turn(point: Vec3, origin: Vec3, { turnsX = 0, turnsY = 0, turnsZ = 0 }: Turns): Vec3 {
  return rotate(rotate(rotate(point, origin, 0, -90 * turnsX), origin, 1, -90 * turnsY), origin, 2, -90 * turnsZ);
}

function tilt(point: Vec3, { origin, axis, degrees, rescales }: Rotation): Vec3 {
  const about = 'xyz'.indexOf(axis);
  const tilted = rotate(point, origin, about, degrees);
  if (!rescales) return tilted;
  const radians = degrees * RADIANS_PER_DEGREE;
  const stretch = 1 / Math.max(Math.abs(Math.cos(radians)), Math.abs(Math.sin(radians)));
  return tilted.map((value, along) =>
    along === about ? value : origin[along] + (value - origin[along]) * stretch,
  ) as Vec3;
}

function faceToward(normal: Vec3): number {
  const face = FACE_NORMALS.findIndex((direction) => dot(direction, normal) === 1);
  return face < 0 ? NO_FACE : face;
}

/** How far right and up a point lies on a face of its cell, each from 0 to 1. */
export function placeOnFace(position: Vec3, face: number): [number, number] {
  const centred: Vec3 = [position[0] - 0.5, position[1] - 0.5, position[2] - 0.5];
  return [dot(centred, FACE_RIGHT[face]) + 0.5, dot(centred, FACE_UP[face]) + 0.5];
}

/** Where a place on one face of a cube lies once the cube has turned. */
function lockUv([u, v]: [number, number], side: number, turns: Turns): [number, number] {
  const face = faceToward(turn(FACE_NORMALS[side], ORIGIN, turns));
  if (face === NO_FACE) return [u, v];
  const onCube = FACE_RIGHT[side].map((right, axis) => right * (u - 0.5) + FACE_UP[side][axis] * (0.5 - v)) as Vec3;
  const turned = turn(onCube, ORIGIN, turns);
  return [dot(turned, FACE_RIGHT[face]) + 0.5, 0.5 - dot(turned, FACE_UP[face])];
}

function bakeFace(model: Model, element: ModelElement, side: number, modelFace: ModelFace): BakedQuad {
  const { texture, uv, turns = 0, tint = 'none', layer, hiddenFrom } = modelFace;
  const { box, rotation = [] } = element;
  const rotations = [rotation].flat();
  const turnBoth = (point: Vec3, origin: Vec3): Vec3 => turn(turn(point, origin, element), origin, model);
  const toBlocks = (point: Vec3): Vec3 => [point[0] / 16, point[1] / 16, point[2] / 16];

  const points = BOX_CORNERS[side].map((places): Vec3 => [box[places[0]], box[places[1]], box[places[2]]]);
  let corners = points.map((point, corner): BakedCorner => {
    const shown = (corner + turns) & 3;
    const onFace = placeOnFace(toBlocks(points[shown]), side);
    const place: [number, number] = uv
      ? [uv[QUAD_CORNERS[shown][0] * 2] / 16, uv[3 - QUAD_CORNERS[shown][1] * 2] / 16]
      : [onFace[0], 1 - onFace[1]];
    return {
      position: toBlocks(turnBoth(rotations.reduce(tilt, point), CENTRE)),
      uv: element.locksUv ? lockUv(place, side, element) : place,
    };
  });

  // A box whose corners are given the wrong way round faces inward.
  const isInsideOut = [0, 1, 2].filter((axis) => axis !== side >> 1 && box[axis] > box[axis + 3]).length === 1;
  const normal = turnBoth(
    rotations.reduce(
      (direction, { axis, degrees }) => rotate(direction, ORIGIN, 'xyz'.indexOf(axis), degrees),
      FACE_NORMALS[side ^ Number(isInsideOut)],
    ),
    ORIGIN,
  );
  const face = faceToward(normal);
  if (face !== NO_FACE) {
    // Turning may have brought another corner to the bottom left.
    const reach = corners.map(({ position }) => placeOnFace(position, face).reduce((sum, value) => sum + value));
    const bottomLeft = reach.indexOf(Math.min(...reach));
    if (bottomLeft > 0) corners = [...corners.slice(bottomLeft), ...corners.slice(0, bottomLeft)];
  }
  const overhangs = corners.some(({ position }) => position.some((value) => value < 0 || value > 1));
  const onBoundary = face !== NO_FACE && !overhangs && corners[0].position[face >> 1] === (face & 1);
  const wall = hiddenFrom ? faceToward(turnBoth(FACE_NORMALS[Face[hiddenFrom]], ORIGIN)) : NO_FACE;
  const isFixed = tint[0] === '#';
  return {
    corners,
    normal,
    face,
    onBoundary,
    hiddenFrom: onBoundary ? face : wall,
    overhangs,
    texture: isFixed ? texture + tint : texture,
    tint: isFixed ? Tint.none : Tint[tint as TintName],
    layer,
  };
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
export function bakeBoxes(model: Turns, boxes: readonly Box[]): Box[] {
  return boxes.map((box) => {
    const a = turn([box[0], box[1], box[2]], CENTRE, model);
    const b = turn([box[3], box[4], box[5]], CENTRE, model);
    const low = (axis: number): number => Math.min(a[axis], b[axis]) / 16;
    const high = (axis: number): number => Math.max(a[axis], b[axis]) / 16;
    return [low(0), low(1), low(2), high(0), high(1), high(2)];
  });
}
