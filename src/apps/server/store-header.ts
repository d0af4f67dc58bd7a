// Tells a server's world from other files without SQLite, which may write to a database that it opens.
import { closeSync, openSync, readSync, type Stats, statSync } from 'node:fs';

/** `SUNH` in ASCII. */
export const APPLICATION_ID = 0x53_55_4e_48;
/** See docs/engine/save-format.md. */
export const STORE_VERSION = 1;

const SQLITE_MAGIC = 'SQLite format 3\0';
const Offset = { userVersion: 60, applicationId: 68, end: 72 } as const;

/**
 * The stores that this process has open, once for each connection. POSIX drops all of a process's locks on a file when
 * it closes any descriptor of it, so these must be read only through SQLite.
 */
export const openStores = new Set<Pick<Stats, 'dev' | 'ino'>>();

export function headOf(path: string): Buffer {
  const head = Buffer.alloc(Offset.end);
  const file = openSync(path, 'r');
  try {
    readSync(file, head);
    return head;
  } finally {
    closeSync(file);
  }
}

/** Undefined for any other file. */
export function storeVersionOf(path: string): number | undefined {
  const entry = statSync(path);
  if (!entry.isFile()) return undefined;
  if ([...openStores].some(({ dev, ino }) => dev === entry.dev && ino === entry.ino)) return STORE_VERSION;
  const head = headOf(path);
  const isStore =
    head.toString('latin1').startsWith(SQLITE_MAGIC) && head.readInt32BE(Offset.applicationId) === APPLICATION_ID;
  return isStore ? head.readInt32BE(Offset.userVersion) : undefined;
}
