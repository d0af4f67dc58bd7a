// Checks a developer's `BlockOptions`, and turns them into a definition and its textures.
import type { BlockOptions, FaceTextures } from '../../api/blocks';
import { readChoice, readList, readNumber, readNumbers, readObject, refuseField } from '../../core/definition-checks';
import type { FaceName } from '../../core/faces';
import { MAX_LIGHT } from '../../core/light-value';
import type { Picture } from '../../core/picture';
import type { GameBlock } from '../../engine/blocks/game-blocks';
import { type Box, Layer, type LayerName, type Model, type ModelElement } from '../../engine/blocks/model';
import { cross, FULL_BOX } from '../../engine/blocks/shapes';
import type { Texture } from '../../engine/blocks/texture';
import { fitToLayer, layerFor, toTile } from './block-texture';
import { BLOCK_SOUNDS } from '../../engine/sound/sound-set';

export type LoadImage = (field: string, source: unknown) => Promise<Picture>;

const KEYS = Object.keys({
  name: true,
  texture: true,
  shape: true,
  collision: true,
  light: true,
  transparency: true,
  glow: true,
  gloss: true,
  metallic: true,
  placement: true,
  slipperiness: true,
  sound: true,
  climbable: true,
  holdsBackFluid: true,
  needsFloor: true,
  falls: true,
  unbreakable: true,
  replaceable: true,
} satisfies Record<keyof BlockOptions, true>);

const TAGS = [
  ['climbable', 'climbable'],
  ['holdsBackFluid', 'holds_back_fluid'],
] as const;

const NAME = /^(?!minecraft:|sunhewn:)[a-z\d_.-]{1,64}:[a-z\d_./-]{1,64}$/;
const MAX_BOXES = 64;
const SLAB: Box = [0, 0, 0, 16, 8, 16];
/** Of a block that gives full light. More would wash its colours out. */
const USUAL_GLOW = 0.5;

/** For each face, the keys that may give its texture, the best first. */
const FACE_KEYS: Record<FaceName, (keyof FaceTextures)[]> = {
  north: ['north', 'side', 'all'],
  south: ['south', 'side', 'all'],
  west: ['west', 'side', 'all'],
  east: ['east', 'side', 'all'],
  up: ['top', 'all'],
  down: ['bottom', 'all'],
};

/** In sixteenths of a block, as models are. */
function readBox(field: string, given: unknown): Box {
  const [west, bottom, north, east, top, south] = readNumbers(field, given, 6, 0, 1).map((length) => length * 16);
  if (west < east && bottom < top && north < south) return [west, bottom, north, east, top, south];
  return refuseField(field, 'a least corner and then a greatest', given);
}

function readShape(field: string, given: unknown = 'cube'): Box[] | 'cross' {
  if (Array.isArray(given)) return readList(field, given, MAX_BOXES, readBox);
  if (given === 'cube' || given === 'slab') return [given === 'cube' ? FULL_BOX : SLAB];
  return given === 'cross' ? given : refuseField(field, 'cube, slab, cross or an array of boxes', given);
}

/** Undefined if it is the shape itself. */
function readCollision(field: string, given: unknown): Box[] | undefined {
  if (Array.isArray(given)) return readList(field, given, MAX_BOXES, readBox, 0);
  if (typeof given !== 'boolean') refuseField(field, 'true, false or an array of boxes', given);
  return given ? undefined : [];
}

function readLight(field: string, given: unknown = 0): [number, number, number] {
  const [red, green = red, blue = red] = Array.isArray(given)
    ? readNumbers(field, given, 3, 0, MAX_LIGHT)
    : [readNumber(field, given, 0, MAX_LIGHT)];
  return [Math.round(red), Math.round(green), Math.round(blue)];
}

/** For each of these faces, its image and the field that gives it. */
function readSources(field: string, given: unknown, faces: FaceName[]): [field: string, source: unknown][] {
  // An image, a canvas and a URL each have a tag of their own.
  if (Object.prototype.toString.call(given) !== '[object Object]') return faces.map(() => [field, given]);
  const sources = readObject(field, given, [...new Set(Object.values(FACE_KEYS).flat())]);
  return faces.map((face) => {
    const key = FACE_KEYS[face].find((key) => sources[key] !== undefined);
    if (key) return [`${field}.${key}`, sources[key]];
    return refuseField(
      `${field}.${FACE_KEYS[face][0]}`,
      `given, or else ${FACE_KEYS[face].slice(1).join(' or ')}`,
      undefined,
    );
  });
}

/** The names of its textures start with `prefix`, which keeps them apart from another game's. */
export async function readBlock(
  field: string,
  given: unknown,
  prefix: string,
  loadImage: LoadImage,
): Promise<{ block: GameBlock; textures: [string, Texture][] }> {
  const options = readObject(field, given, KEYS);
  const at = (key: keyof BlockOptions): string => `${field}.${key}`;
  const flag = (key: keyof BlockOptions): boolean => readChoice(at(key), options[key] ?? false, [true, false]);
  const share = (key: keyof BlockOptions): number | undefined =>
    options[key] === undefined ? undefined : readNumber(at(key), options[key], 0, 1);
  const choice = <Choice extends string>(key: keyof BlockOptions, choices: readonly Choice[]): Choice | undefined =>
    options[key] === undefined ? undefined : readChoice(at(key), options[key], choices);

  const { name } = options;
  if (typeof name !== 'string' || !NAME.test(name))
    return refuseField(at('name'), 'in lower case with a namespace of your own, such as demo:ruby', name);
  const shape = readShape(at('shape'), options.shape);
  const emission = readLight(at('light'), options.light);
  const behaviour = {
    collision: readCollision(at('collision'), options.collision ?? shape !== 'cross'),
    turnedBy: choice('placement', ['facing', 'axis']),
    slipperiness: share('slipperiness'),
    sound: options.sound === null ? null : choice('sound', BLOCK_SOUNDS),
    tags: TAGS.flatMap(([key, tag]) => (flag(key) ? tag : [])),
    support: flag('needsFloor') ? ('floor' as const) : undefined,
    falls: flag('falls'),
    unbreakable: flag('unbreakable'),
    replaceable: flag('replaceable'),
  };
  const glow = share('glow') ?? (USUAL_GLOW * Math.max(...emission)) / MAX_LIGHT;
  const finish = [0, glow, share('gloss') ?? 0, Number(flag('metallic'))].map((value) => Math.round(value * 255));
  const transparency = choice('transparency', Object.keys(Layer) as LayerName[]);

  const faceNames = (shape === 'cross' ? ['north'] : Object.keys(FACE_KEYS)) as FaceName[];
  const sources = readSources(at('texture'), options.texture, faceNames);
  const distinct = [...new Map(sources)];
  const tiles = await Promise.all(distinct.map(async ([key, source]) => toTile(key, await loadImage(key, source))));
  // Only a cutout is drawn from both sides.
  const layer = transparency ?? (shape === 'cross' ? 'cutout' : layerFor(tiles));
  const textureName = (key: string): string => `${prefix}/${key}`;
  const textures = tiles.map((tile, index): [string, Texture] => [
    textureName(distinct[index][0]),
    { color: fitToLayer(tile, layer), surface: tile.map((_, at) => finish[at & 3]) },
  ]);

  const faces: ModelElement['faces'] = {};
  faceNames.forEach((face, index) => (faces[face] = { texture: textureName(sources[index][0]) }));
  const model: Model = shape === 'cross' ? cross(textures[0][0]) : { elements: shape.map((box) => ({ box, faces })) };
  const block = { ...behaviour, name, model, layer, emission, joinsOwnKind: layer === 'translucent' };
  return { block: { ...block, stopsLightByShape: shape !== 'cross' && shape[0] !== FULL_BOX }, textures };
}
