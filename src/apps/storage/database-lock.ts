// A lock made of an empty IndexedDB database. A database's version can rise only once every other connection to it
// has closed, so whoever raises it, and stays connected, is alone. No timer has to run in the holder's tab, which a
// phone may have put to sleep.
import { type IDBPDatabase, openDB } from 'idb';

/** A request that is queued behind another tab's is not told that it is blocked. This allows for a slow disk too. */
const SILENT_WAIT_MS = 6000;

export class DatabaseLock {
  private connection: Promise<IDBPDatabase | null> | null = null;
  /** The version that this lock last gave the database. Any higher one is the mark of another holder. */
  private version = Infinity;

  constructor(
    private readonly name: string,
    private readonly blockedWaitMs: number,
  ) {}

  /**
   * Takes the lock, unless it holds it already, and resolves to whether it does. A browser can close a connection under
   * a living tab. The lock is then taken again only if nobody has had it in between.
   */
  async confirm(): Promise<boolean> {
    let isHeld = false;
    try {
      return (isHeld = (await (this.connection ??= this.take())) !== null);
    } finally {
      if (!isHeld) this.connection = null;
    }
  }

  release(): void {
    this.connection?.then((database) => database?.close()).catch(() => {});
  }

  private take(): Promise<IDBPDatabase | null> {
    return new Promise((resolve, reject) => {
      let isWanted = true;
      const giveUp = (): void => {
        isWanted = false;
        resolve(null);
      };
      setTimeout(giveUp, SILENT_WAIT_MS);
      this.raiseVersion(
        () => isWanted,
        () => setTimeout(giveUp, this.blockedWaitMs),
      ).then((database) => (isWanted ? resolve(database) : database?.close()), reject);
    });
  }

  private async raiseVersion(isWanted: () => boolean, blocked: () => void): Promise<IDBPDatabase | null> {
    while (isWanted()) {
      const current = await openDB(this.name);
      current.close();
      if (current.version > this.version || !isWanted()) break;
      let isRaised = false;
      const database = await openDB(this.name, current.version + 1, {
        blocked,
        upgrade(_, __, ___, transaction) {
          transaction.done.catch(() => {});
          // A request cannot be withdrawn, so one that has been given up must leave no mark when its turn comes.
          if (isWanted()) isRaised = true;
          else transaction.abort();
        },
        terminated: () => (this.connection = null),
      }).catch((error: DOMException) => (error.name === 'VersionError' ? null : Promise.reject(error)));
      if (database && isRaised) {
        this.version = database.version;
        return database;
      }
      // Another tab raised it first.
      database?.close();
    }
    return null;
  }
}
