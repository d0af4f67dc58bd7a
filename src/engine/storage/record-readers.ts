// A new world only writes records, so the code that reads and checks them is fetched when there is one to read.
type Readers = typeof import('./read-column') & typeof import('./read-entities');

let readers: Readers | undefined;

/** It gives no promise if they are here already. */
export function loadRecordReaders(): Promise<void> | undefined {
  if (readers) return undefined;
  return Promise.all([import('./read-column'), import('./read-entities')]).then(([columns, entities]) => {
    readers = { ...columns, ...entities };
  });
}

export function recordReaders(): Readers {
  if (!readers) throw new Error('a record was read before `loadRecordReaders` had finished');
  return readers;
}
