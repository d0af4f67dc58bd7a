import type { Room } from '../../../net/server/room';
import { closedError } from './script-lane';

const MS_PER_TICK = 3;
/** Work that has had to wait for something else is not charged for all of that. */
const MAX_CHARGE_MS = 30;

/** Spreads slow work over the ticks, one piece at a time, so that it takes a few milliseconds of each however much is asked. */
export class Turns {
  private readonly waiting: { resolve(): void; reject(error: Error): void }[] = [];
  private leftMs = 0;
  private isBusy = false;

  constructor(
    room: Room,
    private readonly signal: AbortSignal,
  ) {
    room.events.on('tick', () => {
      this.leftMs = Math.min(this.leftMs + MS_PER_TICK, MS_PER_TICK);
      this.startNext();
    });
    signal.addEventListener('abort', () => this.waiting.splice(0).forEach(({ reject }) => reject(closedError())));
  }

  get waitingCount(): number {
    return this.waiting.length;
  }

  async take<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    if (this.signal.aborted) throw closedError();
    await new Promise<void>((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      this.startNext();
    });
    const [startMs, startUsage] = [performance.now(), process.cpuUsage()];
    try {
      return await work();
    } finally {
      // The clock also counts other processes, and the usage this one's other threads.
      const { user, system } = process.cpuUsage(startUsage);
      this.leftMs -= Math.min(performance.now() - startMs, (user + system) / 1000, MAX_CHARGE_MS);
      this.isBusy = false;
      this.startNext();
    }
  }

  private startNext(): void {
    if (this.isBusy || this.leftMs <= 0 || this.waiting.length === 0) return;
    this.isBusy = true;
    this.waiting.shift()?.resolve();
  }
}
