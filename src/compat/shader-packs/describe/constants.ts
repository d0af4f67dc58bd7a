// The settings that packs write as constants and comments in their GLSL.
import { type Constant, type Preprocessed, ShaderError, type TranslatedProgram } from '../translate/types';
import { type ColorKind, namesOf, sizedFormat } from './buffer-names';
import type { BufferPlan, Extent, PackConstants, ShadowPlan } from './plan';
import type { Setup } from './setup';

export type Constants = Map<string, Constant>;

const LEGACY_COMMENTS: Record<string, string> = {
  SHADOWRES: 'shadowMapResolution',
  SHADOWFOV: 'shadowMapFov',
  SHADOWHPL: 'shadowDistance',
  WETNESSHL: 'wetnessHalflife',
  DRYNESSHL: 'drynessHalflife',
  GAUX4FORMAT: 'gaux4Format',
};
const LEGACY_COMMENT = new RegExp(`^/\\*\\s*(${Object.keys(LEGACY_COMMENTS).join('|')}):\\s*([\\w.]+)`);
const WHITE = [1, 1, 1, 1];

export function constantsIn(code: TranslatedProgram, { comments }: Preprocessed): Constants {
  const constants: Constants = new Map();
  for (const { text } of comments) {
    const [, key, value] = LEGACY_COMMENT.exec(text) ?? [];
    if (key) constants.set(LEGACY_COMMENTS[key], /^\d/.test(value) ? parseFloat(value) : value);
  }
  for (const entry of code.constants) constants.set(...entry);
  return constants;
}

function numberIn(constants: Constants, name: string, fallback: number): number {
  const value = constants.get(name);
  return typeof value === 'number' && Number.isFinite(value) ? value : fallback;
}

/** The first of the names that is set. */
export function flagIn(constants: Constants, names: string[]): boolean | undefined {
  return names.map((name) => constants.get(name)).find((value) => typeof value === 'boolean');
}

export function planConstants(constants: Constants): PackConstants {
  const defaults: PackConstants = {
    sunPathRotation: 0,
    ambientOcclusionLevel: 1,
    wetnessHalflife: 600,
    drynessHalflife: 200,
    eyeBrightnessHalflife: 10,
    centerDepthHalflife: 1,
    noiseTextureResolution: 256,
  };
  const entries = Object.entries(defaults).map(([name, fallback]) => [name, numberIn(constants, name, fallback)]);
  return Object.fromEntries(entries);
}

function sizeOf({ properties, request }: Setup, names: string[]): BufferPlan['size'] {
  const { textureSize } = request.limits;
  const extentOf = (word: string): Extent => ({ value: parseFloat(word), isRelative: word.includes('.') });
  const fits = ({ value, isRelative }: Extent): boolean => value > 0 && value <= (isRelative ? 4 : textureSize);
  const sizes = names.map((name) =>
    properties.parsed(`size.buffer.${name}`, `two shares of the screen, or two sizes up to ${textureSize}`, (words) => {
      const extents = words.map(extentOf);
      return extents.length === 2 && extents.every(fits) ? (extents as [Extent, Extent]) : undefined;
    }),
  );
  return sizes.find(Boolean) ?? null;
}

export function planBuffer(setup: Setup, constants: Constants, kind: ColorKind, index: number): BufferPlan {
  const names = namesOf(kind, index);
  const setting = (suffix: string): Constant | undefined =>
    names.map((name) => constants.get(name + suffix)).find((value) => value !== undefined);
  const named = setting('Format') ?? 'RGBA';
  const format = sizedFormat(`${named}`);
  if (!format) setup.warnings.add(`${names[0]}Format is ignored: ${named} is not a texture format.`);
  const color = setting('ClearColor');
  const usualColor = kind === 'shadowcolor' || index === 1 ? WHITE : index === 0 ? null : [0, 0, 0, 0];
  return {
    format: format ?? 'RGBA8',
    size: kind === 'colortex' ? sizeOf(setup, names) : null,
    isCleared: setting('Clear') !== false,
    clearColor: Array.isArray(color) && color.length === 4 ? color : usualColor,
  };
}

export function shadowCasters({ properties }: Setup): ShadowPlan['casters'] {
  const casts = (key: string): boolean => properties.flag(key) ?? true;
  return {
    terrain: casts('shadowTerrain'),
    translucent: casts('shadowTranslucent'),
    entities: casts('shadowEntities'),
    player: casts('shadowEntities') || (properties.flag('shadowPlayer') ?? false),
    farTerrain: casts('dhShadow.enabled'),
  };
}

export function planShadow(setup: Setup, constants: Constants, isEnabled: boolean, colors: number[]): ShadowPlan {
  const flag = (...names: string[]): boolean => flagIn(constants, names) ?? false;
  const depth = [0, 1].map((index) => {
    const own = (suffix: string): string[] => [`shadowtex${index}${suffix}`, index ? '' : `shadowtex${suffix}`];
    return {
      isNearest: flag(...own('Nearest'), `shadow${index}MinMagNearest`),
      hasMipmaps: flag(...own('Mipmap'), 'generateShadowMipmap'),
      hasHardwareFiltering: flag(`shadowHardwareFiltering${index}`, 'shadowHardwareFiltering'),
    };
  });
  const colorPlans: ShadowPlan['colors'] = new Map();
  for (const index of colors) {
    const own = (suffix: string): string[] => [`shadowcolor${index}${suffix}`, `shadowColor${index}${suffix}`];
    colorPlans.set(index, {
      ...planBuffer(setup, constants, 'shadowcolor', index),
      isNearest: flag(...own('Nearest'), ...own('MinMagNearest')),
      hasMipmaps: flag(...own('Mipmap'), 'generateShadowColorMipmap'),
    });
  }
  return {
    isEnabled,
    resolution: numberIn(constants, 'shadowMapResolution', 1024),
    distance: numberIn(constants, 'shadowDistance', 160),
    distanceRenderMul: numberIn(constants, 'shadowDistanceRenderMul', -1),
    intervalSize: numberIn(constants, 'shadowIntervalSize', 2),
    nearPlane: numberIn(constants, 'shadowNearPlane', 0.05),
    farPlane: numberIn(constants, 'shadowFarPlane', 256),
    fov: numberIn(constants, 'shadowMapFov', 0) || null,
    depth,
    colors: colorPlans,
    isCulled:
      (setup.properties.choice('shadow.culling', ['true', 'false', 'reversed', 'safe_zone']) ?? 'true') === 'true',
    casters: shadowCasters(setup),
  };
}

/** Refuses a shadow map or a noise texture that the device cannot make. */
export function checkSizes(constants: Constants, { tokens, path }: Preprocessed, textureSize: number): void {
  for (const name of ['shadowMapResolution', 'noiseTextureResolution']) {
    const size = numberIn(constants, name, 1);
    if (Number.isInteger(size) && size >= 1 && size <= textureSize) continue;
    const place = tokens.find(({ text }) => text === name)?.place ?? { file: path, line: 0 };
    const needs = size > textureSize ? 'larger textures' : undefined;
    throw new ShaderError(
      `${name} is ${size}, and this device's textures go from 1 to ${textureSize} pixels`,
      place,
      needs,
    );
  }
}
