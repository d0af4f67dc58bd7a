import type { Box, LayerName, Model } from './model';

export type Properties = Readonly<Record<string, string>>;

/** A value that is the same for all of a block's states, or depends on the state. */
export type PerState<Value> = Value | ((properties: Properties) => Value);

export { Layer } from './model';
export const Fluid = { none: 0, water: 1, lava: 2 } as const;

/** Blocks of one form are placed, and join their neighbours, by the same rules. Iron bars are a pane. */
export type Form = 'slab' | 'stairs' | 'fence' | 'gate' | 'wall' | 'pane' | 'door' | 'trapdoor' | 'ladder';

/**
 * What holds a block up: a flat top or a rim below it (`floor`), a whole face behind it or where its `face` says
 * (`wall`), the middle of the face that it stands on or hangs from (`point`), a floor or more of itself (`stem`), or
 * still water or ice (`water`).
 */
export type Support = 'floor' | 'wall' | 'point' | 'stem' | 'water';

/** How a fluid spreads. The block needs a `level` from 0 to 15. */
export interface Flow {
  ticksPerStep: number;
  /** How much thinner it gets with each block. It ends at level 8. */
  levelsPerBlock: number;
  /** How far past its next step it looks for a drop. */
  dropReach: number;
  /** A cell between two sources becomes a source. */
  formsSources?: boolean;
  /** The blocks that it becomes against water: from a source, from a flow, and where it pours into it. */
  quenchesTo?: Record<'source' | 'flow' | 'poured', string>;
}

export interface BlockDefinition {
  /** Minecraft Java's name without the namespace, or another with its own. It is only a key, and decides nothing. */
  name: string;
  /** Where an inventory lists it. */
  category?: string;
  /** Each property's values. The first is the default. */
  properties?: Record<string, readonly string[]>;
  model: PerState<Model>;
  form?: Form;
  layer?: LayerName;
  /** Replaces the model's shape for collision. Empty for what can be walked through. */
  collision?: PerState<Box[]>;
  /** The light that it gives, as red, green and blue levels from 0 to 15. */
  emission?: PerState<readonly [number, number, number]>;
  /** Sky light loses a level for each such block that it falls through. */
  dimsSkyLight?: boolean;
  /** Light enters its cell, but not through what it covers of the cell's walls. */
  stopsLightByShape?: boolean;
  /** The fluid that always fills its cell. `waterlogged=true` gives water without this. */
  fluid?: keyof typeof Fluid;
  /** It is that fluid itself. Blocks that stand in water show, and leave behind, the one whose `fluid` is water. */
  flow?: Flow;
  /** Draws no face against another of its kind, as glass does. */
  joinsOwnKind?: boolean;
  /** Placing a block here replaces this one. */
  replaceable?: boolean;
  unbreakable?: boolean;
  /** The share of speed kept each tick by what stands on it, before air drag. */
  slipperiness?: number;
  /** It cannot be placed without this, and drops when this goes. */
  support?: Support;
  /** It falls when nothing is under it. */
  falls?: boolean;
  /** Fences, walls and panes keep clear of it, though it is a full cube. */
  shunsJoints?: boolean;
  /** The block that stands in for it on a wall. */
  wallVariant?: string;
  /** The block that a player holds to place this one, or null if there is none. By default, itself. */
  item?: string | null;
  /** How it differs from its default state in the hand and in the inventory. */
  shownAs?: Properties;
}

export const OFF_BY_DEFAULT = ['false', 'true'] as const;
export const FACINGS = ['north', 'south', 'west', 'east'] as const;

export function numbers(from: number, to: number): string[] {
  return Array.from({ length: to - from + 1 }, (_, index) => String(from + index));
}
