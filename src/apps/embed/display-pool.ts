// A browser keeps only sixteen GL contexts, and each world needs workers. So a page's views take turns on a few
// displays, and a view that has none shows the last picture that it drew.
import { Display } from '../../client/view/display';

const MAX_DISPLAYS = 3;

/** Whoever holds a display. */
export interface DisplayUser {
  /** While this holds, the display cannot be taken. */
  readonly isBusy: boolean;
  /** It must stop using the display at once. */
  leaveDisplay(): void;
}

/** The least lately used comes first. */
const holders = new Map<DisplayUser, Display>();
const queue = new Map<DisplayUser, (freed: Display | undefined) => void>();

function newDisplay(): Display {
  return new Display(document.createElement('canvas'));
}

/** Call whenever a user has stopped being busy. */
export function offerDisplays(): void {
  for (const [user, grant] of queue) {
    const idle = holders.size < MAX_DISPLAYS ? null : [...holders].find(([holder]) => !holder.isBusy);
    if (idle === undefined) return;
    if (idle) {
      idle[0].leaveDisplay();
      holders.delete(idle[0]);
    }
    queue.delete(user);
    grant(idle?.[1]);
  }
}

/** Rejects if the device cannot draw, or once `signal` aborts. */
export function takeDisplay(user: DisplayUser, signal: AbortSignal): Promise<Display> {
  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    queue.set(user, (freed) => {
      try {
        const display = freed?.canDraw ? freed : newDisplay();
        holders.set(user, display);
        resolve(display);
      } catch (error) {
        reject(error);
      }
    });
    offerDisplays();
  });
}

export function touchDisplay(user: DisplayUser): void {
  const display = holders.get(user);
  if (display && holders.delete(user)) holders.set(user, display);
}

/** Frees its display's context, or its place in the queue. */
export function giveUpDisplay(user: DisplayUser): void {
  queue.delete(user);
  holders.get(user)?.dispose();
  holders.delete(user);
  offerDisplays();
}
