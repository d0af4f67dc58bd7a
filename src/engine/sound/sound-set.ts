import type { BlockSound } from '../../api/blocks';
import type { Recipe } from './synthesise';

export const BLOCK_SOUNDS: readonly BlockSound[] = [
  'stone',
  'wood',
  'metal',
  'glass',
  'grass',
  'leaves',
  'dirt',
  'gravel',
  'sand',
  'snow',
  'wool',
  'water',
  'lava',
];

export type BlockRecipes = Record<'step' | 'place' | 'break', Recipe>;

/** The recipes for all that the client plays. */
export interface SoundSet {
  blocks: Record<BlockSound, BlockRecipes>;
  events: Record<'stroke' | 'plunge' | 'doorOpening' | 'doorClosing' | 'fizz' | 'drip', Recipe>;
  /** Rain is played as a loop. Thunder is a clap close by, and a rumble from afar. */
  weather: Record<'rain' | 'thunderclap' | 'rumble', Recipe>;
}
