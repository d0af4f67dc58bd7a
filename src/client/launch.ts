import type { CameraKind, CameraOptions, DetachedCamera } from '../api/camera';
import type { Ground, Weather } from '../api/common';
import type { Pose } from '../core/camera';
import type { Vec3 } from '../core/coordinates';
import { InputError } from '../core/input-error';
import {
  DEFAULT_CAVE_BIAS,
  GENERATOR_VERSIONS,
  type GeneratorVersion,
  LATEST_GENERATOR,
  TERRAINS,
  VIEW_NAMES,
  type ViewName,
  type WorldOptions,
} from '../engine/world/generator';
import { GROUNDS } from '../engine/world/ground';
import { WEATHERS } from '../engine/world/weather';
import {
  integerBetween,
  numberBetween,
  oneOf,
  type Parser,
  formatTime,
  parsePitch,
  parsePosition,
  parseTime,
  parseYaw,
} from '../core/parse';
import {
  parseAperture,
  parseExposure,
  parseDistance,
  parseLens,
  parseRoll,
  parseSun,
  parseZoom,
} from './photo/parse-look';
import { isSettingKey, parsePreset, parseSetting, type PresetName, type Settings } from '../render/settings';

export const DEFAULT_SEED = 'sunhewn';

export const CAMERA_KINDS = ['free', 'orbit', 'isometric'] as const;

export const parseSlice = integerBetween(-4096, 65_535);
export const parseWeather = oneOf(WEATHERS);
export const parseGround = oneOf(GROUNDS);
export const parseCaveBias = numberBetween(-1, 1);
export const parseGenerator: Parser<GeneratorVersion> = (name, input) =>
  Number(oneOf(GENERATOR_VERSIONS.map(String))(name, input)) as GeneratorVersion;

/** The options of a photo's camera that have the same names in links, on the command line and in `CameraOptions`. */
const OPTICS = {
  lens: parseLens,
  aperture: parseAperture,
  focus: parseDistance,
  exposure: parseExposure,
  roll: parseRoll,
  sun: parseSun,
  zoom: parseZoom,
};
export type Optics = { [Key in keyof typeof OPTICS]: ReturnType<(typeof OPTICS)[Key]> };
const OPTICS_KEYS = Object.keys(OPTICS) as (keyof Optics)[];

/** Which world to open, and how to look at it. A link and `sunhewn render` both come down to this. */
export interface Launch extends Partial<Optics> {
  world: Partial<WorldOptions>;
  /** One of this browser's worlds, to tell it from others of the same seed. */
  worldId?: string;
  /** The page's link is to a shared world, which is joined under this name and colour. */
  joins?: { name?: string; color?: string };
  /** The address of a world or a schematic. */
  fileUrl?: string;
  /** Of a Minecraft world. */
  dimension?: string;
  /** Of a schematic. */
  ground?: Ground;
  /** The addresses of resource packs, from the bottom up. */
  packUrls?: string[];
  shaderPackUrl?: string;
  /** Its options, by name. */
  shaderOptions?: Record<string, string>;
  /** Each of these replaces that part of where the player was. */
  view?: ViewName;
  position?: Vec3;
  yaw?: number;
  pitch?: number;
  hours?: number;
  weather?: Weather;
  /** Each of these is photo mode's. */
  camera?: CameraKind;
  distance?: number;
  slice?: number;
  clearsBackground?: boolean;
  preset?: PresetName;
  settings: Partial<Settings>;
}

/** A link that gives a position is not framed. */
export function cameraOptionsOf(launch: Launch): CameraOptions {
  const { camera: kind, slice, clearsBackground, position, yaw, pitch, distance } = launch;
  const optics = Object.fromEntries(OPTICS_KEYS.map((key) => [key, launch[key]]));
  return { kind, slice, clearsBackground, ...optics, framesBuild: !position, yaw, pitch, distance };
}

/** Whether it asks for anything that only a photo's camera can do. */
export function wantsPhoto(launch: Launch): boolean {
  return (
    launch.clearsBackground || (['camera', 'slice', ...OPTICS_KEYS] as const).some((key) => launch[key] !== undefined)
  );
}

export function checkGround(ground: Ground | undefined, isSchematic: boolean): void {
  if (ground === undefined || isSchematic) return;
  const message = `only a schematic can be given a ground, such as "${ground}"; this world has terrain of its own`;
  throw new InputError(message, 'invalid-input', { field: 'ground' });
}

export function worldOptionsOf({
  seed = DEFAULT_SEED,
  caveBias = DEFAULT_CAVE_BIAS,
  terrain = 'natural',
  generator = LATEST_GENERATOR,
}: Partial<WorldOptions>): WorldOptions {
  return { seed, caveBias, terrain, generator };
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
      seed: parameters.seed?.trim(),
      caveBias: read('caveBias', parseCaveBias),
      terrain: read('terrain', oneOf(TERRAINS)),
      generator: read('generator', parseGenerator),
    },
    worldId: parameters.world,
    fileUrl: parameters.open,
    shaderPackUrl: parameters.shaderPack,
    dimension: parameters.dimension?.trim(),
    ground: read('ground', parseGround),
    camera: read('camera', oneOf(CAMERA_KINDS)),
    ...Object.fromEntries(OPTICS_KEYS.map((key) => [key, read<unknown>(key, OPTICS[key])])),
    distance: read('distance', parseDistance),
    slice: read('slice', parseSlice),
    clearsBackground: read('background', oneOf(['sky', 'clear'])) === 'clear',
    view: read('view', oneOf(VIEW_NAMES)),
    position: read('pos', parsePosition),
    yaw: read('yaw', parseYaw),
    pitch: read('pitch', parsePitch),
    hours: read('time', parseTime),
    weather: read('weather', parseWeather),
    preset: read('preset', parsePreset),
    settings: Object.keys(parameters)
      .filter(isSettingKey)
      .reduce((settings, key) => ({ ...settings, ...parseSetting(key, parameters[key], nameOf(key)) }), {}),
  };
}

/** They name the generator, so that a link shows the same land in every later release. */
export function worldParameters({ seed, caveBias, terrain, generator }: WorldOptions): Record<string, string> {
  return { seed, caveBias: String(caveBias), terrain, generator: String(generator) };
}

const short = (value: number): string => String(Number(value.toFixed(3)));

/** The parameters of a link that shows this view. */
export function viewParameters({ position, yaw, pitch }: Pose, time: string, weather: Weather): Record<string, string> {
  return {
    pos: position.map(short).join(),
    yaw: short(yaw),
    pitch: short(pitch),
    time,
    ...(weather !== 'clear' && { weather }),
  };
}

/** The same for a photo's camera. The time and the weather are the world's. */
export function photoParameters(
  { state: look, pose }: Pick<DetachedCamera, 'state' | 'pose'>,
  time: string,
  weather: Weather,
): Record<string, string> {
  const { kind, hours, sun } = look;
  const numbers = (['slice', 'lens', 'aperture', 'focus', 'exposure'] as const).flatMap((key) =>
    look[key] === null ? [] : [[key, short(look[key])] as const],
  );
  return {
    ...viewParameters(pose, hours === null ? time : formatTime(hours), look.weather ?? weather),
    camera: kind,
    distance: short(pose.distance),
    ...Object.fromEntries(numbers),
    ...(look.roll !== 0 && { roll: short(look.roll) }),
    ...(sun && { sun: [sun.azimuth, sun.elevation].map(short).join() }),
    ...(look.clearsBackground && { background: 'clear' }),
  };
}
