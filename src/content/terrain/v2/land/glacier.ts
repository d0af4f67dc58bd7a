import { smoothstep, wrap } from '../../../../core/math';
import type { Locale } from './locale';
import type { Point } from './point';

/** Ice fills the valleys, and leaves the peaks standing out of it. It ends in a snout. */
export function layIce(point: Point, locale: Locale, floor: number): void {
  const { regionWeight } = locale;
  const surface = floor - 5 + 36 * Math.sqrt(smoothstep(0.5, 0.8, regionWeight)) * (0.45 + 0.55 * locale.uplift);
  const thickness = surface - point.elevation;
  if (thickness <= 0 || regionWeight <= 0.5) return;
  const crack = Math.abs(wrap(surface / 3.5 + 0.5 * locale.crag + locale.knoll, 1) - 0.5);
  const crevasse = smoothstep(0.14, 0.04, crack) * smoothstep(-0.1, 0.3, locale.knoll) * Math.min(thickness * 0.5, 11);
  point.ice = thickness - crevasse;
  point.elevation += point.ice;
  point.hollow = -4;
  point.scree = point.ridge = 0;
  point.steepness++;
}
