// Locks between the tabs of one site. The browser lets go of them for a tab that closes or crashes.
import { DatabaseLock } from './database-lock';

/** A page that is reloading may hold its lock a moment longer. */
const LOCK_WAIT_MS = 1500;

type Unlock = () => void;

const databaseLocks = new Set<DatabaseLock>();

// Safari keeps a page that was left alive for the Back button, but takes its locks. Its world may have changed since.
let isStale = false;
addEventListener('pageshow', ({ persisted }) => {
  isStale ||= persisted;
  if (isStale) location.reload();
});

/** Resolves to a function that lets go, or to null if another tab has it. */
export function takeLock(name: string): Promise<Unlock | null> {
  // A page on plain http has no Web Locks.
  return (navigator.locks ? takeWebLock : takeDatabaseLock)(`sunhewn-${name}`);
}

/** Call before each write. Rejects if this tab has lost a lock, and another has had it since. */
export async function confirmLocks(): Promise<void> {
  if (isStale) throw new Error('This page must be reloaded.');
  for (const lock of databaseLocks)
    if (!(await lock.confirm())) throw new Error('This world has since been opened in another tab.');
}

function takeWebLock(name: string): Promise<Unlock | null> {
  return new Promise((resolve, reject) => {
    navigator.locks
      .request(name, { signal: AbortSignal.timeout(LOCK_WAIT_MS) }, () => new Promise<void>(resolve))
      .catch((error: DOMException) =>
        ['TimeoutError', 'AbortError'].includes(error.name) ? resolve(null) : reject(error),
      );
  });
}

async function takeDatabaseLock(name: string): Promise<Unlock | null> {
  const lock = new DatabaseLock(name, LOCK_WAIT_MS);
  if (!(await lock.confirm())) return null;
  databaseLocks.add(lock);
  return () => {
    databaseLocks.delete(lock);
    lock.release();
  };
}
