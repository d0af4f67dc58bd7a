import type { Box, LayerName, Model } from './model';
import type { FaceName } from '../../core/faces';
import type { BlockSound } from '../../api/blocks';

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

/** What the engine's rules ask of a block, yes or no. */
export type BlockTag =
  /** A player inside it climbs. */
  | 'climbable'
  /** It bears only feet that are above it, and a player who sneaks goes down through it. */
  | 'scaffold'
  /** A flow does not wash it away, though it can be walked through. */
  | 'holds_back_fluid'
  /** A lily pad may lie on it, as on still water. */
  | 'frozen_water'
  /** Though held by a `point`, it may also lie on a rim, such as a hopper's. */
  | 'rests_on_rim'
  /** It can be `open`, but a hand cannot open it. */
  | 'needs_power_to_open'
  /** A fence that joins no fence or gate without this tag. */
  | 'joins_only_its_like'
  /** It grows tall or lies on top of things, so a search for the ground passes through it. */
  | 'above_ground'
  /** A player who is put on the ground stands on top of it. */
  | 'ground_cover'
  /** It covers natural land, so turf runs down a step to it: see `drape`. */
  | 'topsoil'
  /** These say what lives at a block or falls from it. See `AmbientBlock`. */
  | 'leaves'
  | 'sheds_leaves'
  | 'sheds_petals'
  | 'sheds_spores'
  | 'grass'
  | 'flower'
  | 'draws_fireflies'
  /** It marks a cell of a schematic that pasting leaves as it is. */
  | 'void';

/**
 * How it is placed, where its form and its properties do not say. Most blocks turn their front to the player. Others
 * turn it `away`, lie `across` the player's way, stand `outward` from the face that was clicked, or face the wall that
 * they hang on (`toward_wall`). One that is `clinging` has a property for each wall of its cell, and a `rail` joins others.
 */
export type Placement = 'away' | 'across' | 'outward' | 'toward_wall' | 'clinging' | 'rail';

/** Which neighbours of a name a block reaches out to: any, one that faces it, or one below it. */
export type Reach = 'any' | 'facing' | 'below';

/** How a block of no form takes its shape from its neighbours. */
export type Link =
  | { kind: 'wire' | 'spike' | 'chest' }
  /** The property says whether the neighbour on that face is one of these blocks, or with `isInverted`, whether it is not. */
  | { kind: 'notice'; face: FaceName; property: string; blocks: readonly string[]; isInverted?: boolean }
  /** It has a property for each face, which says whether it joins that neighbour. */
  | { kind: 'arms'; joins: Record<string, Reach> }
  /** It is a `tip` until more of the plant grows beyond it, and then a `stem`. */
  | { kind: 'shoot'; grows: 'up' | 'down'; tip: string; stem: string };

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
  /**
   * For turf: what covers a side that is only a step in a slope, in a world that drapes its turf. By default
   * that is its top.
   */
  drape?: PerState<{ texture?: string }>;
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
  tags?: readonly BlockTag[];
  placement?: Placement;
  link?: Link;
  /** Redstone wire runs to it: on `any` side, at both `ends` of the way that it faces, or at its `back`. */
  joinsWire?: 'any' | 'ends' | 'back';
  /** What it sounds like to step on, place and break. By default, stone. With null it is silent. */
  sound?: BlockSound | null;
  /** The block that stands in for it on a wall. */
  wallVariant?: string;
  /** The block that a player holds to place this one, or null if there is none. By default, itself. */
  item?: string | null;
  /** How it differs from its default state in the hand and in the inventory. */
  shownAs?: Properties;
}

export function hasTag(block: BlockDefinition, tag: BlockTag): boolean {
  return block.tags?.includes(tag) === true;
}

export const OFF_BY_DEFAULT = ['false', 'true'] as const;
export const FACINGS = ['north', 'south', 'west', 'east'] as const;

export function numbers(from: number, to: number): string[] {
  return Array.from({ length: to - from + 1 }, (_, index) => String(from + index));
}
