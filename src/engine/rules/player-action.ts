// What a player's click does to the world. The simulation decides by this, and the page predicts by it.
import { lookDirection, type Pose } from '../../core/camera';
import type { Box } from '../blocks/model';
import { AIR, findState, STATES } from '../blocks/states';
import { raycast, type RayHit, type RayShape } from '../physics/raycast';
import type { BlockEdit, World } from '../world/world';
import { breakBlock, canOpen, placeBlock, toggleOpen } from './block-edits';
import { FLUID, IS_FLUID_BLOCK } from '../blocks/state-tables';
import { Fluid } from '../blocks/definition';

export interface PlayerAction {
  kind: 'break' | 'place' | 'open';
  eye: Pose;
  /** In blocks. */
  reach: number;
  /** The name of the block in the hand. */
  held: string;
  /** No block is placed inside it. */
  body: Box;
}

export function editsFor(world: World, { kind, eye, reach, held, body }: PlayerAction): BlockEdit[] {
  const aim = (shape: RayShape): RayHit | null =>
    raycast(world, eye.position, lookDirection(eye.yaw, eye.pitch), reach, shape);
  const inHand = findState(held);
  if (kind === 'place') {
    if (inHand === AIR) return [];
    const hit = aim(STATES[inHand].block.support === 'water' ? 'outlineOrWater' : 'outline');
    return hit ? placeBlock(world, hit, held, { bounds: body, yaw: eye.yaw }) : [];
  }
  // A player who holds a fluid breaks its sources, which otherwise let every click through.
  if (kind === 'break' && IS_FLUID_BLOCK[inHand]) {
    const source = aim(FLUID[inHand] === Fluid.water ? 'outlineOrWater' : 'outlineOrLava');
    if (source?.state === inHand) return [{ position: source.cell, state: AIR }];
  }
  const hit = aim('outline');
  if (kind === 'break') return hit ? breakBlock(world, hit) : [];
  return hit && canOpen(hit.state) ? toggleOpen(world, hit, eye.yaw) : [];
}
