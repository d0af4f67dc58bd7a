// Copies of a server's world. Each is of one moment, and can be taken while a server runs on it.
import { encodeWorldFile, MAX_FILE_BYTES } from '../../engine/storage/world-file';
import type { OnNote } from '../../io/files';
import { makeDatabase } from './new-file';
import { readStore } from './open-store';

/** For all in a world file but its columns, entities and source. */
const SPARE_BYTES = 50_000_000;

export async function backUpStore(path: string, copy: string): Promise<void> {
  const store = readStore(path);
  await makeDatabase(copy, (draft) => store.copyTo(draft)).finally(() => store.close());
}

/** As a `.sunhewn` file, with no secrets, players or log. It opens where the last to play was. */
export function exportStore(path: string, onNote: OnNote): Uint8Array {
  const store = readStore(path);
  try {
    const { record, players, ...contents } = store.file.transaction(() => ({
      record: store.record(),
      players: store.players(),
      columns: store.columnKeys().map((key) => store.column(key)),
      setAside: store.setAside(),
      entities: store.entityRecords(),
    }));
    const [last] = players.filter(({ place }) => place).sort((a, b) => b.seenAt - a.seenAt);
    const files = store.source.list();
    const sizes = [...Object.values(contents).flat(), ...files].map((part) =>
      'size' in part ? part.size : part.bytes.length,
    );
    const hasRoom = sizes.reduce((sum, size) => sum + size, SPARE_BYTES) <= MAX_FILE_BYTES;
    if (!hasRoom && record.source)
      onNote(`“${record.source.name}” is too large to go into a .sunhewn file, so the game will ask for it`);
    return encodeWorldFile({
      ...contents,
      record: last ? { ...record, player: last.place, hotbar: last.hotbar } : record,
      thumbnail: new Uint8Array(),
      sourceFiles: hasRoom ? files.map((file) => ({ path: file.path, bytes: store.source.read(file) })) : [],
    });
  } finally {
    store.close();
  }
}
