// Who is in a shared world.

/** From the least that a player may do to the most. */
export const ROLES = ['visitor', 'builder', 'owner'] as const;
export type PlayerRole = (typeof ROLES)[number];

export const PLAYER_COLORS = ['red', 'orange', 'yellow', 'green', 'teal', 'blue', 'purple', 'pink'] as const;
export type PlayerColor = (typeof PLAYER_COLORS)[number];

export function hasRole(role: PlayerRole, needed: PlayerRole): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(needed);
}

/** Somebody who is there now. One player may be there twice, from two tabs. */
export interface Presence {
  /** Of this visit. */
  id: number;
  /** Of the player, at every visit. */
  player: number;
  /** Nobody else who is there has it. */
  name: string;
  color: PlayerColor;
  role: PlayerRole;
}
