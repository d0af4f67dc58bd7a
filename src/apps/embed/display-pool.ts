// A browser keeps only sixteen GL contexts, and each world needs workers. So a page's views take turns on a few
// displays, and a view that has none shows the last picture that it drew. The page's blocks are drawn by one stack of
// resource packs at a time, so views with different packs take turns too.
import { Display } from '../../client/view/display';
import { InputError } from '../../core/input-error';

const MAX_DISPLAYS = 3;
const PACKS_DIFFER = 'Another view on this page is kept open with other resource packs. Give both the same ones.';

/** Whoever holds a display. */
export interface DisplayUser {
  /** While this holds, the display cannot be taken. */
  readonly isBusy: boolean;
  /** It keeps its display for good, and so is given one beyond the limit. */
  readonly isKeptOpen: boolean;
  /** Equal for users with the same resource packs. */
  readonly packsKey: string;
  /** It must stop using the display at once. */
  leaveDisplay(): void;
}

/** The least lately used comes first. */
const holders = new Map<DisplayUser, Display>();
const queue = new Map<DisplayUser, { resolve(display: Display): void; reject(error: unknown): void }>();

function evict(user: DisplayUser): Display | undefined {
  const display = holders.get(user);
  user.leaveDisplay();
  holders.delete(user);
  return display;
}

/** Undefined while the user must wait. */
function displayFor(user: DisplayUser): Display | undefined {
  const others = [...holders.keys()].filter(({ packsKey }) => packsKey !== user.packsKey);
  if (others.some(({ isKeptOpen }) => isKeptOpen)) throw new InputError(PACKS_DIFFER);
  if (others.some(({ isBusy }) => isBusy)) return undefined;
  for (const other of others) evict(other)?.dispose();
  if (holders.has(user)) return holders.get(user);

  const sharing = [...holders.keys()].filter(({ isKeptOpen }) => !isKeptOpen);
  const idle = sharing.length < MAX_DISPLAYS ? null : sharing.find(({ isBusy }) => !isBusy);
  if (idle === undefined) return undefined;
  const freed = idle && evict(idle);
  return freed?.canDraw ? freed : new Display(document.createElement('canvas'));
}

/** Call whenever a user has stopped being busy. */
export function offerDisplays(): void {
  for (const [user, { resolve, reject }] of queue) {
    try {
      const display = displayFor(user);
      if (!display) return;
      holders.set(user, display);
      resolve(display);
    } catch (error) {
      reject(error);
    }
    queue.delete(user);
  }
}

/** Resolves once no other display is drawn by other packs. Rejects if the device cannot draw, or once `signal` aborts. */
export function takeDisplay(user: DisplayUser, signal: AbortSignal): Promise<Display> {
  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    queue.set(user, { resolve, reject });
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
