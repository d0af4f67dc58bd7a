import type { HotbarState } from '../../api/player';
import { isItemName } from '../../core/item-names';
import { wrap } from '../../core/math';
import { Store } from '../../core/store';
import { type BlockScope, defaultStateOf, isBlockName } from '../../engine/blocks/state-registry';
import { findState } from '../../engine/blocks/states';

export const MAX_SLOTS = 9;

interface Slots {
  slots: readonly string[];
  selected: number;
}

/** Up to nine block names, and which of them is in the hand. */
export class Hotbar extends Store<Slots> {
  constructor(
    slots: Slots,
    readonly scope?: BlockScope,
  ) {
    super(slots);
  }

  /** A copy, for a script. */
  get state(): HotbarState {
    return { slots: [...this.value.slots], selected: this.value.selected };
  }

  get heldState(): number {
    // A block that was picked from the world may be of a set that the game does not list.
    return defaultStateOf(this.held, this.scope) ?? findState(this.held);
  }

  get held(): string {
    const name = this.value.slots[this.value.selected];
    return name === undefined || (isItemName(name) && !isBlockName(name, this.scope)) ? 'air' : name;
  }

  select(slot: number): void {
    const { length } = this.value.slots;
    if (length > 0) this.update({ selected: wrap(slot, length) });
  }

  /** Puts a block in the hand's slot. */
  put(name: string): void {
    if (this.value.slots.length > 0) this.update({ slots: this.value.slots.with(this.value.selected, name) });
  }

  /** Goes to the slot that has this block, or else puts it in the hand's. */
  pick(name: string): void {
    const slot = this.value.slots.indexOf(name);
    if (slot >= 0) this.select(slot);
    else this.put(name);
  }
}
