// Checks a `BoxModel`, and gives it with every default filled in.
import type { Box } from '../../api/common';
import type { Vec3 } from '../../core/coordinates';
import {
  definitionError,
  readList,
  readNumber,
  readNumbers,
  readObject,
  refuseField,
} from '../../core/definition-checks';

const MAX_PARTS = 128;
const MAX_BOXES = 4096;
const MAX_ANIMATIONS = 64;
const MAX_KEYFRAMES = 256;
const MAX_BLOCKS = 64;
const MAX_DEGREES = 3600;

/** In the order of `Face`. */
export const MODEL_FACES = ['right', 'left', 'bottom', 'top', 'back', 'front'] as const;

/** An image that is yet to be loaded. */
export interface TextureDefinition {
  field: string;
  source: unknown;
}

export interface BoxDefinition {
  field: string;
  box: Box;
  glow: number;
  /** By `Face`. With `net`, the face shows its part of the net that starts there. */
  faces: ((TextureDefinition & { net?: number[] }) | undefined)[];
}

export interface PartDefinition {
  name: string | undefined;
  /** Its place among the parts, or −1. */
  parent: number;
  pivot: Vec3;
  boxes: BoxDefinition[];
}

export interface AnimationDefinition {
  seconds: number;
  loops: boolean;
  /** By part. Each has at least one keyframe. */
  tracks: { rotation: Vec3[]; offset: Vec3[] }[];
}

export interface ModelDefinition {
  parts: PartDefinition[];
  animations: Map<string, AnimationDefinition>;
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]';
}

function readVector(field: string, given: unknown, limit: number): Vec3 {
  return readNumbers(field, given, 3, -limit, limit) as Vec3;
}

function readBox(field: string, given: unknown, modelTexture: TextureDefinition): BoxDefinition {
  const { box: corners, texture, uv, glow = 0 } = readObject(field, given, ['box', 'texture', 'uv', 'glow']);
  const box = readNumbers(`${field}.box`, corners, 6, -MAX_BLOCKS, MAX_BLOCKS) as Box;
  const sides = [0, 1, 2].map((axis) => box[axis + 3] - box[axis]);
  if (sides.some((side) => side < 0) || sides.filter((side) => side > 0).length < 2)
    refuseField(`${field}.box`, 'its least corner and then its greatest, apart along at least two axes', box);

  const own = `${field}.texture`;
  const byFace = isPlainObject(texture) ? readObject(own, texture, ['all', ...MODEL_FACES]) : {};
  const whole = texture === undefined || isPlainObject(texture) ? modelTexture : { field: own, source: texture };
  const net = uv === undefined ? undefined : readNumbers(`${field}.uv`, uv, 2, 0, 4096).map(Math.round);
  const faces = MODEL_FACES.map((face) => {
    const key = [face, 'all'].find((name) => byFace[name] !== undefined);
    if (key) return { field: `${own}.${key}`, source: byFace[key] };
    return whole.source === undefined ? undefined : { ...whole, net };
  });
  if (!faces.some(Boolean)) throw definitionError(own, `is missing. Give the box one, or give ${modelTexture.field}`);
  return { field, box, glow: readNumber(`${field}.glow`, glow, 0, 1), faces };
}

function readParts(field: string, given: unknown, texture: TextureDefinition): PartDefinition[] {
  const names: unknown[] = [];
  let boxCount = 0;
  return readList(field, given, MAX_PARTS, (at, part) => {
    const { name, parent, pivot = [0, 0, 0], boxes } = readObject(at, part, ['name', 'parent', 'pivot', 'boxes']);
    if (name !== undefined && (typeof name !== 'string' || names.includes(name)))
      refuseField(`${at}.name`, 'a string that names no other part', name);
    if (parent !== undefined && !names.includes(parent))
      refuseField(`${at}.parent`, 'the name of a part that comes before it', parent);
    const read = readList(`${at}.boxes`, boxes, MAX_BOXES, (field, box) => readBox(field, box, texture), 0);
    if ((boxCount += read.length) > MAX_BOXES) throw definitionError(field, `may have ${MAX_BOXES} boxes in all`);
    const parentIndex = parent === undefined ? -1 : names.indexOf(parent);
    names.push(name);
    return { name, parent: parentIndex, pivot: readVector(`${at}.pivot`, pivot, MAX_BLOCKS), boxes: read };
  });
}

function readAnimation(field: string, given: unknown, parts: PartDefinition[]): AnimationDefinition {
  const { seconds, loops = true, parts: moved } = readObject(field, given, ['seconds', 'loops', 'parts']);
  if (typeof loops !== 'boolean') refuseField(`${field}.loops`, 'true or false', loops);
  const names = parts.flatMap(({ name }) => name ?? []);
  const byName = new Map<unknown, unknown>(Object.entries(readObject(`${field}.parts`, moved, names)));
  const tracks = parts.map(({ name }) => {
    const at = `${field}.parts.${name}`;
    const track = readObject(at, byName.get(name) ?? {}, ['rotation', 'offset']);
    const keyframes = (key: string, limit: number): Vec3[] =>
      readList(`${at}.${key}`, track[key] ?? [[0, 0, 0]], MAX_KEYFRAMES, (field, it) => readVector(field, it, limit));
    return { rotation: keyframes('rotation', MAX_DEGREES), offset: keyframes('offset', MAX_BLOCKS) };
  });
  return { seconds: readNumber(`${field}.seconds`, seconds, 0.01, 3600), loops, tracks };
}

export function readBoxModel(field: string, given: unknown): ModelDefinition {
  const model = readObject(field, given, ['texture', 'parts', 'animations']);
  const parts = readParts(`${field}.parts`, model.parts, { field: `${field}.texture`, source: model.texture });
  const animations = Object.entries(readObject(`${field}.animations`, model.animations ?? {}));
  if (animations.length > MAX_ANIMATIONS)
    throw definitionError(`${field}.animations`, `may have ${MAX_ANIMATIONS} entries, not ${animations.length}`);
  return {
    parts,
    animations: new Map(
      animations.map(([name, it]) => [name, readAnimation(`${field}.animations.${name}`, it, parts)]),
    ),
  };
}
