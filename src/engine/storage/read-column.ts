// Reads what `encodeColumn` writes, and the whole columns of earlier formats.
import * as v from 'valibot';
import { SECTION_VOLUME, type Vec3 } from '../../core/coordinates';
import { InputError } from '../../core/input-error';
import { ByteReader } from '../../io/bytes';
import { between, validate, wholeBetween } from '../../io/validate';
import { stateFromText } from '../blocks/foreign-states';
import type { ColumnActivity, FallingBlock } from '../world/activity';
import { biomeNamed } from '../world/biomes';
import type { BlockEntity } from '../world/block-entity';
import { TINT_BYTES } from '../world/column';
import { type ColumnEdits, UNCHANGED } from '../world/column-edits';
import { COLUMN_MAGIC, type ColumnHeader, isWholeColumn, type StoredColumn } from './column-record';
import { unseal } from './envelope';
import { inflateExactly } from '../../io/compression/inflater';

/** Above the largest chunk that is read from a Minecraft world, nearly all of which can be block entities. */
const MAX_INFLATED_BYTES = 300_000_000;
const BYTE_PALETTE_SIZE = 256;

interface Cells<Value> {
  palette: Value[];
  indices: Uint8Array | Uint16Array | null;
}

const inColumn = wholeBetween(0, 15);
/** Past the top of the showroom of the tallest schematic. */
const MAX_HEIGHT = 2 ** 17;
const height = wholeBetween(-MAX_HEIGHT, MAX_HEIGHT);
const sectionY = wholeBetween(-MAX_HEIGHT / 16, MAX_HEIGHT / 16);
const paletteOf = <Value>(entry: v.GenericSchema<Value>): v.GenericSchema<Value[]> =>
  v.pipe(v.array(entry), v.minLength(1), v.maxLength(0x10000));
/** JSON can be read as an infinity, but not written as one. */
const finite = v.pipe(v.number(), v.finite());
const IN_EVERY_FORMAT = {
  ticks: v.array(v.tuple([inColumn, height, inColumn, wholeBetween(0, 1_000_000)])),
  blockEntities: v.optional(v.array(v.tuple([inColumn, height, inColumn, v.string(), finite])), []),
};
const HEADER = v.object({
  ...IN_EVERY_FORMAT,
  blocks: v.array(v.tuple([sectionY, paletteOf(v.nullable(v.string()))])),
  biomes: v.array(v.tuple([sectionY, paletteOf(v.string())])),
  entities: v.array(v.tuple([finite, finite, finite, v.string(), finite])),
});
const WHOLE_HEADER = v.object({
  ...IN_EVERY_FORMAT,
  minSection: sectionY,
  palettes: v.array(paletteOf(v.string())),
  biomes: v.array(v.string()),
  falling: v.array(v.tuple([inColumn, between(-MAX_HEIGHT, MAX_HEIGHT), inColumn, between(0, 100), v.string()])),
});

/**
 * Call `loadBlockSets` first. Only formats 1 and 2 have falling blocks. What it throws completes a sentence that starts
 * with the column's name.
 */
export function decodeColumn(
  stored: StoredColumn,
  toState = stateFromText,
): {
  edits: ColumnEdits;
  activity: ColumnActivity;
  falling: FallingBlock[];
} {
  const { x, z } = stored;
  const { body } = unseal(COLUMN_MAGIC, 'column record', stored.bytes);
  if (body.int32() !== x || body.int32() !== z) throw new InputError('belongs somewhere else');
  const content = new ByteReader(inflate(body.int32(), body.sized()));
  const { header, wholeColumnBiomes, falling } = isWholeColumn(stored)
    ? readWholeHeader(content)
    : { header: validate(HEADER, content.json()), wholeColumnBiomes: undefined, falling: [] };

  const placed = (localX: number, y: number, localZ: number): Vec3 => [x * 16 + localX, y, z * 16 + localZ];
  const readLayer = <Value>(layer: [number, Value[]][]): Map<number, Cells<Value>> =>
    new Map(layer.map(([y, palette]) => [y, readCells(palette, content)]));
  const readTags = (position: Vec3, id: string, dataVersion: number): BlockEntity => ({
    position,
    id,
    dataVersion,
    nbt: content.sized().slice(),
  });
  const sections = readLayer(
    header.blocks.map(([y, names]) => [y, names.map((name) => (name === null ? UNCHANGED : toState(name)))]),
  );
  const biomes = readLayer(header.biomes);
  const blockEntities = header.blockEntities.map(([localX, y, localZ, id, version]) =>
    readTags(placed(localX, y, localZ), id, version),
  );
  const entities = header.entities.map(([atX, y, atZ, id, version]) => readTags([atX, y, atZ], id, version));
  return {
    edits: { sections, blockEntities, pasted: { entities, biomes }, wholeColumnBiomes },
    activity: {
      ticks: header.ticks.map(([localX, y, localZ, delay]) => ({ position: placed(localX, y, localZ), delay })),
    },
    falling: falling.map(([localX, y, localZ, speed, name]) => ({
      position: placed(localX, y, localZ),
      speed,
      state: stateFromText(name),
    })),
  };
}

/** How many bytes a record says that it inflates to. */
export function contentLengthOf({ bytes }: StoredColumn): number {
  if (bytes.length === 0) return 0;
  const { body } = unseal(COLUMN_MAGIC, 'column record', bytes);
  body.raw(8);
  return body.int32();
}

/** Reads all that comes before the sections in formats 1 and 2. The rest is laid out as it is now. */
function readWholeHeader(content: ByteReader): {
  header: ColumnHeader;
  wholeColumnBiomes: Uint8Array;
  falling: v.InferOutput<typeof WHOLE_HEADER>['falling'];
} {
  const { minSection, palettes, biomes, falling, ...shared } = validate(WHOLE_HEADER, content.json());
  const wholeColumnBiomes = content.raw(256).map((place) => biomeNamed(biomes[place]));
  content.raw(TINT_BYTES);
  const blocks = palettes.map((palette, index): [number, string[]] => [minSection + index, palette]);
  return { header: { ...shared, blocks, biomes: [], entities: [] }, wholeColumnBiomes, falling };
}

function inflate(length: number, deflated: Uint8Array): Uint8Array {
  if (length < 0 || length > MAX_INFLATED_BYTES) throw new InputError('is damaged: its length is out of range');
  return inflateExactly(deflated, length);
}

function readCells<Value>(palette: Value[], content: ByteReader): Cells<Value> {
  if (palette.length === 1) return { palette, indices: null };
  const indices =
    palette.length <= BYTE_PALETTE_SIZE
      ? content.raw(SECTION_VOLUME).slice()
      : new Uint16Array(content.raw(SECTION_VOLUME * 2).slice().buffer);
  let highest = 0;
  for (let cell = 0; cell < SECTION_VOLUME; cell++) highest = Math.max(highest, indices[cell]);
  if (highest >= palette.length) throw new InputError('is damaged: a block lies outside its palette');
  return { palette, indices };
}
