// Minecraft's sun lingers above the horizon, and Sunhewn's moves evenly. Packs find the sun from either the angle or the
// tick, so the tick that they are given is the one at which Minecraft's sun is where Sunhewn's is.
import type { SunDirection } from '../../../../api/camera';
import { lookDirection } from '../../../../core/camera';
import { clamp, RADIANS_PER_DEGREE, wrap } from '../../../../core/math';

const TICKS_PER_DAY = 24_000;

/** 0 at sunrise, 0.25 at noon and 0.5 at sunset. */
export function sunAngleAt(hours: number): number {
  return wrap((hours - 6) / 24, 1);
}

/**
 * Packs work the sun out from the time, so it cannot leave its path, which leans by `tiltDegrees`. This is when it is
 * as high as it is wanted, or as near as it gets, and on the same side of noon.
 */
export function sunAngleNear({ azimuth, elevation }: SunDirection, tiltDegrees: number): number {
  const [east, up] = lookDirection(azimuth, -elevation);
  const risen = Math.asin(clamp(up / Math.cos(tiltDegrees * RADIANS_PER_DEGREE), -1, 1)) / (2 * Math.PI);
  return wrap(east >= 0 ? risen : 0.5 - risen, 1);
}

export function worldTimeAt(sunAngle: number): number {
  const turn = wrap(sunAngle - 0.25, 1);
  // Minecraft's turn since noon is (2t + (1 − cos πt) / 2) / 3, and this is Newton's method for t.
  let sinceNoon = turn;
  for (let step = 0; step < 4; step++) {
    const error = (2 * sinceNoon + (1 - Math.cos(Math.PI * sinceNoon)) / 2) / 3 - turn;
    sinceNoon -= error / ((2 + (Math.PI * Math.sin(Math.PI * sinceNoon)) / 2) / 3);
  }
  return Math.round((sinceNoon + 0.25) * TICKS_PER_DAY) % TICKS_PER_DAY;
}

/** Iris counts a pack's half-lives in tenths of a second. */
export function halfLifeSeconds(constant: number): number {
  return Math.max(constant / 10, 1e-3);
}
