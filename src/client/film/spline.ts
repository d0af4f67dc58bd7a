import { clamp } from '../../core/math';

/** A value of any number of dimensions, at a time. */
export interface Knot {
  at: number;
  value: number[];
}

function velocityBetween(from: Knot, to: Knot): number[] {
  return to.value.map((value, axis) => (value - from.value[axis]) / (to.at - from.at));
}

/**
 * Fritsch and Butland's tangent, whose speed is a harmonic mean and so too low to overshoot either neighbour. Its
 * direction halves the turn, since limiting each axis by itself would stop the camera at the corners of a square.
 */
function tangentAt(before: Knot, knot: Knot, after: Knot): number[] {
  const [arriving, leaving] = [velocityBetween(before, knot), velocityBetween(knot, after)];
  const [speedIn, speedOut] = [Math.hypot(...arriving), Math.hypot(...leaving)];
  if (speedIn === 0 || speedOut === 0) return knot.value.map(() => 0);
  const weightIn = (1 + (after.at - knot.at) / (after.at - before.at)) / 3;
  const speed = 1 / (weightIn / speedIn + (1 - weightIn) / speedOut);
  const bisector = arriving.map((value, axis) => value / speedIn + leaving[axis] / speedOut);
  // Past a right angle it slows, down to a stop where it turns back.
  return bisector.map((value) => (value * speed) / Math.max(Math.hypot(...bisector), Math.SQRT2));
}

/**
 * A monotone cubic Hermite spline through knots that are in order of time. Outside them it holds still. With `eases` it
 * starts and ends at rest.
 */
export function spline(knots: Knot[], eases: boolean): (at: number) => number[] {
  if (knots.length === 1) return () => knots[0].value;
  const last = knots.length - 1;
  const tangents = knots.map((knot, index) => {
    if (index > 0 && index < last) return tangentAt(knots[index - 1], knot, knots[index + 1]);
    return eases ? knot.value.map(() => 0) : velocityBetween(knot, knots[index === 0 ? 1 : last - 1]);
  });
  return (at) => {
    const index = clamp(
      knots.findLastIndex((knot) => knot.at <= at),
      0,
      last - 1,
    );
    const [from, to] = [knots[index], knots[index + 1]];
    const span = to.at - from.at;
    const t = clamp((at - from.at) / span, 0, 1);
    return from.value.map(
      (value, axis) =>
        value +
        (to.value[axis] - value) * t * t * (3 - 2 * t) +
        span * t * (1 - t) * (tangents[index][axis] * (1 - t) - tangents[index + 1][axis] * t),
    );
  };
}
