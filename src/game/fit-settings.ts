import { sizeOfBounds } from '../core/coordinates';
import { clamp } from '../core/math';
import type { WorldShape } from '../protocol/host-messages';
import { MAX_VIEW_DISTANCE, type Settings, type ViewSettings } from '../protocol/settings';

/** A build is seen whole whatever the view distance. Only the overworld has clouds, and the Nether's roof hides all distance. */
export function fitToWorld(chosen: Settings, { subject, sky }: WorldShape, hasHorizon: boolean): ViewSettings {
  const settings = hasHorizon && !subject && sky !== 'nether' ? chosen : { ...chosen, farDistance: 0 };
  if (!subject) return sky === 'overworld' ? settings : { ...settings, clouds: false, lightShafts: false };
  const [width, height, depth] = sizeOfBounds(subject);
  const needed = Math.ceil(Math.hypot(width, depth) / 16) + 1;
  return {
    ...settings,
    viewDistance: clamp(needed, settings.viewDistance, MAX_VIEW_DISTANCE),
    subjectRadius: Math.hypot(width, height, depth) * 0.75,
  };
}
