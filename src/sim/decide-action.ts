import { boundsAround } from '../core/coordinates';
import { STATES } from '../engine/blocks/states';
import { editsFor } from '../engine/rules/player-action';
import type { BlockEdit, World } from '../engine/world/world';
import type { Requests } from '../protocol/host-messages';
import type { Residency } from './residency';
import type { Task } from './task';

/**
 * The edits that a player's action makes. There are none if the world has changed under the player's aim, since the
 * action would then fall on a block that the player never saw, and that the game had no chance to protect.
 */
export function* decideAction(
  world: World,
  residency: Residency,
  { action, seen }: Requests['act']['ask'],
): Task<BlockEdit[]> {
  const points = [action.eye.position, ...seen.map(({ position }) => position)];
  yield* residency.holdRound([boundsAround(points.map((point) => ({ low: point, high: point })))]);
  const edits = editsFor(world, action);
  const isAsSeen = ({ position }: BlockEdit, index: number): boolean =>
    String(position) === String(seen[index].position) &&
    // Water may well have flowed into the cell that a block is placed in.
    (action.kind === 'place' || STATES[world.getBlock(...position)].block === STATES[seen[index].state].block);
  return edits.length === seen.length && edits.every(isAsSeen) ? edits : [];
}
