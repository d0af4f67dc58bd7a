// WebKit may abort a transaction that is under way when its page goes. `localStorage` is written at once, so a page that
// is leaving puts a copy of its last write there too, and the next to read that world finishes the job.
import { strFromU8, strToU8 } from 'fflate';
import type { WorldContents } from '../../formats/world-file';
import { quietly } from './quietly';

const keyOf = (id: string): string => `sunhewn.lastWrite.${id}`;

let isLeaving = false;
// Added as the page starts, so it is heard before a world's own listener, which writes.
addEventListener('pagehide', () => (isLeaving = true));

export function noteIfLeaving(id: string, { record, columns, setAside }: WorldContents): void {
  // Nothing may take a damaged column's place unless the same write sets it aside.
  if (!isLeaving || columns.length === 0 || setAside.length > 0) return;
  const texts = columns.map(({ x, z, bytes }) => [x, z, strFromU8(bytes, true)]);
  quietly(() => localStorage.setItem(keyOf(id), JSON.stringify([record, texts])));
}

export function readLastWrite(id: string): WorldContents | undefined {
  return quietly(() => {
    const noted = localStorage.getItem(keyOf(id));
    if (noted === null) return undefined;
    const [record, texts] = JSON.parse(noted) as [WorldContents['record'], [number, number, string][]];
    const columns = texts.map(([x, z, text]) => ({ x, z, bytes: strToU8(text, true) }));
    return { record, columns, thumbnail: new Uint8Array(), setAside: [] };
  });
}

export function forgetLastWrite(id: string): void {
  quietly(() => localStorage.removeItem(keyOf(id)));
}
