import type { Vec3 } from '../core/coordinates';
import { InputError } from '../core/input-error';
import { DEFAULT_CAVE_BIAS, TERRAINS, VIEW_NAMES, type ViewName, type WorldOptions } from '../worldgen/generator';
import { numberBetween, oneOf, type Parser, parsePitch, parsePosition, parseTime, parseYaw } from './parse';
import { isSettingKey, parsePreset, parseSetting, type PresetName, type Settings } from './settings';

export const DEFAULT_SEED = 'sunhewn';
const START_HOUR = 7;

/** Which world to open, and how to look at it. A link and `sunhewn render` both come down to this. */
export interface Launch {
  world: WorldOptions;
  view: ViewName;
  /** Each of these three replaces that part of the view. */
  position?: Vec3;
  yaw?: number;
  pitch?: number;
  hours: number;
  preset?: PresetName;
  settings: Partial<Settings>;
}

/**
 * Reads a link's parameters. Keys that it does not know are ignored, because sites add their own to shared links.
 * `nameOf` gives a key's name in messages.
 */
export function parseLaunch(
  parameters: Record<string, string | undefined>,
  nameOf = (key: string): string => key,
): Launch {
  const read = <Value>(key: string, parser: Parser<Value>): Value | undefined =>
    parameters[key] === undefined ? undefined : parser(nameOf(key), parameters[key]);
  if (parameters.view !== undefined && parameters.pos !== undefined) {
    throw new InputError(`give ${nameOf('view')} or ${nameOf('pos')}, not both`);
  }
  return {
    world: {
      seed: parameters.seed?.trim() ?? DEFAULT_SEED,
      caveBias: read('caveBias', numberBetween(-1, 1)) ?? DEFAULT_CAVE_BIAS,
      terrain: read('terrain', oneOf(TERRAINS)) ?? 'natural',
    },
    view: read('view', oneOf(VIEW_NAMES)) ?? 'spawn',
    position: read('pos', parsePosition),
    yaw: read('yaw', parseYaw),
    pitch: read('pitch', parsePitch),
    hours: read('time', parseTime) ?? START_HOUR,
    preset: read('preset', parsePreset),
    settings: Object.keys(parameters)
      .filter(isSettingKey)
      .reduce((settings, key) => ({ ...settings, ...parseSetting(key, parameters[key]) }), {}),
  };
}
