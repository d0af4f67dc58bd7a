import type { Box, Model } from './model';

export type Properties = Readonly<Record<string, string>>;

/** A value that is the same for all of a block's states, or depends on the state. */
export type PerState<Value> = Value | ((properties: Properties) => Value);

/** Opaque and cutout (alpha-tested) geometry fills the gbuffers; translucent geometry is blended over it. */
export const Layer = { opaque: 0, cutout: 1, translucent: 2 } as const;
export const Fluid = { none: 0, water: 1, lava: 2 } as const;

export interface BlockDefinition {
  /** Minecraft Java's name, without the namespace. */
  name: string;
  /** Each property's values. The first is the default. */
  properties?: Record<string, readonly string[]>;
  model: PerState<Model>;
  layer?: keyof typeof Layer;
  /** Replaces the model's shape for collision. Empty for what can be walked through. */
  collision?: PerState<Box[]>;
  /** The light that it gives, as red, green and blue levels from 0 to 15. */
  emission?: PerState<readonly [number, number, number]>;
  /** Sky light loses a level for each such block that it falls through. */
  dimsSkyLight?: boolean;
  /** The fluid that always fills its cell. `waterlogged=true` gives water without this. */
  fluid?: keyof typeof Fluid;
  /** Draws no face against another of its kind, as glass does. */
  joinsOwnKind?: boolean;
  /** Placing a block here replaces this one. */
  replaceable?: boolean;
  unbreakable?: boolean;
  /** The share of speed kept each tick by what stands on it, before air drag. */
  slipperiness?: number;
  /** Must rest on a full top face when a player places it. */
  needsFloor?: boolean;
  /** The block that stands in for it on a wall. */
  wallVariant?: string;
  /** The block that a player holds to place this one, or null if there is none. By default, itself. */
  item?: string | null;
}

export const OFF_BY_DEFAULT = ['false', 'true'] as const;

export function numbers(from: number, to: number): string[] {
  return Array.from({ length: to - from + 1 }, (_, index) => String(from + index));
}
