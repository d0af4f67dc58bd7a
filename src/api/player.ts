/** How the player moves and what they may do. Speeds are blocks a second. The defaults are Minecraft's. */
export interface PlayerOptions {
  /** On level ground. By default, 4.317. */
  walkSpeed?: number;
  /** How many times as fast a sprint is. By default, 1.3. */
  sprintFactor?: number;
  /** Upward, on leaving the ground. The default, 8.4, clears 1.25 blocks. */
  jumpSpeed?: number;
  /** Blocks a second, each second. By default, 32. */
  gravity?: number;
  /** How hard one can steer in the air, as a share of the same on the ground. By default, 0.2. */
  airControl?: number;
  /** By default, 10.89. */
  flySpeed?: number;
  /** How far away a block can be clicked. By default, 5. */
  reach?: number;
  /** Jumping twice starts a flight. By default, true. */
  canFly?: boolean;
  /** Clicks break and place blocks. By default, true. */
  canBuild?: boolean;
  /** The blocks that the keys 1 to 9 and the wheel choose from. With none, the hand is empty. */
  hotbar?: string[];
}
