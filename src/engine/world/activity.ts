import type { Vec3 } from '../../core/coordinates';

/** Sand or gravel on its way down, as undo and the formats before 3 record it. In a world it is an entity. */
export interface FallingBlock {
  /** Its least corner. Only y has a fraction. */
  position: Vec3;
  /** Blocks a tick, downward. */
  speed: number;
  state: number;
}

/** What is under way in a column. It is saved with the blocks, so that it goes on after a reload. */
export interface ColumnActivity {
  /** Cells that are to be looked at again, and in how many ticks. */
  ticks: { position: Vec3; delay: number }[];
}

/** Something that the world did by itself, for the player to see or hear. `state` is the block that it happened to. */
export interface WorldEvent {
  kind: 'broke' | 'landed' | 'fizzed';
  position: Vec3;
  state: number;
}
