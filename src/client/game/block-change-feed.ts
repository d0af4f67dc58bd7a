import type { BlockChange } from '../../api/blocks';
import { pause } from '../pause';

/** After calling handlers for this long, the page is given a turn to draw. */
const SLICE_MS = 6;
/** Reading the clock costs as much as a light handler does. */
const CHANGES_PER_CLOCK_READ = 16;

/** Tells scripts of each changed block, in order. The millions of a huge fill are spread over many frames. */
export class BlockChangeFeed<Change = BlockChange> {
  /** Resolves once every change that has arrived so far has been told. */
  delivered: Promise<void> = Promise.resolve();
  private sliceEndMs = 0;

  /** `isOver` says that the world has closed, after which no handler is called. */
  constructor(
    private readonly events: { isHeard(name: 'blockChange'): boolean; emit(name: 'blockChange', change: Change): void },
    private readonly isOver: () => boolean,
  ) {}

  add(changes: Iterable<Change>): void {
    this.delivered = this.delivered.then(() => this.deliver(changes));
  }

  private async deliver(changes: Iterable<Change>): Promise<void> {
    const { events } = this;
    if (performance.now() > this.sliceEndMs) this.sliceEndMs = performance.now() + SLICE_MS;
    let count = 0;
    for (const change of changes) {
      if (this.isOver() || !events.isHeard('blockChange')) return;
      events.emit('blockChange', change);
      if (++count % CHANGES_PER_CLOCK_READ > 0 || performance.now() < this.sliceEndMs) continue;
      await pause(0);
      this.sliceEndMs = performance.now() + SLICE_MS;
    }
  }
}
