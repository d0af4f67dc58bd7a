import type { Entity, Game, Vec3 } from 'sunhewn';
import { wispModel } from './models';
import { distance, steer } from './steering';
import { groundAt, isInPen, MEADOW_RADIUS, PEN, placeAt } from './valley';

/** Slower than the shepherd walks, so a wisp can be outrun. */
const HUNT_SPEED = 2.7;
const FLEE_SPEED = 9;
const FLEE_TICKS = 50;
/** It comes no nearer to the middle of the pen than this. */
const LAMPLIGHT_BLOCKS = 9;
const TOUCH_BLOCKS = 1;

export class Wisp {
  private fleeTicks = 0;

  static async spawn(game: Game, angle: number): Promise<Wisp> {
    const lair = placeAt(angle, MEADOW_RADIUS);
    // With no gravity it flies, and passes through blocks.
    return new Wisp(await game.spawn({ kind: 'wisp', model: wispModel, position: lair, animation: 'drift' }), lair);
  }

  private constructor(
    readonly entity: Entity,
    private readonly lair: Vec3,
  ) {}

  reset(): void {
    this.fleeTicks = 0;
    this.entity.set({ position: this.lair });
  }

  shoo(): void {
    this.fleeTicks = FLEE_TICKS;
  }

  touches(shepherd: Vec3): boolean {
    return this.fleeTicks === 0 && !isInPen(shepherd) && distance(this.entity.position, shepherd) < TOUCH_BLOCKS;
  }

  tick(shepherd: Vec3, isHunting: boolean): void {
    const { entity } = this;
    const [x, y, z] = entity.position;
    const rise = (groundAt(x, z) + 2 - y) * 2;
    if (this.fleeTicks > 0) {
      this.fleeTicks--;
      steer(entity, shepherd, -FLEE_SPEED, rise);
    } else if (distance(entity.position, PEN) < LAMPLIGHT_BLOCKS) steer(entity, PEN, -1, rise);
    else steer(entity, shepherd, isHunting ? HUNT_SPEED : 0, rise);
  }
}
