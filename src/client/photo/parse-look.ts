// Readers for a camera's options, which links, the command line and scripts share.
import type { SunDirection } from '../../api/camera';
import { numberBetween, type Parser, parsePitch, parseYaw, refuse } from '../../core/parse';
import { LENS_RANGE } from './lens';

export const parseExposure = numberBetween(-10, 10);
export const parseLens = numberBetween(...LENS_RANGE);
export const parseAperture = numberBetween(0.5, 32);
export const parseDistance = numberBetween(0.1, 100_000);
export const parseRoll = numberBetween(-180, 180);
export const parseZoom = numberBetween(0.05, 100);

/** Takes `AZIMUTH,ELEVATION`, or an object with both. */
export const parseSun: Parser<SunDirection> = (name, input) => {
  const { azimuth, elevation } = Object(input) as Partial<SunDirection>;
  const angles = typeof input === 'string' ? input.split(',') : [azimuth, elevation];
  if (angles.length !== 2) refuse(name, 'AZIMUTH,ELEVATION in degrees, like 240,30', input);
  return { azimuth: parseYaw(`${name}'s azimuth`, angles[0]), elevation: parsePitch(`${name}'s elevation`, angles[1]) };
};
