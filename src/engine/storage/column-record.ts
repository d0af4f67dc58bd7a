// A column's edits, as they are stored. See docs/engine/save-format.md.
import { stateToText } from '../blocks/foreign-states';
import { type Vec3 } from '../../core/coordinates';
import { areSameBytes } from '../../core/equal';
import type { ColumnActivity } from '../world/activity';
import { type ColumnEdits, isUnedited, UNCHANGED } from '../world/column-edits';
import { ByteWriter } from '../../io/bytes';
import { deflateRuns } from '../../io/compression/deflate-runs';
import { compress, loadCompressor } from './compressor';
import { seal, versionOf } from './envelope';

export const COLUMN_MAGIC = 'SUNHEWNC';
/** Earlier formats hold whole columns. */
const FIRST_FORMAT_OF_EDITS = 3;
/** A record that its runs alone make this small is not worth compressing further. */
const MAX_BYTES_AS_RUNS = 1024;

/** With no bytes, it says that the column has no edits. */
export interface StoredColumn {
  x: number;
  z: number;
  bytes: Uint8Array;
}

/** The JSON that a record's content starts with. */
export interface ColumnHeader {
  blocks: [sectionY: number, palette: (string | null)[]][];
  biomes: [sectionY: number, palette: string[]][];
  blockEntities: [...Vec3, id: string, dataVersion: number][];
  entities: [...Vec3, id: string, dataVersion: number][];
  ticks: [...Vec3, delay: number][];
}

/** Without `compresses`, a column with many edits is several times as quick, and as large as its edited sections. */
export function encodeColumn(
  x: number,
  z: number,
  edits: ColumnEdits,
  activity: ColumnActivity,
  compresses = true,
): StoredColumn {
  if (isUnedited(edits) && activity.ticks.length === 0) return { x, z, bytes: new Uint8Array() };
  void loadCompressor();
  const { sections, blockEntities, pasted } = edits;
  const local = (position: Vec3): Vec3 => [position[0] & 15, position[1], position[2] & 15];
  const header: ColumnHeader = {
    blocks: [...sections].map(([y, { palette }]) => [
      y,
      palette.map((state) => (state === UNCHANGED ? null : stateToText(state))),
    ]),
    biomes: [...pasted.biomes].map(([y, { palette }]) => [y, palette]),
    blockEntities: blockEntities.map(({ position, id, dataVersion }) => [...local(position), id, dataVersion]),
    entities: pasted.entities.map(({ position, id, dataVersion }) => [...position, id, dataVersion]),
    ticks: activity.ticks.map(({ position, delay }) => [...local(position), Math.max(delay, 0)]),
  };
  const content = new ByteWriter().json(header);
  for (const layer of [sections, pasted.biomes])
    for (const { indices } of layer.values()) if (indices) content.raw(new Uint8Array(indices.buffer));
  for (const { nbt } of [...blockEntities, ...pasted.entities]) content.sized(nbt);
  const inflated = content.finish();
  const body = new ByteWriter().int32(x).int32(z).int32(inflated.length);
  const deflated = deflateRuns(inflated, MAX_BYTES_AS_RUNS) ?? (compresses ? deflate(inflated) : compress(inflated, 0));
  return { x, z, bytes: seal(COLUMN_MAGIC, body.sized(deflated).finish()) };
}

export function isWholeColumn({ bytes }: StoredColumn): boolean {
  return versionOf(bytes) < FIRST_FORMAT_OF_EDITS;
}

/** A fill's columns have only a few different contents: its middle's, and those of its sides. Newest first. */
let lastDeflated: { content: Uint8Array; deflated: Uint8Array }[] = [];
const KEPT_CONTENTS = 4;
const MAX_KEPT_BYTES = 200_000;

function deflate(content: Uint8Array): Uint8Array {
  const known = lastDeflated.find((last) => areSameBytes(last.content, content));
  const entry = known ?? { content, deflated: compress(content, 3) };
  if (content.length <= MAX_KEPT_BYTES)
    lastDeflated = [entry, ...lastDeflated.filter((last) => last !== known)].slice(0, KEPT_CONTENTS);
  return entry.deflated;
}
