import { sizeOfBounds } from '../../core/coordinates';
import { isOutdoors } from '../../engine/world/ground';
import type { WorldShape } from '../../protocol/host-messages';
import { MAX_VIEW_DISTANCE, type Settings, type ViewSettings } from '../../render/settings';

/** A build is seen whole whatever the view distance, if there is room. Only the overworld has clouds, and the Nether's roof hides all distance. */
export function fitToWorld(chosen: Settings, shape: WorldShape, hasHorizon: boolean): ViewSettings {
  const { subject, sky, hasFarTerrain = true } = shape;
  // Light would bounce off what a cut hides.
  const whole = hasHorizon ? chosen : { ...chosen, bouncedLight: false };
  const hasLand = !subject || isOutdoors(subject.ground);
  const settings = hasHorizon && hasFarTerrain && hasLand && sky !== 'nether' ? whole : { ...whole, farDistance: 0 };
  if (!subject) return sky === 'overworld' ? settings : { ...settings, clouds: false, lightShafts: false };
  const [width, , depth] = sizeOfBounds(subject);
  const across = Math.hypot(width, depth) / 16;
  // From any corner if that is affordable, and else from the middle, where a photo is aimed.
  const fromCorner = Math.min(Math.ceil(across) + 1, MAX_VIEW_DISTANCE);
  const fromMiddle = Math.ceil(across / 2) + 1;
  return {
    ...settings,
    // The studio's backdrop is plain.
    ...(subject.ground === 'studio' && { clouds: false, highClouds: false, aurora: false, rainbows: false }),
    viewDistance: Math.min(Math.max(settings.viewDistance, fromCorner, fromMiddle), subject.maxViewDistance),
    ground: subject.ground,
    subjectRadius: Math.hypot(...sizeOfBounds(subject.detail ?? subject)) * 0.75,
  };
}
