// Shapes that come in many materials name texture slots, which each block fills. Their boxes are turned before they
// get faces, so a texture stays upright and in line with the next block's, whichever way the shape faces.
import { Face, FACE_NAMES } from '../../../core/faces';
import type { Box, ModelElement } from '../../../engine/blocks/model';

/** A box that was drawn for north, turned to another side. */
export function toward(side: number, [west, low, north, east, high, south]: Box): Box {
  if (side === Face.north) return [west, low, north, east, high, south];
  if (side === Face.south) return [16 - east, low, 16 - south, 16 - west, high, 16 - north];
  if (side === Face.east) return [16 - south, low, west, 16 - north, high, east];
  return [north, low, 16 - east, south, high, 16 - west];
}

const parts = new Map<string, ModelElement>();

/**
 * A box with the slots `top`, `bottom` and `side`, less the faces that other parts hide. Equal parts are one object,
 * which is baked once.
 */
export function part(box: Box, ...hidden: number[]): ModelElement {
  const key = `${box} ${hidden}`;
  const known = parts.get(key);
  if (known) return known;
  const element: ModelElement = { box, faces: {} };
  FACE_NAMES.forEach((name, face) => {
    if (hidden.includes(face)) return;
    element.faces[name] = { texture: name === 'up' ? 'top' : name === 'down' ? 'bottom' : 'side' };
  });
  parts.set(key, element);
  return element;
}

export function skin(side: string, top = side, bottom = top): Record<string, string> {
  return { side, top, bottom };
}
