import type { CameraPath, Keyframe } from '../../api/film';
import { readList, readObject } from '../../core/definition-checks';
import { InputError, messageOf } from '../../core/input-error';
import {
  formatTime,
  numberBetween,
  oneOf,
  parseBoolean,
  parsePitch,
  type Parser,
  parsePosition,
  parseTime,
  parseYaw,
} from '../../core/parse';
import { CAMERA_KINDS } from '../launch';
import { parseAperture, parseDistance, parseExposure, parseLens, parseRoll } from '../photo/parse-look';
import { MAX_FILM_SECONDS } from '../../core/camera';

const MAX_KEYFRAMES = 1000;
const MAX_PATH_BYTES = 2_000_000;

const FIELDS: { [Key in keyof Keyframe]-?: Parser<Keyframe[Key]> } = {
  at: numberBetween(0, MAX_FILM_SECONDS),
  position: parsePosition,
  yaw: parseYaw,
  pitch: parsePitch,
  lookAt: parsePosition,
  distance: parseDistance,
  lens: parseLens,
  aperture: parseAperture,
  focus: parseDistance,
  roll: parseRoll,
  exposure: parseExposure,
  time: (name, input) => formatTime(parseTime(name, input)),
};

function refuse(field: string, problem: string): never {
  throw new InputError(`${field} ${problem}`, 'invalid-input', { field });
}

function readKeyframe(field: string, given: unknown): Keyframe {
  const entries = Object.entries(readObject(field, given, Object.keys(FIELDS), 'invalid-input'))
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([key, value]) => [key, FIELDS[key as keyof Keyframe](`${field}.${key}`, value)]);
  const keyframe = Object.fromEntries(entries) as Keyframe;
  const { position, lookAt, yaw, pitch, distance } = keyframe;
  if (!position) refuse(field, 'needs a position, like [0, 80, 0]');
  if (lookAt && (yaw ?? pitch ?? distance) !== undefined)
    refuse(field, 'has lookAt, so leave out its yaw, pitch and distance');
  if (lookAt?.every((value, axis) => value === position[axis])) refuse(`${field}.lookAt`, 'is where the camera is');
  return keyframe;
}

export function readPath(given: unknown): CameraPath {
  const path = Array.isArray(given) ? { keyframes: given } : given;
  const { camera, eases, ...rest } = readObject('path', path, ['camera', 'eases', 'keyframes'], 'invalid-input');
  const keyframes = readList('keyframes', rest.keyframes, MAX_KEYFRAMES, readKeyframe);
  const isTimed = keyframes.some(({ at }) => at !== undefined);
  keyframes.forEach(({ at }, index) => {
    const field = `keyframes[${index}].at`;
    if (isTimed && at === undefined) refuse(field, 'is missing; give it in every keyframe or in none');
    const last = keyframes[index - 1]?.at ?? -1;
    if (at !== undefined && at <= last) refuse(field, `must be later than the ${last} before it, not ${at}`);
  });
  return {
    ...(camera !== undefined && { camera: oneOf(CAMERA_KINDS)('camera', camera) }),
    ...(eases !== undefined && { eases: parseBoolean('eases', eases) }),
    keyframes,
  };
}

/** Each error starts with `name`. */
export async function readPathFile(name: string, file: Blob): Promise<CameraPath> {
  if (file.size > MAX_PATH_BYTES) throw new InputError(`${name} is too large to be a camera path`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  try {
    return readPath(JSON.parse(new TextDecoder(encoding).decode(bytes)));
  } catch (error) {
    throw new InputError(`${name}${error instanceof SyntaxError ? ' is not JSON' : ''}: ${messageOf(error)}`);
  }
}
