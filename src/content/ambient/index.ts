// The small life of Sunhewn's own terrain. Each is what a game could give to `game.addAmbient`.
import type { Ambient } from '../../api';
import { GULLS, SMALL_BIRDS } from './birds';
import { DUST } from './dust';
import { BUTTERFLIES, FIREFLIES } from './insects';
import { LEAVES, PETALS, SPORES } from './shedding';
import { SOUNDSCAPE } from './soundscape';

/** What is usually further off comes first, since they are blended in this order. */
export const AMBIENT_LIFE: readonly Ambient[] = [
  SMALL_BIRDS,
  GULLS,
  LEAVES,
  PETALS,
  BUTTERFLIES,
  SPORES,
  FIREFLIES,
  DUST,
  ...SOUNDSCAPE,
];
