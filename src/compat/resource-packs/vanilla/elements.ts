// A few words in which to write shapes.
import type { Box, ModelFace, Rotation } from '../../../engine/blocks/model';
import { FACE_NAMES, type FaceName } from '../../../core/faces';
import type { ModelFile, PackElement } from '../models/model-file';
import { modelPath } from '../names';

export type Uv = NonNullable<ModelFace['uv']>;
export type Parents = Record<string, ModelFile>;

export const FULL_BOX: Box = [0, 0, 0, 16, 16, 16];
export const WHOLE: Uv = [0, 0, 16, 16];

export function mirror([left, top, right, bottom]: Uv): Uv {
  return [right, top, left, bottom];
}

export function flip([left, top, right, bottom]: Uv): Uv {
  return [left, bottom, right, top];
}

export function face(variable: string, uv?: Uv, turns?: number): ModelFace {
  return { texture: `#${variable}`, uv, turns };
}

export function tinted(plain: ModelFace): ModelFace {
  return { ...plain, tint: 'grass' };
}

/** Each key is the initials of the faces that get its value. */
export function solid(box: Box, facesByInitials: Record<string, ModelFace>, rotation?: Rotation): PackElement {
  const faces: Partial<Record<FaceName, ModelFace>> = {};
  for (const [initials, given] of Object.entries(facesByInitials))
    for (const name of FACE_NAMES) if (initials.includes(name[0])) faces[name] = given;
  return { box, faces, rotation };
}

export function shape(...elements: PackElement[]): ModelFile {
  return { elements };
}

export function thinShape(...elements: PackElement[]): ModelFile {
  return { elements, hasOcclusion: false };
}

export function child(parent: string, textures: Record<string, string> = {}): ModelFile {
  return { parent: modelPath(`block/${parent}`), textures };
}

export function tilt(
  axis: Rotation['axis'],
  degrees: number,
  origin: Rotation['origin'] = [8, 8, 8],
  rescales = false,
): Rotation {
  return { origin, axis, degrees, rescales };
}

/** Two upright planes on the cell's diagonals, which would reach `inset` from its walls. */
export function crossed(inset: number, low: number, high: number, front: ModelFace, back = front): PackElement[] {
  const rotation = tilt('y', 45, undefined, true);
  return [
    solid([inset, low, 8, 16 - inset, high, 8], { n: front, s: back }, rotation),
    solid([8, low, inset, 8, high, 16 - inset], { w: front, e: back }, rotation),
  ];
}
