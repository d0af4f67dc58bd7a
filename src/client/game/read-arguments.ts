// Checks what a script gives. Each error names the field.
import type { TaskOptions } from '../../api/building';
import type { Json, Weather } from '../../api/common';
import type { Pose } from '../../core/camera';
import { type Bounds, boundsBetween, type Vec3, WORLD_LIMIT } from '../../core/coordinates';
import { readObject } from '../../core/definition-checks';
import { InputError, messageOf } from '../../core/input-error';
import { numberBetween, parsePitch, parsePosition, parseYaw, refuse } from '../../core/parse';
import { parseWeather } from '../launch';
import type { ScriptEvents } from './script-events';

const POSE_KEYS = ['position', 'yaw', 'pitch', 'flying'];

/** `readObject` for an argument that is no definition. */
export function checkKeys(name: string, given: unknown, known: readonly string[]): void {
  readObject(name, given, known, 'invalid-input');
}

const parseCoordinate = numberBetween(-WORLD_LIMIT, WORLD_LIMIT);

export function toCell(...point: Vec3): Vec3 {
  return point.map((value, axis) => Math.floor(parseCoordinate('xyz'[axis], value))) as Vec3;
}

export function readCell(name: string, point: Vec3): Vec3 {
  return parsePosition(name, point).map(Math.floor) as Vec3;
}

export function readBox(from: Vec3, to: Vec3): Bounds {
  return boundsBetween(readCell('from', from), readCell('to', to));
}

/** As `HostClient.ask` takes them. `otherKeys` are the caller's to read. */
export function readTask(
  events: Pick<ScriptEvents, 'guard'>,
  task: TaskOptions = {},
  otherKeys: string[] = [],
): [onProgress?: (share: number) => void, signal?: AbortSignal] {
  checkKeys('options', task, ['onProgress', 'signal', ...otherKeys]);
  const { onProgress, signal } = task;
  if (signal !== undefined && !(signal instanceof AbortSignal)) refuse('signal', 'an AbortSignal', signal);
  return [onProgress && events.guard('onProgress', onProgress), signal];
}

export function readTexts(name: string, given: unknown): string[] {
  const isList = Array.isArray(given) && given.every((item) => typeof item === 'string');
  return isList ? [...given] : refuse(name, 'an array of strings', given);
}

/** What was left out stays as it is. */
export function readPose(to: Partial<Pose>, current: Pose): Pose {
  // What `player()` gives may be passed back whole, so other keys are allowed beside these.
  const keys = Object.keys({ ...to });
  if (typeof to !== 'object' || (keys.length > 0 && !keys.some((key) => POSE_KEYS.includes(key))))
    throw new InputError('give a pose like { position: [x, y, z], yaw, pitch }');
  const { position, yaw = current.yaw, pitch = current.pitch } = { ...to };
  return {
    position: position === undefined ? current.position : parsePosition('position', position),
    yaw: parseYaw('yaw', yaw),
    pitch: parsePitch('pitch', pitch),
  };
}

const parseChangeSeconds = numberBetween(0, 3600);

export function readWeatherChange(weather: unknown, seconds: unknown = 0): [Weather, number] {
  return [parseWeather('weather', weather), parseChangeSeconds('seconds', seconds)];
}

/** `JSON.stringify` would turn each of these into something else without a word. */
function refuseLossy(_: string, value: unknown): unknown {
  if (value instanceof Map || value instanceof Set)
    throw new Error('JSON holds no Map or Set; use an object or an array');
  if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`JSON holds no ${value}`);
  return value;
}

export function toJsonText(name: string, value: Json, mostCharacters: number): string {
  let text: string | undefined;
  try {
    text = JSON.stringify(value, refuseLossy);
  } catch (error) {
    throw new InputError(`${name} cannot be saved: ${messageOf(error)}`, 'invalid-input', { field: name });
  }
  if (text === undefined) return refuse(name, 'a value that JSON can hold', value);
  if (text.length <= mostCharacters) return text;
  const message = `${name} takes ${text.length} characters as JSON, and may take ${mostCharacters}`;
  throw new InputError(message, 'invalid-input', { field: name });
}
