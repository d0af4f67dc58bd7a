import { lerp, smoothstep, wrap } from '../../../../core/math';
import { SEA_Y } from '../levels';
import { BADLANDS, DESERT, JUNGLE, WETLAND } from './geography';
import type { Locale } from './locale';
import type { Point } from './point';

const DUNE_SPACING_BLOCKS = 74;
/** The share of a dune that is the gentle windward side. The rest is its slip face. */
const WINDWARD_SHARE = 0.7;

/** Breaks an even slope into benches, and cliffs that overhang aprons of their own rubble. */
function terrace(point: Point, locale: Locale, spacing: number, shift: number, amount: number): void {
  if (amount === 0) return;
  const along = wrap((point.elevation + shift) / spacing, 1);
  const apron = smoothstep(0.05, 0.75, along);
  const stepped = 0.12 * along + 0.33 * apron + 0.55 * smoothstep(0.56, 0.62, along);
  const foot = point.elevation + amount * spacing * (0.36 - along);
  point.elevation += amount * spacing * (stepped - along);
  point.scree = Math.max(
    point.scree,
    amount * smoothstep(0.1, 0.4, along - 0.15 * point.ridge) * smoothstep(0.6, 0.56, along),
  );
  point.hollowY = foot + 1;
  point.hollow = amount * spacing * Math.min(0.3 + 0.3 * locale.knoll - 4 * (along - 0.62), 0.62) - 4;
  point.steepness += amount;
}

/** Mesas, crags, dunes and marshes. `floor` is the level of the valleys near by. */
export function addLandforms(point: Point, locale: Locale, floor: number, wind: number[]): void {
  const { x, z } = point;
  const { weights, shares, uplift, hardness, hill, knoll, crag } = locale;
  const dryness = smoothstep(4, 26, point.edge) * smoothstep(0.3, 0.1, point.cone);
  const mesas = smoothstep(0.3, 0.55, shares[BADLANDS]);
  if (mesas > 0) terrace(point, locale, 24, 1.6 * crag - SEA_Y - 5, mesas * dryness);
  else if (uplift > 0.2) {
    // Hard beds crop out here and there, each at its own level, so that none runs round a mountain like a contour line.
    const outcrop =
      smoothstep(0.1, 0.55, 0.9 * knoll + 0.7 * hardness) *
      smoothstep(1, 0.4, point.ridge) *
      smoothstep(0.2, 0.5, uplift) *
      smoothstep(0.3, 0.15, shares[BADLANDS]);
    const high = smoothstep(12, 40, point.elevation - floor) * smoothstep(245, 205, point.elevation);
    terrace(point, locale, 38, 46 * hill + 3 * crag, 0.85 * outcrop * high * dryness);
  }

  if (weights[DESERT] > 0) {
    const along = wrap((x * wind[0] + z * wind[1]) / DUNE_SPACING_BLOCKS + 0.3 * knoll + 1.1 * hill, 1);
    // Both sides curve up from the trough and meet at an angle, which makes the crest sharp.
    const rise = along < WINDWARD_SHARE ? along / WINDWARD_SHARE : (1 - along) / (1 - WINDWARD_SHARE);
    const size = 11 + 5 * hardness + 4 * knoll;
    point.elevation += weights[DESERT] * dryness * (size * rise * rise * (1.6 - 0.6 * rise) - 0.3 * crag);
  }
  const marsh = smoothstep(0.3, 0.55, shares[WETLAND]) * smoothstep(SEA_Y + 34, SEA_Y + 8, point.elevation);
  if (marsh > 0) point.elevation = lerp(point.elevation, SEA_Y + 0.3 + 3.4 * knoll + 1.1 * crag + 1.6 * hill, marsh);
}

/** The towers of a jungle. They stand in the sea too. */
export function raiseKarst(point: Point, locale: Locale): void {
  const field =
    locale.knoll + 0.09 * locale.crag - 0.9 * smoothstep(34, 4, point.edge) - 0.9 * (1 - locale.regionWeight);
  const height = 62 + 36 * locale.hill;
  const foot = point.elevation;
  point.elevation +=
    height *
    (0.16 * smoothstep(0, 0.34, field) + 0.5 * smoothstep(0.28, 0.4, field) + 0.42 * smoothstep(0.2, 0.85, field));
  if (field < 0) return;
  point.steepness++;
  if (locale.coast < 0 && point.elevation > SEA_Y + 2) [point.biome, point.weight, point.nextWeight] = [JUNGLE, 1, 0];
  point.hollowY = foot + 0.2 * height;
  point.hollow = Math.min(0.25 * height, 4 + 14 * locale.crag - 90 * (field - 0.34));
}
