import type { Pose, Vec3 } from './common.js';

/** The player at this moment. `position` is the eye's. */
export interface PlayerState extends Pose {
  /** The middle of the soles, as an entity's position is. */
  feet: Vec3;
  onGround: boolean;
  /** The block that bears the player, even by its very edge. Of several, it is the nearest. */
  standingOn: { position: Vec3; state: string } | null;
  flying: boolean;
}

/** The blocks that the player can choose from, and which of them is in the hand. */
export interface HotbarState {
  slots: string[];
  /** Counts from 0. */
  selected: number;
}

/** A button of your own, on each kind of device. It takes the place of whatever that key or button did. */
export interface ButtonOptions {
  /** A `KeyboardEvent.code`, such as `KeyE`. */
  key?: string;
  /** A button's number in the standard mapping: 2 is the left of the four on the right, and 3 the top one. */
  gamepad?: number;
  /** A character or two. With it, a touch screen shows a button. */
  icon?: string;
}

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
  /**
   * The blocks that the keys 1 to 9 and the wheel choose from. With none, the hand is empty. A name that starts with
   * `item:` is a thing of your own, which places nothing: act on it in a `click` handler.
   */
  hotbar?: string[];
  /** Which of them is in the hand, counting from 0. A new `hotbar` starts at 0. */
  selectedSlot?: number;
  /** A block to put in that slot. */
  held?: string;
  /** Draws the hand, and the outline of the block that is aimed at. By default, true. */
  showsHand?: boolean;
}
