import { isBlockName } from '../../engine/blocks/state-registry';
import { wrap } from '../../core/math';
import { Store } from '../../core/store';
import type { WorldRecord } from '../../engine/storage/world-record';

const STARTING_BLOCKS = [
  'oak_planks',
  'cobblestone',
  'torch',
  'oak_log',
  'stone_bricks',
  'bricks',
  'glass',
  'lantern',
  'water',
];

/** Nine block names, and which of them is in the hand. */
export class Hotbar extends Store<{ slots: readonly string[]; selected: number }> {
  /** A saved slot that names no block gets its starting one. */
  constructor(saved?: WorldRecord['hotbar']) {
    const slots = STARTING_BLOCKS.map((starting, slot) =>
      saved && isBlockName(saved.slots[slot]) ? saved.slots[slot] : starting,
    );
    super({ slots, selected: saved?.selected ?? 0 });
  }

  get held(): string {
    return this.value.slots[this.value.selected];
  }

  select(slot: number): void {
    this.update({ selected: wrap(slot, this.value.slots.length) });
  }

  /** Puts a block in the hand's slot. */
  put(name: string): void {
    this.update({ slots: this.value.slots.with(this.value.selected, name) });
  }

  /** Goes to the slot that has this block, or else puts it in the hand's. */
  pick(name: string): void {
    const slot = this.value.slots.indexOf(name);
    if (slot >= 0) this.select(slot);
    else this.put(name);
  }
}
