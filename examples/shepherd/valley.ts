// The lie of the land. The worker builds it from this, and the page uses it to put creatures on the ground.
import type { Vec3 } from 'sunhewn';

/** The pen is a square round the origin, with its fence this far out and a gateway in each side. */
export const PEN_RADIUS = 5;
export const PEN: Vec3 = [0.5, 11, 0.5];
/** Beyond this, the meadow gives way to wooded hills. */
export const MEADOW_RADIUS = 32;

/** The y of the top block. It is level near the pen, and no step in the meadow is more than one block. */
export function groundAt(x: number, z: number): number {
  const distance = Math.hypot(x, z);
  const swell = Math.sin(x / 8 + 1) * Math.cos(z / 10) + Math.sin((x + z) / 13);
  const roughness = Math.min(Math.max(distance - 11, 0) / 14, 1);
  const hills = Math.min(Math.max(distance - MEADOW_RADIUS, 0) / 5, 7);
  return Math.round(PEN[1] - 1 + swell * roughness * 1.2 + hills * (1 + swell * 0.5));
}

export function isInPen([x, , z]: Readonly<Vec3>): boolean {
  return Math.max(Math.abs(x - PEN[0]), Math.abs(z - PEN[2])) < PEN_RADIUS - 0.5;
}

/** A place on the ground, at an angle in radians and a distance from the pen. */
export function placeAt(angle: number, distance: number): Vec3 {
  const [x, z] = [Math.round(Math.sin(angle) * distance), Math.round(Math.cos(angle) * distance)];
  return [x + 0.5, groundAt(x, z) + 1, z + 0.5];
}
