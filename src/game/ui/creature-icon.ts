// Loaded when a creature first shows in the inventory or the hotbar.
import { CREATURE_ART, type CreatureId } from '../../content/creatures/models';

/** A hotbar may hold items of a script's, which have none. */
export function creatureIcon(id: string): string | undefined {
  return Object.hasOwn(CREATURE_ART, id) ? CREATURE_ART[id as CreatureId].icon() : undefined;
}
