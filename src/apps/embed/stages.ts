// A browser keeps only sixteen GL contexts, and each world needs workers. So a page's views take turns on a few
// stages, and a view that has none shows the last picture that it drew.
import { Display } from '../../game/display';

const MAX_STAGES = 3;

/** Whoever holds a stage. */
export interface Performer {
  /** While this holds, the stage cannot be taken. */
  readonly isBusy: boolean;
  /** It must stop using the stage at once. */
  leaveStage(): void;
}

/** The least lately used comes first. */
const holders = new Map<Performer, Display>();
const queue = new Map<Performer, (freed: Display | undefined) => void>();

function newDisplay(): Display {
  return new Display(document.createElement('canvas'));
}

/** Call whenever a performer has stopped being busy. */
export function offerStages(): void {
  for (const [performer, grant] of queue) {
    const idle = holders.size < MAX_STAGES ? null : [...holders].find(([holder]) => !holder.isBusy);
    if (idle === undefined) return;
    if (idle) {
      idle[0].leaveStage();
      holders.delete(idle[0]);
    }
    queue.delete(performer);
    grant(idle?.[1]);
  }
}

/** Rejects if the device cannot draw, or once `signal` aborts. */
export function takeStage(performer: Performer, signal: AbortSignal): Promise<Display> {
  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    queue.set(performer, (freed) => {
      try {
        const display = freed?.canDraw ? freed : newDisplay();
        holders.set(performer, display);
        resolve(display);
      } catch (error) {
        reject(error);
      }
    });
    offerStages();
  });
}

export function touchStage(performer: Performer): void {
  const display = holders.get(performer);
  if (display && holders.delete(performer)) holders.set(performer, display);
}

/** Frees its stage's context, or its place in the queue. */
export function giveUpStage(performer: Performer): void {
  queue.delete(performer);
  holders.get(performer)?.dispose();
  holders.delete(performer);
  offerStages();
}
