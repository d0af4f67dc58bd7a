// What the furnishings are put together from. Unless it says otherwise, each is drawn facing south.
import type { Vec3 } from '../../../core/coordinates';
import type { Properties } from '../../../engine/blocks/definition';
import type { Box, Model, ModelElement, ModelFace, Rotation } from '../../../engine/blocks/model';

export const WOODS =
  'oak spruce birch jungle acacia dark_oak mangrove cherry pale_oak poplar bamboo crimson warped'.split(' ');

/** As the prefixes of blocks' names, newest first. */
export const COPPER_AGES = ['', 'exposed_', 'weathered_', 'oxidized_'];

export const FACING_SOUTH: Properties = { facing: 'south' };

/** A rectangle of a tile, in texels. */
export function patch(texture: string, left: number, top: number, width: number, height: number): ModelFace {
  return { texture, uv: [left, top, left + width, top + height] };
}

function mirrored(face: ModelFace): ModelFace {
  const { uv } = face;
  return uv ? { ...face, uv: [uv[2], uv[1], uv[0], uv[3]] } : face;
}

interface Skin {
  front: ModelFace;
  /** The west side, which the east one mirrors. */
  side?: ModelFace;
  back?: ModelFace;
  top?: ModelFace;
  bottom?: ModelFace;
}

export function solid(box: Box, { front, side = front, back = front, top = side, bottom = top }: Skin): ModelElement {
  return { box, faces: { south: front, west: side, up: top, north: back, down: bottom, east: mirrored(side) } };
}

export function plain(box: Box, texture: string): ModelElement {
  return solid(box, { front: { texture } });
}

export function without(element: ModelElement, ...hidden: string[]): ModelElement {
  const faces = Object.entries(element.faces).filter(([name]) => !hidden.includes(name));
  return { ...element, faces: Object.fromEntries(faces) };
}

function rotationsOf({ rotation = [] }: ModelElement): Rotation[] {
  return [rotation].flat();
}

/** Rotates an element after whatever rotations it has. */
export function tilted(element: ModelElement, axis: Rotation['axis'], degrees: number, origin: Vec3): ModelElement {
  return { ...element, rotation: [...rotationsOf(element), { axis, degrees, origin }] };
}

export function shiftedBox(box: Box, [x, y, z]: Vec3): Box {
  return [box[0] + x, box[1] + y, box[2] + z, box[3] + x, box[4] + y, box[5] + z];
}

export function shifted(elements: ModelElement[], offset: Vec3): ModelElement[] {
  return elements.map((element) => ({
    ...element,
    box: shiftedBox(element.box, offset),
    rotation: rotationsOf(element).map((rotation) => ({
      ...rotation,
      origin: rotation.origin.map((value, axis) => value + offset[axis]) as Vec3,
    })),
  }));
}

/** Quarter turns clockwise from south, by a state's `facing` or its `rotation` in sixteenths of a circle. */
export function turnsOf({ facing, rotation }: Properties): number {
  return facing ? ['south', 'west', 'north', 'east'].indexOf(facing) : Number(rotation) / 4;
}

/** Between quarter turns the shape stays as it is, since a box must line up with the axes. */
export function turned(turns: number, elements: ModelElement[], shape: Box[]): Model {
  const turnsY = turns % 4;
  if (Number.isInteger(turnsY)) return { elements, shape, turnsY };
  return { elements: elements.map((element) => ({ ...element, turnsY })), shape };
}

/** For what is drawn facing north. */
export function turnedFromNorth(properties: Properties, elements: ModelElement[], shape: Box[]): Model {
  return turned(turnsOf(properties) + 2, elements, shape);
}
