// What a block's own data adds to its look.
import type { BakedQuad } from './bake';

export interface DecorationQuad extends BakedQuad {
  /** Multiplies its texture, as 0xRRGGBB. */
  color: number;
  /** From 0 to 255. */
  glow: number;
}

/** A stretch of a sign's line. Without a colour of its own, as `rrggbb`, it takes its side's. */
export interface TextRun {
  text: string;
  color?: string;
  bold?: boolean;
}

export interface SignSide {
  lines: TextRun[][];
  /** A dye's name. */
  dye: string;
  glows: boolean;
}

/** Patterns and sherds go by Minecraft's current names, without the namespace. */
export type Decoration =
  | { kind: 'sign'; front: SignSide; back: SignSide }
  | { kind: 'banner'; layers: { pattern: string; dye: string }[] }
  /** Back, left, right and front. A plain side is `brick`. */
  | { kind: 'pot'; sherds: string[] };
