export const RADIANS_PER_DEGREE = Math.PI / 180;

export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

export function lerp(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

export function smoothstep(edge0: number, edge1: number, value: number): number {
  const t = (value - edge0) / (edge1 - edge0);
  // Without `clamp`, it is short enough for V8 to inline the many calls that shape the land.
  return t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t);
}

/** The remainder that is never negative. */
export function wrap(value: number, period: number): number {
  return value - Math.floor(value / period) * period;
}

/** The place of the lowest bit that is set. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & (0 - bits));
}

/** The shorter turn from one angle to another, from −180 to 180 degrees. */
export function turnBetween(from: number, to: number): number {
  return wrap(to - from + 180, 360) - 180;
}
