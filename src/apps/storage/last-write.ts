// WebKit may abort a transaction that is under way when its page goes. `localStorage` is written at once, so a page that
// is leaving puts a copy of its last write there too, and the next to read that world finishes the job.
import type { WorldContents } from '../../engine/storage/world-file';
import { quietly } from '../../core/quietly';

const keyOf = (id: string): string => `sunhewn.lastWrite.${id}`;

/** A character for each byte. */
const toText = (bytes: Uint8Array): string => Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
const toBytes = (text: string): Uint8Array<ArrayBuffer> => Uint8Array.from(text, (letter) => letter.charCodeAt(0));

let isLeaving = false;
// Added as the page starts, so it is heard before a world's own listener, which writes.
addEventListener('pagehide', () => (isLeaving = true));

/** For each world, the `playedAt` of the last write that this page began while it was sure of its lock. */
const heldUntilById = new Map<string, number>();

export function noteHeld(id: string, playedAt: number): void {
  heldUntilById.set(id, playedAt);
}

export function noteIfLeaving(id: string, { record, columns, setAside, entities }: WorldContents): void {
  // Nothing may take a damaged column's place unless the same write sets it aside.
  if (!isLeaving || columns.length + entities.length === 0 || setAside.length > 0) return;
  const texts = columns.map(({ x, z, bytes }) => [x, z, toText(bytes)]);
  const entityTexts = entities.map(({ key, bytes }) => [key, toText(bytes)]);
  quietly(() =>
    localStorage.setItem(keyOf(id), JSON.stringify([record, texts, heldUntilById.get(id) ?? 0, entityTexts])),
  );
}

/** A page cannot check its lock as it leaves, so the write is good only if the world has not been played since `heldUntil`. */
export function readLastWrite(id: string): (WorldContents & { heldUntil: number }) | undefined {
  return quietly(() => {
    const noted = localStorage.getItem(keyOf(id));
    if (noted === null) return undefined;
    const [record, texts, heldUntil, entityTexts = []] = JSON.parse(noted) as [
      WorldContents['record'],
      [number, number, string][],
      number,
      [string, string][]?,
    ];
    const columns = texts.map(([x, z, text]) => ({ x, z, bytes: toBytes(text) }));
    const entities = entityTexts.map(([key, text]) => ({ key, bytes: toBytes(text) }));
    return { record, columns, entities, thumbnail: new Uint8Array(), setAside: [], heldUntil };
  });
}

export function forgetLastWrite(id: string): void {
  quietly(() => localStorage.removeItem(keyOf(id)));
}
