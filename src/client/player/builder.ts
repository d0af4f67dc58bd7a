import { AIR, findState, STATES } from '../../engine/blocks/states';
import { lookDirection, type Pose } from '../../core/camera';
import type { Vec3 } from '../../core/coordinates';
import type { HeldActions } from '../input/held-actions';
import { breakBlock, canOpen, itemFor, placeBlock, toggleOpen } from '../../engine/rules/block-edits';
import { bodyBounds } from '../../engine/physics/player-motion';
import { raycast, type RayHit } from '../../engine/physics/raycast';
import type { BlockEdit, World } from '../../engine/world/world';
import type { Hotbar } from './hotbar';
import type { Player } from './player';

/** The first wait is longer, so that a slow click is still one click. */
const FIRST_REPEAT_TICKS = 7;
const REPEAT_TICKS = { break: 5, place: 4 };

const forward: Vec3 = [0, 0, 0];

export type Tool = keyof typeof REPEAT_TICKS;
export type Use = Tool | 'open';

/** Breaks, places, opens and picks the block that the player aims at. */
export class Builder {
  reachBlocks = 5;
  private ticksToRepeat = 0;
  /** In flight the body does not sneak, but the key still keeps a door shut. */
  private holdsSneak = false;

  /** `onUse` hears of every use, with the edits that it makes, which may be none. */
  constructor(
    private readonly world: World,
    private readonly player: Player,
    private readonly hotbar: Hotbar,
    private readonly onUse: (use: Use, edits: BlockEdit[]) => void,
  ) {}

  target({ position, yaw, pitch }: Pose = this.player.pose, into?: RayHit): RayHit | null {
    return raycast(this.world, position, lookDirection(yaw, pitch, forward), this.reachBlocks, 'outline', into);
  }

  click(tool: Tool): void {
    this.use(tool, false);
    this.ticksToRepeat = FIRST_REPEAT_TICKS;
  }

  pick(): void {
    const hit = this.target();
    const item = hit && itemFor(hit.state);
    if (item) this.hotbar.pick(item);
  }

  tick(actions: HeldActions): void {
    this.holdsSneak = actions.isHeld('sneak');
    const tool = actions.isHeld('break') ? 'break' : actions.isHeld('place') ? 'place' : null;
    if (!tool || --this.ticksToRepeat > 0) return;
    this.use(tool, true);
    this.ticksToRepeat = REPEAT_TICKS[tool];
  }

  private use(tool: Tool, isRepeat: boolean): void {
    const { world, player } = this;
    const hit = this.target();
    if (tool === 'break') return this.onUse(tool, this.takeUpFluid() ?? (hit ? breakBlock(world, hit) : []));
    if (!hit || !canOpen(hit.state) || player.body.sneaking || this.holdsSneak)
      return this.onUse(tool, this.place(hit));
    // A held button would flap the door that it has just opened or placed.
    if (!isRepeat) this.onUse('open', toggleOpen(world, hit, player.yaw));
  }

  /** A player who holds a fluid breaks its sources, which otherwise let every click through. */
  private takeUpFluid(): BlockEdit[] | null {
    const { held } = this.hotbar;
    if (held !== 'water' && held !== 'lava') return null;
    const { position, yaw, pitch } = this.player.pose;
    const hit = raycast(
      this.world,
      position,
      lookDirection(yaw, pitch),
      this.reachBlocks,
      held === 'water' ? 'outlineOrWater' : 'outlineOrLava',
    );
    return hit?.state === findState(held) ? [{ position: hit.cell, state: AIR }] : null;
  }

  private place(target: RayHit | null): BlockEdit[] {
    const { world, hotbar } = this;
    if (hotbar.held === 'air') return [];
    const { position, yaw, pitch } = this.player.pose;
    const floats = STATES[findState(hotbar.held)].block.support === 'water';
    const hit = floats
      ? raycast(world, position, lookDirection(yaw, pitch), this.reachBlocks, 'outlineOrWater')
      : target;
    return hit ? placeBlock(world, hit, hotbar.held, { bounds: bodyBounds(this.player.body), yaw }) : [];
  }
}
