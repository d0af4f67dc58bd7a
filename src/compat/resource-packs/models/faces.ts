import type { Box, ModelElement, ModelFace } from '../../../engine/blocks/model';
import { Face, type FaceName } from '../../../core/faces';
import { coatsOf, nameOfCoats } from '../names';

/** Of two faces back to back, the first of these is the one that is kept. */
const FACE_ORDER: FaceName[] = ['up', 'down', 'south', 'north', 'east', 'west'];
/** Faces are in one place if they match to this many steps in a sixteenth. Packs part them by a hair. */
const STEPS = 10;

export function isFullBox({ box, rotation }: ModelElement): boolean {
  return !rotation && box.every((value, place) => value === (place < 3 ? 0 : 16));
}

/** A copy with each face changed, or left out where `change` gives none. */
export function mapFaces<Element extends ModelElement>(
  element: Element,
  change: (face: ModelFace, name: FaceName) => ModelFace | undefined,
): Element {
  const faces: ModelElement['faces'] = {};
  for (const name of FACE_ORDER) {
    const face = element.faces[name] && change(element.faces[name], name);
    if (face) faces[name] = face;
  }
  return { ...element, faces };
}

function hasFaces({ faces }: ModelElement): boolean {
  return Object.keys(faces).length > 0;
}

function hasArea(box: Box, name: FaceName): boolean {
  return [0, 1, 2].every((axis) => axis === Face[name] >> 1 || box[axis] !== box[axis + 3]);
}

/** The same for faces in the same place, whichever way they look. */
function placeOf({ box, rotation = [] }: ModelElement, name: FaceName): string {
  const axis = Face[name] >> 1;
  const corners = box.map((value, at) =>
    Math.round((at % 3 === axis ? box[axis + (Face[name] & 1) * 3] : value) * STEPS),
  );
  return `${corners} ${JSON.stringify(rotation)}`;
}

function layoutOf({ uv = [0, 0, 16, 16], turns = 0 }: ModelFace, box: Box, isGiven: boolean): string {
  return `${isGiven || box.every((value) => value % 16 === 0) ? uv : ''} ${turns}`;
}

function coated(under: ModelFace, over: ModelFace): ModelFace {
  const tint = under.tint ?? over.tint;
  const coats = [under, over].flatMap((face) =>
    coatsOf(face.texture).map((coat) => ({ ...coat, isUntinted: coat.isUntinted || (tint && !face.tint) })),
  );
  return { ...under, tint, texture: nameOfCoats(coats) };
}

/**
 * Minecraft draws a face over an earlier one in the same place, as it does a grass block's fringe. Here the two
 * become one face with both textures, which cannot flicker and leaves a cube a cube.
 */
export function mergeOverlays(elements: ModelElement[]): ModelElement[] {
  const firsts = new Map<string, number>();
  const merged: ModelElement[] = [];
  elements.forEach((element, index) => {
    merged[index] = mapFaces(element, (face, name) => {
      if (!hasArea(element.box, name)) return undefined;
      if (elements.length === 1) return face;
      const key = `${name} ${placeOf(element, name)} ${layoutOf(face, element.box, face.uv !== undefined)}`;
      const faces = merged[firsts.get(key) ?? index]?.faces;
      if (faces?.[name]) return void (faces[name] = coated(faces[name], face));
      firsts.set(key, index);
      return face;
    });
  });
  return merged.filter(hasFaces);
}

/** For a model that is drawn from both sides, where the two faces of a plane would flicker. */
export function dropBacks(elements: ModelElement[]): ModelElement[] {
  const fronts = new Map<string, FaceName>();
  return elements
    .map((element) =>
      mapFaces(element, (face, name) => {
        const place = placeOf(element, name);
        if (!fronts.has(place)) fronts.set(place, name);
        return fronts.get(place) === name ? face : undefined;
      }),
    )
    .filter(hasFaces);
}
