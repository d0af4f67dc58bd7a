import { lookDirection, type Pose } from '../../core/camera';
import type { Vec3 } from '../../core/coordinates';
import type { HeldActions } from '../input/held-actions';
import { canOpen, itemFor } from '../../engine/rules/block-edits';
import { bodyBounds } from '../../engine/physics/player-motion';
import { raycast, type RayHit } from '../../engine/physics/raycast';
import type { World } from '../../engine/world/world';
import type { EntityStore } from '../entities/entity-store';
import type { Replica } from '../entities/replica';
import type { Hotbar } from './hotbar';
import type { Player } from './player';
import type { PlayerAction } from '../../engine/rules/player-action';

/** The first wait is longer, so that a slow click is still one click. */
const FIRST_REPEAT_TICKS = 7;
const REPEAT_TICKS = { break: 5, place: 4 };

const forward: Vec3 = [0, 0, 0];

export type Tool = keyof typeof REPEAT_TICKS;

/** Turns the player's buttons into actions on the block that is aimed at. */
export class Builder {
  reachBlocks = 5;
  private ticksToRepeat = 0;
  /** In flight the body does not sneak, but the key still keeps a door shut. */
  private holdsSneak = false;

  constructor(
    private readonly world: World,
    private readonly entities: EntityStore,
    private readonly player: Player,
    private readonly hotbar: Hotbar,
    private readonly act: (action: PlayerAction) => void,
  ) {}

  /** The block that is aimed at, unless an entity is in the way. */
  target({ position, yaw, pitch }: Pose = this.player.pose, into?: RayHit): RayHit | null {
    const hit = raycast(this.world, position, lookDirection(yaw, pitch, forward), this.reachBlocks, 'outline', into);
    return hit && this.entities.pick(position, forward, hit.distance) ? null : hit;
  }

  /** The entity that is aimed at, unless a block is in the way. */
  targetEntity(): Replica | null {
    const { position, yaw, pitch } = this.player.pose;
    return this.target() ? null : this.entities.pick(position, lookDirection(yaw, pitch), this.reachBlocks);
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
    if (this.targetEntity()) return;
    const { body, pose } = this.player;
    const hit = this.target();
    const opens = tool === 'place' && hit && canOpen(hit.state) && !body.sneaking && !this.holdsSneak;
    // A held button would flap the door that it has just opened or placed.
    if (opens && isRepeat) return;
    const { held } = this.hotbar;
    this.act({ kind: opens ? 'open' : tool, eye: pose, reach: this.reachBlocks, held, body: bodyBounds(body) });
  }
}
