import { columnKey } from '../../core/coordinates';
import type { Column } from '../../engine/world/column';
import type { World } from '../../engine/world/world';
import type { Change, EntityChange, RunVisitor } from '../../sim/editing/change';
import { cutAt, sortedKeys } from '../edit-runs';

/** A cell that shows what this client expects, in place of what the server last said. */
interface Guess {
  state: number;
  entity: EntityChange;
  /** The last request to change it. Null once that has its outcome. */
  request: number | null;
}

/**
 * The cells that a client has changed ahead of its server. What the server says of one is kept aside, and is put in its place once
 * the request has its outcome. So a right guess never flickers, and a wrong or refused one is taken back.
 */
export class Predictions {
  /** By `columnKey`, and then by `placeInColumn`. A column that is loaded again is another object, which has none of them. */
  private readonly columns = new Map<number, { column: Column; guesses: Map<number, Guess> }>();
  /** The `columnKey` of each column that has a guess to settle. */
  readonly due = new Set<number>();

  constructor(private readonly world: World) {}

  /** Takes the change that would undo a request. */
  add(request: number, { patches }: Change): void {
    for (const patch of patches) {
      const column = this.world.column(patch.x, patch.z) as Column;
      const guesses = this.guessesIn(column) ?? new Map<number, Guess>();
      this.columns.set(columnKey(column.x, column.z), { column, guesses });
      const earlier = new Set(guesses.keys());
      patch.forEachRun((first, length, state, entity) => {
        for (let place = first; place < first + length; place++) {
          const known = guesses.get(place);
          if (known && earlier.has(place))
            Object.assign(known, { request, entity: known.entity === undefined ? entity : known.entity });
          else guesses.set(place, { state, entity: entity === undefined ? known?.entity : entity, request });
        }
      });
    }
  }

  noteOutcome(request: number): void {
    for (const [key, { guesses }] of this.columns) {
      for (const guess of guesses.values()) {
        if (guess.request !== request) continue;
        guess.request = null;
        this.due.add(key);
      }
    }
  }

  forget(key: number): void {
    this.columns.delete(key);
    this.due.delete(key);
  }

  /** The sorted places of a column's guesses. */
  placesIn(column: Column): number[] {
    return sortedKeys(this.guessesIn(column) ?? new Map());
  }

  /** Passes on what the server says of a column's other cells. */
  filter(column: Column, visit: RunVisitor): RunVisitor {
    const guesses = this.guessesIn(column);
    if (!guesses) return visit;
    return cutAt(sortedKeys(guesses), visit, (place, _, state, entity) =>
      Object.assign(guesses.get(place) as Guess, { state }, entity !== undefined && { entity }),
    );
  }

  /** Gives the true state of each of a column's cells that is no longer guessed at. */
  settle(column: Column, visit: RunVisitor): void {
    const key = columnKey(column.x, column.z);
    const guesses = this.guessesIn(column);
    this.due.delete(key);
    for (const [place, { state, entity, request }] of guesses ?? []) {
      if (request !== null) continue;
      guesses?.delete(place);
      visit(place, 1, state, entity);
    }
    if (!guesses?.size) this.columns.delete(key);
  }

  private guessesIn(column: Column): Map<number, Guess> | undefined {
    const found = this.columns.get(columnKey(column.x, column.z));
    return found?.column === column ? found.guesses : undefined;
  }
}
