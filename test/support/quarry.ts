// A piece of a generated world, and what the block rules and a walker make of it.
import type { Vec3 } from '../../src/core/coordinates';
import { BAKED_STATES } from '../../src/engine/blocks/baked-states';
import { FLUID, IS_OPAQUE } from '../../src/engine/blocks/state-tables';
import { AIR, formatState, STATES } from '../../src/engine/blocks/states';
import { canFlow, quenched } from '../../src/engine/rules/flow';
import { reshaped } from '../../src/engine/rules/joints';
import { isSupported } from '../../src/engine/rules/support';
import { World } from '../../src/engine/world/world';
import { RANGE } from '../../src/content/terrain/common/levels';

export class Quarry extends World {
  constructor(
    private readonly source,
    private readonly middle: { x: number; z: number },
    private readonly reach: number,
    /** How far over the ground's top it is looked at too. */
    private readonly headroom = 0,
  ) {
    super(RANGE);
    for (let z = (middle.z - reach - 1) >> 4; z <= (middle.z + reach + 1) >> 4; z++)
      for (let x = (middle.x - reach - 1) >> 4; x <= (middle.x + reach + 1) >> 4; x++) this.add(source.generate(x, z));
  }

  /** Visits every block but air, from over the bedrock to the top of the ground. */
  forEachBuried(visit: (state: number, x: number, y: number, z: number) => void): void {
    const { middle, reach } = this;
    for (let z = middle.z - reach; z <= middle.z + reach; z++) {
      for (let x = middle.x - reach; x <= middle.x + reach; x++) {
        for (let y = this.source.terrain.heightAt(x, z) + this.headroom; y > 0; y--) {
          const state = this.getBlock(x, y, z);
          if (state !== AIR) visit(state, x, y, z);
        }
      }
    }
  }

  /** The buried blocks that would flow, fall, break or change shape, and the names of all that are there. */
  inspect(): { restless: string[]; names: Set<string> } {
    const restless: string[] = [];
    const seen = new Set<number>();
    this.forEachBuried((state, x, y, z) => {
      const { falls, link } = STATES[state].block;
      seen.add(state);
      if (IS_OPAQUE[state] && !falls && !FLUID[state]) return;
      const cell: Vec3 = [x, y, z];
      const below = this.getBlock(x, y - 1, z);
      const isRestless =
        (FLUID[state] && (canFlow(this, cell, state) || quenched(this, cell, state) !== state)) ||
        (falls && !IS_OPAQUE[below]) ||
        !isSupported(this, cell, state) ||
        (link && reshaped(this, cell, state) !== state);
      if (isRestless) restless.push(`${formatState(state)} at ${cell.join()}`);
    });
    return { restless, names: new Set([...seen].map((state) => STATES[state].block.name)) };
  }

  /** Whether a body fits in this cell. Carpets and ladders are too thin to matter. */
  isFree(x: number, y: number, z: number): boolean {
    const state = this.getBlock(x, y, z);
    if (!STATES[state] || FLUID[state]) return false;
    return BAKED_STATES[state].collision.length === 0 || /carpet|ladder/.test(STATES[state].block.name);
  }

  canStand(x: number, y: number, z: number): boolean {
    const isHeld = this.isLadder(x, y, z) || this.isLadder(x, y - 1, z) || !this.isFree(x, y - 1, z);
    return isHeld && !FLUID[this.getBlock(x, y - 1, z)] && this.isFree(x, y, z) && this.isFree(x, y + 1, z);
  }

  /** The cells that can be reached from a start and back, by ladders and by steps of at most a block. */
  walk(start: Vec3, isAllowed: (x: number, y: number, z: number) => boolean): Set<string> {
    const queue = [start];
    const reached = new Set([start.join()]);
    const enter = (...cell: Vec3): void => {
      if (reached.has(cell.join()) || !isAllowed(...cell) || !this.canStand(...cell)) return;
      reached.add(cell.join());
      queue.push(cell);
    };
    for (const [x, y, z] of queue) {
      if (this.isLadder(x, y, z)) enter(x, y + 1, z);
      if (this.isLadder(x, y - 1, z)) enter(x, y - 1, z);
      for (const [nextX, nextZ] of [
        [x + 1, z],
        [x - 1, z],
        [x, z + 1],
        [x, z - 1],
      ]) {
        enter(nextX, y, nextZ);
        if (this.isFree(x, y + 2, z)) enter(nextX, y + 1, nextZ);
        if (this.isFree(nextX, y + 1, nextZ)) enter(nextX, y - 1, nextZ);
      }
    }
    return reached;
  }

  private isLadder(x: number, y: number, z: number): boolean {
    return STATES[this.getBlock(x, y, z)]?.block.name === 'ladder';
  }
}
