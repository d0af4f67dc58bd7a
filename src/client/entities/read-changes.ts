// Checks what a script sets on an entity. `set` may run for every entity in every frame, so its checks make no objects.
import type { EntityOptions, EntityState } from '../../api/entities';
import { WORLD_LIMIT } from '../../core/coordinates';
import { MAX_DATA_CHARACTERS, MAX_SCALE, MAX_SPEED } from '../../engine/entities/entity';
import type { CompiledModel } from '../../engine/entities/model';
import { refuse } from '../../core/parse';
import { checkKeys, toJsonText } from '../game/read-arguments';
import type { EntityChanges } from './replica';

/** As much of a model as a server knows. */
export type ModelFacts = Pick<CompiledModel, 'size'> & { animations: ReadonlyMap<string, unknown> };

const STATE_KEYS: readonly string[] = [
  'position',
  'yaw',
  'headYaw',
  'pitch',
  'scale',
  'velocity',
  'gravity',
  'collides',
  'floats',
  'jumpSpeed',
  'animation',
  'data',
] satisfies (keyof EntityState)[];

function checkVector(name: string, given: unknown, limit: number): void {
  if (given === undefined) return;
  let fits = Array.isArray(given) && given.length === 3;
  for (let axis = 0; fits && axis < 3; axis++) {
    const value = (given as unknown[])[axis];
    fits = typeof value === 'number' && Math.abs(value) <= limit;
  }
  if (!fits) refuse(name, `three numbers, each within ${limit.toLocaleString('en')} of 0`, given);
}

function checkAngle(name: string, given: unknown): void {
  if (given !== undefined && !Number.isFinite(given)) refuse(name, 'a number of degrees', given);
}

function checkAmount(name: string, given: unknown, most: number): void {
  if (given !== undefined && !(typeof given === 'number' && given >= 0 && given <= most))
    refuse(name, `a number from 0 to ${most}`, given);
}

export function checkFlag(name: string, given: unknown): void {
  if (given !== undefined && typeof given !== 'boolean') refuse(name, 'true or false', given);
}

export function checkAnimation(animation: string | null | undefined, model: ModelFacts | null): void {
  if (animation === undefined || animation === null) return;
  if (model ? model.animations.has(animation) : typeof animation === 'string') return;
  const names = [...(model?.animations.keys() ?? [])].join(', ') || 'it has none';
  refuse('animation', `null or one of its model's animations (${names})`, animation);
}

export function checkStateKeys(given: object): void {
  if (typeof given !== 'object' || given === null) refuse('changes', 'an object', given);
  for (const key in given) if (!STATE_KEYS.includes(key)) checkKeys('changes', given, STATE_KEYS);
}

/** What it gives back may be the script's own object. It does not check the animation. */
export function readChanges(given: Partial<EntityState>): EntityChanges {
  const { position, velocity, yaw, headYaw, pitch, scale, gravity, collides, floats, jumpSpeed, data } = given;
  checkVector('position', position, WORLD_LIMIT);
  checkVector('velocity', velocity, MAX_SPEED);
  checkAngle('yaw', yaw);
  checkAngle('headYaw', headYaw);
  checkAngle('pitch', pitch);
  checkAmount('scale', scale, MAX_SCALE);
  checkAmount('jumpSpeed', jumpSpeed, MAX_SPEED);
  checkFlag('gravity', gravity);
  checkFlag('collides', collides);
  checkFlag('floats', floats);
  return data === undefined
    ? (given as EntityChanges)
    : { ...given, data: toJsonText('data', data, MAX_DATA_CHARACTERS) };
}

/** Checks the keys of what `spawn` is given, and copies the state that it gives. */
export function readSpawnState(options: EntityOptions): EntityChanges {
  checkKeys('options', options, [...STATE_KEYS, 'model', 'kind', 'size', 'saved']);
  const given = Object.entries(readChanges(options)).filter(
    ([key, value]) => STATE_KEYS.includes(key) && value !== undefined,
  );
  return Object.fromEntries(given.map(([key, value]) => [key, Array.isArray(value) ? [...value] : value]));
}
