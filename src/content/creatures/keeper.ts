import type { Vec3 } from '../../api/common';
import type { Creature } from './creature';
import type { Life } from './life';
import type { CreatureId } from './species';

const MAX_UNDONE = 100;

/** What a player does to creatures. It is JSON, so that a page can send it to a server. */
export type Order =
  | { type: 'place'; id: CreatureId; position: Vec3; yaw: number }
  | { type: 'remove'; entity: number }
  /** Or lets it go. `isRepeat` is for the second half of a double click, which leaves the last one placed or led alone. */
  | { type: 'lead'; entity: number; isRepeat: boolean }
  /** `forget` is for when blocks have been edited, since undo must take that back first. */
  | { type: 'undo' | 'redo' | 'forget' | 'letAllGo' };

/** What the player should be told, or else whether there was anything to do. */
export type Outcome = string | boolean;

/** A creature that has been placed or removed. Undoing either is the other. */
interface Change {
  creature: Creature;
  wasPlaced: boolean;
}

export const titleOf = (id: CreatureId): string => id.replaceAll('_', ' ');

/** Carries out one player's orders, in turn, and keeps what they can undo. */
export class Keeper {
  /** Since blocks were last edited. */
  private readonly history: Record<'undo' | 'redo', Change[]> = { undo: [], redo: [] };
  private lastTouched: Creature | null = null;
  private lastOrder: Promise<unknown> = Promise.resolve();

  /** `name` is the player's as a watcher. `check` may throw, to refuse what is about to be done to a creature. */
  constructor(
    private readonly life: Life,
    private readonly name: string,
    private readonly check: (order: Order, creature: Creature) => void = () => {},
  ) {}

  carryOut(order: Order): Promise<Outcome> {
    // A creature takes a moment to come back, and a step that did not wait for it would place it again.
    const done = this.lastOrder.then(() => this.serve(order));
    this.lastOrder = done.catch(() => {});
    return done;
  }

  private async serve(order: Order): Promise<Outcome> {
    const { life, history } = this;
    switch (order.type) {
      case 'place':
        return this.record((this.lastTouched = await life.place(order.id, order.position, order.yaw)));
      case 'remove':
      case 'lead': {
        const creature = life.creatureWithId(order.entity);
        if (!creature) return false;
        this.check(order, creature);
        if (order.type === 'lead') return order.isRepeat && creature === this.lastTouched ? false : this.lead(creature);
        life.remove(creature);
        return this.record(creature);
      }
      case 'letAllGo':
        for (const creature of life.ledBy(this.name)) life.letGo(creature);
        return true;
      case 'forget':
        history.undo.length = history.redo.length = 0;
        return true;
      default:
        return this.step(order.type);
    }
  }

  private async lead(creature: Creature): Promise<string> {
    const title = titleOf(creature.identity.id);
    this.lastTouched = creature;
    if (creature.animal.isLed) {
      this.life.letGo(creature);
      return `You let the ${title} go`;
    }
    await this.life.lead(creature, this.name);
    return `The ${title} follows you. Do the same again to let it go.`;
  }

  private async step(direction: 'undo' | 'redo'): Promise<boolean> {
    const { life, history } = this;
    const change = history[direction].pop();
    if (!change) return false;
    history[direction === 'undo' ? 'redo' : 'undo'].push(change);
    const { creature } = change;
    const { body, isGone } = creature.animal;
    const comesBack = change.wasPlaced === (direction === 'redo');
    // Somebody else may have taken it away already.
    if (comesBack !== isGone) return true;
    if (isGone) {
      const restored = await life.place(creature.identity, body.position, body.yaw);
      for (const other of [...history.undo, ...history.redo])
        if (other.creature === creature) other.creature = restored;
    } else life.remove(creature);
    return true;
  }

  private record(creature: Creature): true {
    const { undo, redo } = this.history;
    if (undo.push({ creature, wasPlaced: !creature.animal.isGone }) > MAX_UNDONE) undo.shift();
    redo.length = 0;
    return true;
  }
}
