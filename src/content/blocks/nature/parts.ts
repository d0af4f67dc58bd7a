// What plants and other living things are built from.
import type { FaceName } from '../../../core/faces';
import { bakeBoxes } from '../../../engine/blocks/bake';
import type { Box, Model, ModelElement, ModelFace, Turns } from '../../../engine/blocks/model';
import { cross } from '../../../engine/blocks/shapes';

export const WHOLE = [0, 0, 16, 16] as const;
const MIRRORED = [16, 0, 0, 16] as const;
export const FULL: Box = [0, 0, 0, 16, 16, 16];

/** The turns that take what was drawn for north to each face. */
export const FROM_NORTH: Record<string, Turns> = {
  north: {},
  east: { turnsY: 1 },
  south: { turnsY: 2 },
  west: { turnsY: 3 },
  down: { turnsX: 1 },
  up: { turnsX: 3 },
};

/** A box of square plan, by default in the middle of its cell. */
export function post(width: number, bottom: number, top: number, x = 8, z = 8): Box {
  return [x - width / 2, bottom, z - width / 2, x + width / 2, top, z + width / 2];
}

export function solid(box: Box, side: ModelFace, up?: ModelFace, down?: ModelFace): ModelElement {
  return { box, faces: { west: side, east: side, north: side, south: side, ...(up && { up }), ...(down && { down }) } };
}

/** A box that is `front` to the north and `rim` round it, and open behind. */
export function knob(box: Box, front: ModelFace, rim = front): ModelElement {
  return { box, faces: { north: front, west: rim, east: rim, up: rim, down: rim } };
}

export function withFace(element: ModelElement, name: FaceName, face: ModelFace): ModelElement {
  return { ...element, faces: { ...element.faces, [name]: face } };
}

export function level(
  west: number,
  north: number,
  east: number,
  south: number,
  y: number,
  up: ModelFace,
): ModelElement {
  return { box: [west, y, north, east, y, south], faces: { up } };
}

/** Two upright planes that cross diagonally, each as wide and as tall as the box. */
export function crossed([west, bottom, north, east, top, south]: Box, face: ModelFace): ModelElement[] {
  const [x, z] = [(west + east) / 2, (north + south) / 2];
  return [45, -45].map((degrees) => ({
    box: [west, bottom, z, east, top, z],
    faces: { south: { uv: WHOLE, ...face } },
    rotation: { origin: [x, 8, z], axis: 'y', degrees },
  }));
}

/** Two upright planes that cross along the axes. */
export function squareCross(texture: string): ModelElement[] {
  return [0, 1].map((turnsY) => ({ box: [0, 0, 8, 16, 16, 8], faces: { south: { texture } }, turnsY }));
}

/** Four upright planes in a #, as crops are drawn. */
export function rows(texture: string, bottom: number): ModelElement[] {
  const face = { texture, uv: WHOLE };
  return [0, 1].map((turnsY) => ({
    box: [0, bottom, 4, 16, bottom + 16, 12],
    faces: { north: face, south: face },
    turnsY,
  }));
}

/** Lays a second picture just off each plane of a cross, where it cannot flicker against the first. */
export function overlaid(planes: ModelElement[], texture: string): ModelElement[] {
  return planes.map(({ box: [west, bottom, z, east, top], faces, rotation }) => ({
    box: [west, bottom, z, east, top, z + 0.2],
    faces: { north: faces.south && { ...faces.south, uv: MIRRORED }, south: { texture, uv: WHOLE } },
    rotation,
  }));
}

export function fourWays(element: ModelElement): ModelElement[] {
  return [0, 1, 2, 3].map((turnsY) => ({ ...element, turnsY }));
}

/** A picture that hangs `gap` in front of one wall of the cell. */
export function onWall(wall: string, face: ModelFace, gap: number, height = 16): ModelElement {
  return { box: [0, 0, gap, 16, height, gap], faces: { south: { uv: WHOLE, ...face } }, ...FROM_NORTH[wall] };
}

export function thin(elements: ModelElement[], ...shape: Box[]): Model {
  return { elements, shape, flatLit: true };
}

/** A cross that stays in the middle of its cell, and so lines up with what it stands on or hangs from. */
export function stillCross(texture: string, shape: Box): Model {
  return { ...cross(texture, 'none', shape), sway: 'none' };
}

/** A cube whose front is drawn for north. */
export function fronted(facing: string, front: string, side: string, top: string, bottom = top): Model {
  const element = solid(FULL, { texture: side }, { texture: top }, { texture: bottom });
  return { elements: [withFace(element, 'north', { texture: front })], ...FROM_NORTH[facing] };
}

/** A box that was drawn for north, turned to another face. */
export function turnedBox(face: string, box: Box): Box {
  const [[west, low, north, east, high, south]] = bakeBoxes(FROM_NORTH[face], [box]);
  return [west * 16, low * 16, north * 16, east * 16, high * 16, south * 16];
}

/** The outline of what clings to one wall of the cell. */
export function skinOn(wall: string): Box {
  return turnedBox(wall, [0, 0, 0, 16, 16, 1]);
}
