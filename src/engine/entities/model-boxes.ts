// Turns a model's boxes into quads, each with a picture that it shows whole.
import { definitionError } from '../../core/definition-checks';
import { Face, FACE_NAMES } from '../../core/faces';
import { memoize } from '../../core/memoize';
import type { Picture } from '../../core/picture';
import { bakeQuads } from '../blocks/bake';
import { Tint } from '../blocks/model';
import { TEXTURE_SIZE } from '../blocks/texture';
import type { ModelQuad } from './model';
import type { BoxDefinition, PartDefinition } from './model-definition';

/** A face is blended if more than this share of what shows of it is half clear. A soft edge alone is not enough. */
const TRANSLUCENT_SHARE = 0.25;
const [NEARLY_CLEAR, NEARLY_SOLID] = [8, 248];

type Area = [left: number, top: number, width: number, height: number];

interface FacePicture {
  picture: Picture;
  isEmpty: boolean;
  hasHoles: boolean;
  isTranslucent: boolean;
}

/** By `Face`: where it lies in a net that starts at the texture's corner. */
function netOf(width: number, height: number, depth: number): Area[] {
  return [
    [0, depth, depth, height],
    [depth + width, depth, depth, height],
    [depth + width, 0, width, depth],
    [depth, 0, width, depth],
    [depth * 2 + width, depth, width, height],
    [depth, depth, width, height],
  ];
}

function cutOut(whole: Picture, [left, top, width, height]: number[]): FacePicture {
  const texels = new Uint8Array(width * height * 4);
  for (let row = 0; row < height; row++) {
    const start = ((top + row) * whole.width + left) * 4;
    texels.set(whole.texels.subarray(start, start + width * 4), row * width * 4);
  }
  let [shown, solid] = [0, 0];
  for (let at = 3; at < texels.length; at += 4) {
    shown += Number(texels[at] > NEARLY_CLEAR);
    solid += Number(texels[at] >= NEARLY_SOLID);
  }
  return {
    picture: { width, height, texels },
    isEmpty: shown === 0,
    hasHoles: solid < width * height,
    isTranslucent: shown - solid > shown * TRANSLUCENT_SHARE,
  };
}

/** `pictures` has each face's `source`. */
export function bakeParts(parts: PartDefinition[], pictures: ReadonlyMap<unknown, Picture>): ModelQuad[] {
  // Faces that show the same texels share one picture.
  const cutsOf = memoize((whole: Picture) => memoize((area: string) => cutOut(whole, area.split(',').map(Number))));

  function picturesOf({ field, box, faces }: BoxDefinition): (FacePicture | undefined)[] {
    const sides = [0, 1, 2].map((axis) => box[axis + 3] - box[axis]);
    const [width, height, depth] = sides.map((side) => side && Math.max(Math.round(side * TEXTURE_SIZE), 1));
    return faces.map((texture, face) => {
      const whole = pictures.get(texture?.source);
      if (!texture || !whole || sides.some((side, axis) => side === 0 && axis !== face >> 1)) return undefined;
      let area = [0, 0, whole.width, whole.height];
      if (texture.net) {
        const [right, bottom] = [texture.net[0] + (depth + width) * 2, texture.net[1] + depth + height];
        if (right > whole.width || bottom > whole.height) {
          const problem = `needs a texture of ${right}x${bottom} texels, but ${texture.field} is ${whole.width}x${whole.height}`;
          throw definitionError(`${field}.uv`, problem);
        }
        area = netOf(width, height, depth)[face].map((value, place) => value + (texture.net?.[place] ?? 0));
      }
      const cut = cutsOf(whole)(String(area));
      return cut.isEmpty ? undefined : cut;
    });
  }

  const headOf = (part: number): number | undefined =>
    part < 0 ? undefined : parts[part].name === 'head' ? part : headOf(parts[part].parent);

  return parts.flatMap(({ pivot, boxes }, part) =>
    boxes.flatMap((definition) => {
      const shown = picturesOf(definition);
      const box = definition.box.map((value, place) => (value - pivot[place % 3]) * 16) as BoxDefinition['box'];
      const isFlat = [0, 1, 2].some((axis) => box[axis] === box[axis + 3]);
      // Through a hole or a missing face, the inside of a box can be seen.
      const isClosed = isFlat ? shown.filter(Boolean).length === 2 : shown.every((face) => face?.hasHoles === false);
      return shown.flatMap((cut, face): ModelQuad[] => {
        if (!cut) return [];
        // A skin has the underside with the model's back at the top.
        const isFlipped = face === Face.down && definition.faces[face]?.net;
        const uv = isFlipped ? ([0, 16, 16, 0] as const) : ([0, 0, 16, 16] as const);
        const [{ corners }] = bakeQuads({ elements: [{ box, faces: { [FACE_NAMES[face]]: { texture: '', uv } } }] });
        const { picture: texture, isTranslucent } = cut;
        const { glow } = definition;
        return [
          { part, head: headOf(part), corners, texture, tint: Tint.none, glow, isTranslucent, isOneSided: isClosed },
        ];
      });
    }),
  );
}
