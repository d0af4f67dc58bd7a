import type { SoundOptions } from '../../api/sounds';
import type { Vec3 } from '../../core/coordinates';
import { numberBetween, parsePosition, refuse } from '../../core/parse';
import { checkKeys } from '../game/read-arguments';

const USUAL_RANGE = 32;

export function readSoundOptions(
  options: SoundOptions,
): Required<Omit<SoundOptions, 'position'>> & { position?: Vec3 } {
  checkKeys('options', options, ['position', 'range', 'volume', 'pitch']);
  const { position, range, volume, pitch } = options;
  if (position === undefined && range !== undefined) refuse('range', 'left out of a sound that has no position', range);
  return {
    volume: numberBetween(0, 4)('volume', volume ?? 1),
    pitch: numberBetween(0.25, 4)('pitch', pitch ?? 1),
    range: numberBetween(1, 1024)('range', range ?? USUAL_RANGE),
    position: position === undefined ? undefined : parsePosition('position', position),
  };
}
