// What a cell of far terrain holds.

/** Blocks of one kind, from `bottom` up to but not including `top`. */
export interface Run {
  top: number;
  bottom: number;
  state: number;
  /** What its top looks like: its own state, or the snow or carpet that lies on it. */
  cap: number;
  /** The block light on it. See `FarLight`. */
  light?: number;
}

/** 0 is no light, and any other is the level `dimmest + step * light`. `lamp` also puts a lit window in each cell's sides. */
export const FarLight = { dimmest: 3, step: 2, lamp: 7 } as const;

/** It is plain data, so it crosses threads as it is. */
export interface Stack {
  /** From the top down. */
  runs: Run[];
  /** The y of the highest block of water that lies open to the sky. */
  waterY: number | null;
  /** The biome's grass, foliage and water, as 0xRRGGBB. */
  tints: number[];
  /** How low the terrain beside it may lie, if more is known than its own height: past a tile's edge, or before an edit. */
  besideY?: number;
}

/** A tile's stacks, at `z * TILE_CELLS + x`. Null where there is no terrain. */
export type Stacks = (Stack | null)[];

/** The same, compressed, and with states by name, which lasts from one visit to the next. */
export interface StoredStacks {
  states: string[];
  tints: number[];
  /** Deflated 16-bit numbers, in the order that `encodeStacks` writes them. States and tints are places in the above. */
  fields: Uint8Array;
  fieldCount: number;
}

/**
 * Adds blocks under a stack's runs. A run takes in what touches it until it is `leastThickness` deep. A coarse step
 * stands for a slope of many small ones, which show only their top block: a hill must not turn to dirt from afar.
 */
export function addRun({ runs }: Stack, run: Run, leastThickness: number): void {
  const above = runs.at(-1);
  let { top } = run;
  if (above && top >= above.bottom) {
    const taken = above.state === run.state ? run.bottom : Math.max(above.top - leastThickness, run.bottom);
    top = above.bottom = Math.min(above.bottom, taken);
  }
  if (top > run.bottom) runs.push({ ...run, top });
}

export function plainRun(top: number, bottom: number, state: number): Run {
  return { top, bottom, state, cap: state };
}
