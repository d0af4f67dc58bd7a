import { lookDirection, type Pose } from '../core/camera';
import type { HeldActions } from '../input/held-actions';
import { breakBlock, itemFor, placeBlock } from '../physics/block-edits';
import { bodyBounds } from '../physics/player-motion';
import { raycast, type RayHit } from '../physics/raycast';
import type { BlockEdit, World } from '../world/world';
import type { Hotbar } from './hotbar';
import type { Player } from './player';

const REACH_BLOCKS = 5;
/** The first wait is longer, so that a slow click is still one click. */
const FIRST_REPEAT_TICKS = 7;
const REPEAT_TICKS = { break: 5, place: 4 };

export type Tool = keyof typeof REPEAT_TICKS;

/** Breaks, places and picks the block that the player aims at. */
export class Builder {
  private ticksToRepeat = 0;

  /** `onUse` hears of every use, with the edits that it makes, which may be none. */
  constructor(
    private readonly world: World,
    private readonly player: Player,
    private readonly hotbar: Hotbar,
    private readonly onUse: (tool: Tool, edits: BlockEdit[]) => void,
  ) {}

  target({ position, yaw, pitch }: Pose = this.player.pose): RayHit | null {
    return raycast(this.world, position, lookDirection(yaw, pitch), REACH_BLOCKS);
  }

  click(tool: Tool): void {
    this.use(tool);
    this.ticksToRepeat = FIRST_REPEAT_TICKS;
  }

  pick(): void {
    const hit = this.target();
    const item = hit && itemFor(hit.state);
    if (item) this.hotbar.pick(item);
  }

  tick(actions: HeldActions): void {
    const tool = actions.isHeld('break') ? 'break' : actions.isHeld('place') ? 'place' : null;
    if (!tool || --this.ticksToRepeat > 0) return;
    this.use(tool);
    this.ticksToRepeat = REPEAT_TICKS[tool];
  }

  private use(tool: Tool): void {
    const { world } = this;
    const hit = this.target();
    if (!hit) return this.onUse(tool, []);
    this.onUse(
      tool,
      tool === 'break'
        ? breakBlock(world, hit)
        : placeBlock(world, hit, this.hotbar.held, bodyBounds(this.player.body)),
    );
  }
}
