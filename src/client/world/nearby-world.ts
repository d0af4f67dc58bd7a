import { Tint } from '../../engine/blocks/model';
import { IS_FLUID_BLOCK, IS_OPAQUE } from '../../engine/blocks/state-tables';
import { AIR, STATES } from '../../engine/blocks/states';
import type { Vec3 } from '../../core/coordinates';
import { tintIndex } from '../../engine/world/column';
import { type BlockEdit, World } from '../../engine/world/world';
import type { HostUpdate } from './host-client';

export type CopyUpdate = Extract<HostUpdate, { type: 'columnCopied' | 'sectionsCopied' | 'copyDropped' }>;

const SNOW_BLOCKS = ['snow', 'snow_block', 'powder_snow'];

/** The page's copy of the blocks round the player. Edits show in it at once, before the host has answered. */
export class NearbyWorld extends World {
  private readonly unanswered = new Set<BlockEdit[]>();
  private readonly predictions = new Set<BlockEdit[]>();
  /** The edits that take the predictions out again, the latest first. */
  private beneath: BlockEdit[] = [];

  receive(update: CopyUpdate): void {
    this.underPredictions(() => {
      if (update.type === 'copyDropped') this.remove(update.x, update.z);
      else if (update.type === 'columnCopied') this.add(update.column);
      else for (const { x, z, index, value } of update.sections) this.column(x, z)?.sections.splice(index, 1, value);
    });
  }

  /** Shows what a player's action should do until `answer` settles, by when what it really did has arrived. */
  async predict(edits: BlockEdit[], answer: Promise<unknown>): Promise<void> {
    this.underPredictions(() => this.predictions.add(edits));
    await answer.finally(() => this.underPredictions(() => this.predictions.delete(edits)));
  }

  /** Holds the edits in place until `answer` settles. */
  async anticipate(edits: BlockEdit[], answer: Promise<unknown>): Promise<void> {
    this.underPredictions(() => this.apply(edits), []);
    this.unanswered.add(edits);
    await answer.finally(() => this.unanswered.delete(edits));
  }

  lightAround(point: Vec3): number {
    return this.getLight(Math.floor(point[0]), Math.floor(point[1]), Math.floor(point[2]));
  }

  /** Its number, as in `Column.biomes`. */
  biomeAt([x, , z]: Vec3): number | undefined {
    const biomes = this.column(Math.floor(x) >> 4, Math.floor(z) >> 4)?.biomes;
    return biomes?.[(Math.floor(z) & 15) * 16 + (Math.floor(x) & 15)];
  }

  /** Whether snow lies on the ground there, or on what grows over it. */
  isSnowy(x: number, z: number): boolean {
    for (let y = this.maxY; y >= this.minY; y--) {
      const state = this.getBlock(x, y, z);
      if (state <= AIR) continue;
      if (SNOW_BLOCKS.includes(STATES[state].block.name)) return true;
      if (IS_OPAQUE[state] || IS_FLUID_BLOCK[state]) break;
    }
    return false;
  }

  /** The biome's linear colour for one of `Tint`. */
  tintAt(point: Vec3, tint: number, out: Vec3 = [0, 0, 0]): Vec3 {
    const x = Math.floor(point[0]);
    const z = Math.floor(point[2]);
    const tints = tint === Tint.none ? undefined : this.column(x >> 4, z >> 4)?.tints;
    const at = tintIndex(tint - 1, x, z);
    for (let channel = 0; channel < 3; channel++) out[channel] = tints ? (tints[at + channel] / 255) ** 2.2 : 1;
    return out;
  }

  /** `pending` is set again afterwards, since what `change` brings may be older. */
  private underPredictions(change: () => unknown, pending: Iterable<BlockEdit[]> = this.unanswered): void {
    this.apply(this.beneath);
    this.beneath = [];
    change();
    for (const edits of pending) this.apply(edits);
    for (const { position, state } of [...this.predictions].flat()) {
      this.beneath.unshift({ position, state: this.getBlock(...position) });
      this.setBlock(...position, state);
    }
  }

  private apply(edits: BlockEdit[]): void {
    for (const { position, state } of edits) this.setBlock(...position, state);
  }
}
