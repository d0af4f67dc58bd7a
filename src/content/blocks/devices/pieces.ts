// What the devices are put together from.
import { FACE_NAMES, type FaceName } from '../../../core/faces';
import type { BlockDefinition } from '../../../engine/blocks/definition';
import type { Box, ModelElement, ModelFace } from '../../../engine/blocks/model';
import { isSide } from '../../../engine/blocks/sides';

export type Uv = NonNullable<ModelFace['uv']>;
type Light = readonly [number, number, number];

/** A face's own entry comes first, then `sides`, then `all`. Null leaves it out. */
export type Skin = Partial<Record<FaceName | 'sides' | 'all', string | ModelFace | null>>;

export const FULL: Box = [0, 0, 0, 16, 16, 16];
export const DARK: Light = [0, 0, 0];
/** An icon shows a block's south side. */
export const FRONT_SHOWN = { shownAs: { facing: 'south' } };

export function piece(box: Box, skin: Skin): ModelElement {
  const faces: ModelElement['faces'] = {};
  FACE_NAMES.forEach((name, face) => {
    const look = [skin[name], isSide(face) ? skin.sides : undefined, skin.all].find((entry) => entry !== undefined);
    if (look) faces[name] = typeof look === 'string' ? { texture: look } : look;
  });
  return { box, faces };
}

export function cut(texture: string, ...uv: Uv): ModelFace {
  return { texture, uv };
}

/** The four faces round the north-south axis, each with the top of its picture to the north. */
export function wrapped(face: ModelFace): Skin {
  return { up: face, east: { ...face, turns: 1 }, down: { ...face, turns: 2 }, west: { ...face, turns: 3 } };
}

/** Two upright planes that cross on the diagonals at `x`, `z`. */
export function crossed(
  [x, low, z]: [number, number, number],
  [width, height]: [number, number],
  first: ModelFace,
  second = first,
): ModelElement[] {
  return [first, second].map((south, index) => ({
    box: [x - width / 2, low, z, x + width / 2, low + height, z],
    faces: { south },
    rotation: { origin: [x, low, z], axis: 'y', degrees: index ? -45 : 45 },
  }));
}

/** The end of a texture's name, if a property is true. */
export function when(value: string, suffix: string): string {
  return value === 'true' ? suffix : '';
}

export function firelight(level: number): Light {
  return [level, level, level];
}

export function whileLit(light: Light): BlockDefinition['emission'] {
  return ({ lit }) => (lit === 'true' ? light : DARK);
}
