import type { Vec3 } from './common.js';
import type { Findings } from './world.js';

/** For a call that may take long. */
export interface TaskOptions {
  /** Hears how far it is, from 0 to 1. Work that is quick may never call it. */
  onProgress?(share: number): void;
  /** Aborting it gives the work up, if it is not too late. The call then rejects with `cancelled`, and changes nothing. */
  signal?: AbortSignal;
}

/** What `Build.paste` takes. */
export interface PasteOptions extends TaskOptions {
  /** Its air replaces the world's blocks too. By default, false. */
  withAir?: boolean;
  /** Its biomes replace the world's, if it has any. By default, true. */
  withBiomes?: boolean;
}

/** A copied box or a schematic, with what its chests and signs hold. It can be pasted any number of times. */
export interface Build {
  /** As it is now turned. */
  readonly size: Vec3;
  readonly hasBiomes: boolean;
  /** What its file holds that cannot be shown. A copy has null. */
  readonly findings: Findings | null;
  /** Both count from how it was copied, not from its last turn. `quarterTurns` is from 0 to 3, clockwise from above. */
  turn(turn: { quarterTurns?: number; mirrors?: boolean }): Promise<void>;
  /** Shows it with its least corner at `at`, and changes no block. Null hides it, as does another build's preview. */
  preview(at: Vec3 | null): void;
  /** With its least corner at `at`. Resolves to how many blocks it has. */
  paste(at: Vec3, options?: PasteOptions): Promise<number>;
}

/** A Sponge schematic, which WorldEdit reads. */
export interface ExportedSchematic {
  /** What a `.schem` file holds. */
  bytes: Uint8Array;
  /** The Minecraft release that it is for, as in `1.20.1`. */
  version: string;
  /** Counts what that release cannot hold, each in a phrase such as `block minecraft:cherry_log, now air`. */
  losses: Record<string, number>;
  /** Counts what is written but may not work as it did, as in `command, whose text is not converted`. */
  notes: Record<string, number>;
  /** A release to offer instead, which loses less. */
  fullerVersion?: string;
}
