import type { Ambient, AmbientSound, Box, Sound } from '../../api';
import {
  definitionError,
  readChoice,
  readList,
  readNumber,
  readNumbers,
  readObject,
  refuseField,
} from '../../core/definition-checks';
import { WORLD_LIMIT } from '../../core/coordinates';
import {
  MOST_PARTICLES_AN_AREA,
  MOST_SPRITE_TEXELS,
  MOTIONS,
  type ParticleLook,
  type PlacedArea,
} from '../../render/particles/particle-batch';

const MOST_AREAS_A_COLUMN = 1024;
const LONGEST_SIDE = 128;
/** As a sprite's texels. See `ParticleLook`. */
const SHADES: Record<string, number[] | undefined> = {
  '.': [0, 0, 0, 0],
  '#': [0, 0, 0, 1],
  '+': [0, 0, 0, 1.7],
  '-': [0, 0, 0, 0.55],
};

export interface CheckedAmbient extends Required<Pick<Ambient, 'areas' | 'amount' | 'distance'>> {
  look: ParticleLook | null;
  timing: Required<AmbientSound> | null;
}

export type CheckedArea = Pick<PlacedArea, 'box' | 'count' | 'color'> & { sound: Sound | undefined };

function readColor(field: string, given: unknown): number {
  if (typeof given !== 'string' || !/^#[\da-f]{6}$/i.test(given)) refuseField(field, 'a colour as #rrggbb', given);
  return parseInt(given.slice(1), 16);
}

function readSprite(field: string, given: unknown): Float32Array {
  const sprite = readObject(field, given, ['rows', 'colors']);
  const colors = readObject(`${field}.colors`, sprite.colors ?? {});
  const texelOf = (key: string): number[] => {
    const color = readColor(`${field}.colors['${key}']`, colors[key]);
    // Black must not pass for clear.
    return [...[16, 8, 0].map((shift) => Math.max((((color >> shift) & 255) / 255) ** 2.2, 1e-4)), 0];
  };
  const side = (sprite.rows as unknown[] | undefined)?.length;
  const rows = readList(`${field}.rows`, sprite.rows, MOST_SPRITE_TEXELS, (name, row) =>
    typeof row === 'string' && [...row].length === side
      ? [...row].flatMap((key) => SHADES[key] ?? texelOf(key))
      : refuseField(name, `${side} characters, since there are so many rows`, row),
  );
  return Float32Array.from(rows.flat());
}

function readLook(field: string, given: unknown): ParticleLook {
  const keys = 'motion speed size sprite wingbeats gliding scatter glow blinkSeconds onlyInBeams'.split(' ');
  const options = readObject(field, given, keys);
  const number = (key: string, min: number, max: number, usual?: number): number =>
    readNumber(`${field}.${key}`, options[key] ?? usual, min, max);
  const motion = readChoice(`${field}.motion`, options.motion, MOTIONS);
  const hasSprite = options.sprite !== undefined;
  const require = (key: string, isMet: boolean, needed: string): void => {
    if (options[key] !== undefined && !isMet) throw definitionError(`${field}.${key}`, `needs ${needed}`);
  };
  require('wingbeats', hasSprite && (motion === 'wander' || motion === 'flock'), 'a sprite that wanders or flocks');
  require('gliding', options.wingbeats !== undefined, 'wingbeats');
  require('scatter', motion === 'flock', 'the motion "flock"');
  require('glow', !hasSprite, 'a dot, and not a sprite');
  return {
    motion,
    speed: number('speed', 0.01, 100),
    size: number('size', 0.001, 4),
    sprite: hasSprite ? readSprite(`${field}.sprite`, options.sprite) : new Float32Array(),
    wingbeats: number('wingbeats', 0, 30, 0),
    gliding: number('gliding', 0, 1, 0),
    scatter: number('scatter', 0, 1, 0.1),
    glow: number('glow', 0, 1, 0),
    blinkSeconds: number('blinkSeconds', 0, 600, 0),
    onlyInBeams: readChoice(`${field}.onlyInBeams`, options.onlyInBeams ?? false, [true, false]),
  };
}

function readTiming(field: string, given: unknown): Required<AmbientSound> {
  const {
    everySeconds,
    nearest = 1,
    isSteady = false,
  } = readObject(field, given, ['everySeconds', 'nearest', 'isSteady']);
  return {
    everySeconds: readNumber(`${field}.everySeconds`, everySeconds, 0.2, 3600),
    nearest: Math.round(readNumber(`${field}.nearest`, nearest, 1, 8)),
    isSteady: readChoice(`${field}.isSteady`, isSteady, [true, false]),
  };
}

export function readAmbient(given: unknown): CheckedAmbient {
  const options = readObject('ambient', given, ['areas', 'distance', 'amount', 'particles', 'sound']);
  const { areas, amount = () => 1, distance = 32, particles, sound } = options;
  if (!particles && !sound) throw definitionError('ambient', 'needs particles or a sound');
  if (typeof areas !== 'function') refuseField('ambient.areas', 'a function', areas);
  if (typeof amount !== 'function') refuseField('ambient.amount', 'a function', amount);
  return {
    areas: areas.bind(given),
    amount: amount.bind(given),
    distance: readNumber('ambient.distance', distance, 1, 128),
    look: particles === undefined ? null : readLook('ambient.particles', particles),
    timing: sound === undefined ? null : readTiming('ambient.sound', sound),
  };
}

/** Checks what `Ambient.areas` has returned. */
export function readAreas(given: unknown): CheckedArea[] {
  const readArea = (field: string, item: unknown): CheckedArea => {
    const {
      box: corners,
      count = 1,
      color = '#ffffff',
      sound,
    } = readObject(field, item, ['box', 'count', 'color', 'sound']);
    const box = readNumbers(`${field}.box`, corners, 6, -WORLD_LIMIT - LONGEST_SIDE, WORLD_LIMIT + LONGEST_SIDE) as Box;
    if ([0, 1, 2].some((axis) => box[axis + 3] <= box[axis] || box[axis + 3] > box[axis] + LONGEST_SIDE))
      refuseField(`${field}.box`, `a least corner and then a greatest, up to ${LONGEST_SIDE} blocks apart`, corners);
    return {
      box,
      count: Math.round(readNumber(`${field}.count`, count, 0, MOST_PARTICLES_AN_AREA)),
      color: readColor(`${field}.color`, color),
      // It is checked as it is played.
      sound: sound as Sound | undefined,
    };
  };
  return readList('ambient.areas()', given, MOST_AREAS_A_COLUMN, readArea, 0);
}
