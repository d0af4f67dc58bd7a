import { lerp, smoothstep } from '../../../../core/math';
import { Water } from '../../common/biome';
import { SEA_Y } from '../levels';
import type { Locale } from './locale';
import { BANK_BLOCKS, type Point } from './point';

/** The bed and banks of a river, a lake or lava. */
export function cutChannel(point: Point, locale: Locale, halfWidth: number): void {
  const { edge, waterY, elevation } = point;
  const deepest = point.water === Water.lava ? 2 : Math.min(1.6 + 0.3 * halfWidth, 9) + locale.crag;
  const bank = lerp(waterY + 0.3 * edge, Math.max(elevation, waterY + 0.4), smoothstep(0, 14, edge));
  const shaped =
    edge < 0
      ? waterY + (deepest * edge) / (deepest - edge)
      : lerp(bank, elevation, smoothstep(BANK_BLOCKS + 2, 2 * BANK_BLOCKS, edge));
  // At the sea's level a river needs no banks.
  point.elevation = waterY === SEA_Y ? Math.min(elevation, shaped) : shaped;
  point.steepness += 0.5;
  point.hollow = -4;
}
