// Who is in a shared world.
import type { PlayerColor, PlayerRole } from '../../api/server';

export type { PlayerColor, PlayerRole, Presence } from '../../api/server';

/** From the least that a player may do to the most. */
export const ROLES = ['visitor', 'builder', 'owner'] as const satisfies PlayerRole[];

export const PLAYER_COLORS = [
  'red',
  'orange',
  'yellow',
  'green',
  'teal',
  'blue',
  'purple',
  'pink',
] as const satisfies PlayerColor[];

export const ONLY_VISITING = 'Your link lets you visit this world, but not change it.';

export function hasRole(role: PlayerRole, needed: PlayerRole): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(needed);
}
