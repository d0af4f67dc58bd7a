import type { Pose } from '../core/camera';
import type { Column, VerticalRange } from '../world/column';

export const TERRAINS = ['natural', 'flat'] as const;

/** Leaves about a fifth of the rock open: just enough for the hollows to join into one network. */
export const DEFAULT_CAVE_BIAS = 0.13;

/** Everything that decides a generated world's blocks. */
export interface WorldOptions {
  seed: string;
  /** Added to the cave noise: 0 hollows out half the rock, and more leaves less open. */
  caveBias: number;
  terrain: (typeof TERRAINS)[number];
}

export const VIEW_NAMES = ['spawn', 'peaks', 'forest', 'lake', 'underwater', 'cave', 'vista'] as const;
export type ViewName = (typeof VIEW_NAMES)[number];

export interface Generator {
  readonly range: VerticalRange;
  /** An unlit column: a pure function of the options and the position. */
  generate(columnX: number, columnZ: number): Column;
  /** Finds such a place and aims at it. Throws an `InputError` if the world has none. */
  findView(name: ViewName): Pose;
}
