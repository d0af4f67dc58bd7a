import { VOICES } from '../voices';
import { CAT } from './cat';
import { CHICKEN } from './chicken';
import { COW } from './cow';
import { COD, SALMON, TROPICAL_FISH } from './fish';
import { FOX } from './fox';
import { HORSE } from './horse';
import { artOf } from './kit/species';
import { PIG } from './pig';
import { RABBIT } from './rabbit';
import { SHEEP } from './sheep';
import { TURTLE } from './turtle';
import { VILLAGER } from './villager';
import { WOLF } from './wolf';

export { HEAD_PART } from './kit/shape';
export type { CreatureArt, Figure, Look } from './kit/species';

/** By Minecraft's id, without its namespace. */
export const CREATURE_ART = {
  sheep: artOf(SHEEP, VOICES.sheep),
  cow: artOf(COW, VOICES.cow),
  pig: artOf(PIG, VOICES.pig),
  chicken: artOf(CHICKEN, VOICES.chicken),
  horse: artOf(HORSE, VOICES.horse),
  rabbit: artOf(RABBIT, VOICES.rabbit),
  fox: artOf(FOX, VOICES.fox),
  wolf: artOf(WOLF, VOICES.wolf),
  cat: artOf(CAT, VOICES.cat),
  cod: artOf(COD, VOICES.fish),
  salmon: artOf(SALMON, VOICES.fish),
  tropical_fish: artOf(TROPICAL_FISH, VOICES.fish),
  turtle: artOf(TURTLE, VOICES.turtle),
  villager: artOf(VILLAGER, VOICES.villager),
};

export type CreatureId = keyof typeof CREATURE_ART;
