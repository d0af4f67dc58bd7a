import type { Ground } from '../api/common';
import type { PresetName, Settings } from '../api/settings';
import { InputError } from '../core/input-error';
import { integerBetween, numberBetween, oneOf, parseBoolean, type Parser } from '../core/parse';

export type { PresetName, Settings };

export const PRESET_NAMES = ['minimal', 'low', 'medium', 'high', 'ultra'] as const;

export const SHADOW_KINDS = ['off', 'cascades', 'single', 'distorted'] as const;
export const ANTIALIASING_KINDS = ['off', 'fxaa', 'taa'] as const;
export const MAX_VIEW_DISTANCE = 32;
/** A showroom is drawn this far, which takes in a build of 1,000 blocks square from its middle. */
export const MAX_SHOWROOM_DISTANCE = 46;
export const MAX_FAR_DISTANCE = 32_768;

const PARSERS: { [Key in keyof Settings]: Parser<Settings[Key]> } = {
  viewDistance: integerBetween(1, MAX_VIEW_DISTANCE),
  farDistance: integerBetween(0, MAX_FAR_DISTANCE),
  quality: oneOf(PRESET_NAMES),
  shadows: oneOf(SHADOW_KINDS),
  antialiasing: oneOf(ANTIALIASING_KINDS),
  celLevels: integerBetween(0, 64),
  renderScale: numberBetween(0.1, 2),
  upscaling: parseBoolean,
  autoScale: parseBoolean,
  fov: numberBetween(10, 130),
  ambientOcclusion: parseBoolean,
  smoothLighting: parseBoolean,
  fog: parseBoolean,
  specular: parseBoolean,
  reflections: parseBoolean,
  wind: parseBoolean,
  bloom: parseBoolean,
  lightShafts: parseBoolean,
  bouncedLight: parseBoolean,
  coloredShadows: parseBoolean,
  softShadows: parseBoolean,
  fineOcclusion: parseBoolean,
  glossyReflections: parseBoolean,
  normalMaps: parseBoolean,
  localExposure: parseBoolean,
  clouds: parseBoolean,
  highClouds: parseBoolean,
  mist: parseBoolean,
  aurora: parseBoolean,
  rainbows: parseBoolean,
  milkyWay: parseBoolean,
  wetGround: parseBoolean,
  rainRings: parseBoolean,
  occlusionCulling: parseBoolean,
  dayLength: numberBetween(1, 86_400),
  daylightCycle: parseBoolean,
  weatherCycle: parseBoolean,
  creatures: parseBoolean,
};

/** The settings as a world needs them. */
export interface ViewSettings extends Settings {
  /** Shadows reach at least this far, in blocks, so that they cover a whole build. */
  subjectRadius?: number;
  /** What that build stands on. */
  ground?: Ground;
}

/** What a preset leaves alone, because it is a matter of taste. */
const TASTES = {
  autoScale: true,
  celLevels: 0,
  fov: 70,
  dayLength: 240,
  daylightCycle: true,
  weatherCycle: true,
  creatures: true,
};

/** The effects that only the deferred pipeline has. */
export const NO_DEFERRED_EFFECTS = {
  reflections: false,
  bloom: false,
  lightShafts: false,
  bouncedLight: false,
  coloredShadows: false,
  softShadows: false,
  fineOcclusion: false,
  glossyReflections: false,
  clouds: false,
  highClouds: false,
  mist: false,
  aurora: false,
  rainbows: false,
} as const;
export const DEFERRED_EFFECTS = Object.keys(NO_DEFERRED_EFFECTS) as (keyof typeof NO_DEFERRED_EFFECTS)[];

const HIGH = {
  viewDistance: 16,
  farDistance: 4096,
  quality: 'high',
  shadows: 'cascades',
  antialiasing: 'taa',
  renderScale: 1,
  upscaling: true,
  ambientOcclusion: true,
  smoothLighting: true,
  fog: true,
  specular: true,
  reflections: true,
  wind: true,
  bloom: true,
  lightShafts: true,
  bouncedLight: true,
  coloredShadows: true,
  softShadows: true,
  fineOcclusion: true,
  glossyReflections: true,
  normalMaps: true,
  localExposure: true,
  clouds: true,
  highClouds: true,
  mist: true,
  aurora: true,
  rainbows: true,
  milkyWay: true,
  wetGround: true,
  rainRings: true,
  occlusionCulling: true,
} as const;

const LOW = {
  ...HIGH,
  viewDistance: 8,
  farDistance: 768,
  quality: 'low',
  antialiasing: 'off',
  ...NO_DEFERRED_EFFECTS,
} as const;

export const PRESETS: Record<PresetName, Omit<Settings, keyof typeof TASTES>> = {
  minimal: { ...LOW, farDistance: 0, quality: 'minimal', shadows: 'off', specular: false, wind: false },
  low: LOW,
  medium: {
    ...HIGH,
    viewDistance: 12,
    farDistance: 2048,
    quality: 'medium',
    lightShafts: false,
    coloredShadows: false,
    softShadows: false,
    fineOcclusion: false,
    glossyReflections: false,
    mist: false,
  },
  high: HIGH,
  ultra: { ...HIGH, viewDistance: 24, farDistance: 16_384, quality: 'ultra', upscaling: false },
};

export const parsePreset = oneOf(PRESET_NAMES);

/** A preset, under the settings that the user chose one by one. */
export function resolveSettings(preset: PresetName, chosen: Partial<Settings> = {}): Settings {
  return { ...TASTES, ...PRESETS[preset], ...chosen };
}

export const SETTING_KEYS = Object.keys(PARSERS) as (keyof Settings)[];

export function isSettingKey(key: string): key is keyof Settings {
  return Object.hasOwn(PARSERS, key);
}

export function parseSetting(key: string, input: unknown, name = key): Partial<Settings> {
  if (!isSettingKey(key))
    throw new InputError(`there is no setting "${key}"; the settings are ${SETTING_KEYS.join(', ')}`);
  return { [key]: PARSERS[key](name, input) };
}

/** Those of some settings that no preset sets. */
export function tastesOf(settings: Partial<Settings>): Partial<Settings> {
  return Object.fromEntries(Object.entries(settings).filter(([key]) => key in TASTES));
}
