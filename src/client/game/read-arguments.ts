// Checks what a script gives. Each error names the field.
import type { Json } from '../../api/common';
import type { Pose } from '../../core/camera';
import { InputError, messageOf } from '../../core/input-error';
import { parsePitch, parsePosition, parseYaw, refuse } from '../../core/parse';

const POSE_KEYS = ['position', 'yaw', 'pitch', 'flying'];

/** Refuses a key that is not known, since a misspelt option would otherwise be ignored in silence. */
export function checkKeys(name: string, given: unknown, known: readonly string[]): void {
  if (typeof given !== 'object' || given === null) refuse(name, 'an object', given);
  const stray = Object.keys(given).find((key) => !known.includes(key));
  if (stray === undefined) return;
  const field = name === 'options' ? stray : `${name}.${stray}`;
  throw new InputError(`${field} is not known; ${name} may have ${known.join(', ')}`, 'invalid-input', { field });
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
