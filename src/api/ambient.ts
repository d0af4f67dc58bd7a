import type { Box, Vec3 } from './common.js';
import type { Sound } from './sounds.js';

/**
 * Particles and sounds that belong to places. They follow from the blocks and the clock alone, so they cost a save
 * nothing, and a picture shows the same ones each time:
 *
 * ```ts
 * // Sparks rise from lava.
 * const remove = await game.addAmbient({
 *   areas: (column) =>
 *     column
 *       .find((block) => block.fluid === 'lava', 0.1)
 *       .filter(([x, y, z]) => column.block(x, y + 1, z).isAir)
 *       .map(([x, y, z]) => ({ box: [x, y + 1, z, x + 1, y + 4, z + 1], count: 3, color: '#ff9030' })),
 *   particles: { motion: 'rise', size: 0.04, speed: 1, glow: 1 },
 * });
 * ```
 */
export interface Ambient {
  /** Where it is, in one column. This is called as the column comes within `distance`, and again when it changes. */
  areas(column: AmbientColumn): AmbientArea[];
  /** How far from the camera it fades out, in blocks, up to 128. By default, 32. */
  distance?: number;
  /** The share of it that there is at the moment, from 0 to 1. This is called for each frame. By default, all. */
  amount?(conditions: Readonly<AmbientConditions>): number;
  /** It needs this or `sound`, and may have both. */
  particles?: ParticleOptions;
  sound?: AmbientSound;
}

/** A box that particles never leave. */
export interface AmbientArea {
  box: Box;
  /** How many particles it holds, up to 500. By default, 1. */
  count?: number;
  /** As `#rrggbb`. By default, white. */
  color?: string;
  /** What is heard from its middle, if the ambient has a `sound`. */
  sound?: Sound;
}

/**
 * When areas make their sounds. Each has a pitch of its own, within 5%. A sound fades with distance, and between a place
 * that has sky light and one that has not, such as a cellar. An embedded view is silent.
 */
export interface AmbientSound {
  /** About how often each is heard. As the `amount` falls, they miss their turns. */
  everySeconds: number;
  /** Only so many of the areas are heard, up to 8. By default, 1. */
  nearest?: number;
  /** For a sound that runs on: it is played exactly that often, and the `amount` sets its volume. */
  isSteady?: boolean;
}

/** How particles move and look. Sizes are in blocks. */
export interface ParticleOptions {
  /**
   * With `fall` and `rise` they cross their box again and again, swaying and drifting with the wind. With `wander` each
   * roams it alone, and with `flock` they wheel round it together.
   */
  motion: 'fall' | 'rise' | 'wander' | 'flock';
  /** In blocks a second. */
  speed: number;
  /** The width of one. */
  size: number;
  /**
   * A square of pixel art, up to 16 a side. In `rows`, `#` is the area's colour, `+` and `-` are lighter and darker
   * shades of it, `.` is clear, and any other character is one of `colors`. Without a sprite, a particle is a round dot.
   */
  sprite?: { rows: string[]; colors?: Record<string, string> };
  /** Folds the sprite into two wings, which beat so many times a second. It flies with its top row ahead. */
  wingbeats?: number;
  /** The share of the time for which its wings are held still, from 0, the default, to 1. */
  gliding?: number;
  /** How far round its lap a flock is strung out, from 0 to 1. By default, 0.1. */
  scatter?: number;
  /** How brightly a dot shines by itself, from 0, the default, to 1. */
  glow?: number;
  /** It brightens and dims once in about so many seconds. */
  blinkSeconds?: number;
  /** It shows only where direct light falls on it, as dust does. That needs the `shadows` setting. */
  onlyInBeams?: boolean;
}

/** The time and the weather round the camera. */
export interface AmbientConditions {
  /** The time of day, from 0 to 24. */
  hours: number;
  /** 0 at night, about 0.3 at sunrise and sunset, and 1 in full day. */
  daylight: number;
  /** 0 when clear, 0.6 when cloudy, 0.9 in rain and 1 in a storm. */
  cloudiness: number;
  /** How hard it rains or snows, from 0 to 1. */
  precipitation: number;
}

/**
 * A column of 16 by 16 blocks, in the world's coordinates. Its blocks can be read only within 32 blocks of the camera.
 * Further off it seems empty, and only `biome` and `ceiling` tell anything. Do not keep it after `areas` has returned.
 */
export interface AmbientColumn {
  /** Its least corner. */
  x: number;
  z: number;
  /** The y just above the sea. */
  seaLevel: number;
  /** That at its middle. `temperature` and `downfall` are as Minecraft measures them. */
  biome: { name: string; temperature: number; downfall: number };
  /** A height that is over every block within so many columns of this one, up to 3. It is null until those have loaded. */
  ceiling(columns: number): number | null;
  /** The cells of the blocks that pass a test. With `share`, only so many of them, which are the same ones each time. */
  find(test: (block: AmbientBlock) => boolean, share?: number): Vec3[];
  /** A cell outside the column counts as solid. */
  block(x: number, y: number, z: number): AmbientBlock;
  /** The y just above the highest block that is not air. */
  top(x: number, z: number): number;
  /** From 0 to 15, whatever the time of day. */
  skyLight(x: number, y: number, z: number): number;
  /** The mean colour of a block's top, with its biome's tint, as `#rrggbb`. */
  color(x: number, y: number, z: number): string;
  /** From 0 up to 1. It is always the same for the same three whole numbers in the same world. */
  random(a: number, b: number, c: number): number;
}

/** What an `AmbientColumn` tells of a block. */
export interface AmbientBlock {
  /** Such as `minecraft:oak_log[axis=y]`. */
  state: string;
  isAir: boolean;
  /** It stops a body. */
  isSolid: boolean;
  fluid: 'water' | 'lava' | null;
  /** It is a fluid that pours down. */
  isFalling: boolean;
  /** Among them are `leaves`, `sheds_leaves`, `sheds_petals`, `sheds_spores`, `grass`, `flower` and `draws_fireflies`. */
  tags: readonly string[];
}
