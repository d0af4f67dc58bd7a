import * as v from 'valibot';
import type { ModelElement, Rotation } from '../../../engine/blocks/model';
import { FACE_NAMES } from '../../../core/faces';
import { FLAG, NUMBER, QUARTER_TURNS, readJson } from '../json';
import { PACK_LIMITS } from '../limits';
import { modelPath, textureName } from '../names';
import type { Origin } from '../../../protocol/pack-messages';

/** Its faces name variables, as `#side`. Any tint stands for its block's. */
export interface PackElement extends ModelElement {
  isUnshaded?: boolean;
  glows?: boolean;
}

/** One link in a chain of models. */
export interface ModelFile {
  /** Its path. */
  parent?: string;
  /** Each variable's texture, or another variable. */
  textures?: Record<string, string>;
  elements?: PackElement[];
  hasOcclusion?: boolean;
  /** Its planes have one face each, to be seen from both sides. */
  isTwoSided?: boolean;
  /** Only if it is a pack's. */
  origin?: Origin;
}

/** Minecraft allows from −16 to 32. This is as far as a template reaches. */
const COORDINATE = v.pipe(NUMBER, v.minValue(-32), v.maxValue(48));
const POINT = v.strictTuple([COORDINATE, COORDINATE, COORDINATE]);
const AXES = ['x', 'y', 'z'] as const;

const FACE = v.object({
  texture: v.string(),
  uv: v.optional(v.strictTuple([NUMBER, NUMBER, NUMBER, NUMBER])),
  rotation: v.optional(QUARTER_TURNS),
  cullface: v.optional(v.string()),
  tintindex: v.optional(NUMBER, -1),
});

const ROTATION = v.object({
  origin: v.optional(v.strictTuple([NUMBER, NUMBER, NUMBER]), [8, 8, 8]),
  axis: v.optional(v.pipe(v.string(), v.toLowerCase(), v.picklist(AXES))),
  ...v.entriesFromList(['angle', ...AXES], v.optional(NUMBER, 0)),
  rescale: v.optional(FLAG, false),
});

const ELEMENT = v.object({
  from: POINT,
  to: POINT,
  faces: v.record(v.picklist(FACE_NAMES), FACE),
  rotation: v.optional(ROTATION),
  shade: v.optional(FLAG, true),
  /** 26.3's way to say the same. */
  shade_direction_override: v.optional(v.string()),
  light_emission: v.optional(NUMBER, 0),
});

const MODEL = v.object({
  parent: v.optional(v.string()),
  textures: v.optional(v.record(v.string(), v.union([v.string(), v.object({ sprite: v.string() })])), {}),
  elements: v.optional(v.pipe(v.array(v.unknown()), v.maxLength(PACK_LIMITS.elements), v.array(ELEMENT))),
  ambientocclusion: v.optional(FLAG),
});

function rotationsOf({ origin, axis, angle, rescale, ...angles }: v.InferOutput<typeof ROTATION>): Rotation[] {
  return AXES.map((about) => {
    const degrees = axis ? Number(about === axis) * angle : angles[about];
    return { origin, axis: about, degrees: degrees % 360, rescales: rescale };
  }).filter(({ degrees }) => degrees !== 0);
}

function elementOf({
  from,
  to,
  faces,
  rotation,
  light_emission,
  ...shading
}: v.InferOutput<typeof ELEMENT>): PackElement {
  const isUnshaded = !shading.shade || shading.shade_direction_override === 'up';
  const element: PackElement = { box: [...from, ...to], faces: {}, isUnshaded, glows: light_emission > 0 };
  const rotations = rotation ? rotationsOf(rotation) : [];
  if (rotations.length > 0) element.rotation = rotations;
  for (const name of FACE_NAMES) {
    const face = faces[name];
    if (!face) continue;
    element.faces[name] = {
      texture: face.texture.replace(/^#?/, '#'),
      uv: face.uv,
      turns: face.rotation,
      tint: face.tintindex < 0 ? undefined : 'grass',
      hiddenFrom: FACE_NAMES.find((wall) => wall === face.cullface),
    };
  }
  return element;
}

/** Throws the rest of a sentence. */
export function readModelFile(text: string): ModelFile {
  const { parent, textures, elements, ambientocclusion } = readJson(MODEL, text);
  return {
    parent: parent ? modelPath(parent) : undefined,
    textures: Object.fromEntries(
      Object.entries(textures).map(([variable, value]) => {
        const id = typeof value === 'string' ? value : value.sprite;
        return [variable, id.startsWith('#') ? id : textureName(id)];
      }),
    ),
    elements: elements?.map(elementOf),
    hasOcclusion: ambientocclusion,
  };
}
