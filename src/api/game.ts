// This file, `stats.ts` and the embed's `view-types.ts` are the package's public types, so they import nothing else.
import type { Stats } from './stats.js';

/** What scripts can do with a running game. Bad arguments throw, or reject, and change nothing. */
export interface Game {
  /** Resolves once everything in view is loaded, lit, meshed and drawn. */
  settled(): Promise<void>;
  getBlock(x: number, y: number, z: number): Promise<string>;
  setBlock(x: number, y: number, z: number, state: string): Promise<void>;
  getLight(x: number, y: number, z: number): Promise<{ sky: number; r: number; g: number; b: number }>;
  /** `position` is the eye's. */
  player(): { position: [number, number, number]; yaw: number; pitch: number; onGround: boolean; flying: boolean };
  /** What is left out is kept. */
  teleport(to: { position?: [number, number, number]; yaw?: number; pitch?: number; flying?: boolean }): Promise<void>;
  setTime(time: string): void;
  set(key: string, value: string | number | boolean): void;
  stats(): Stats;
  screenshot(): Promise<Blob>;
}
