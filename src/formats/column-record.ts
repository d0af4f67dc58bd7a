// One whole column, as it is stored. See docs/save-format.md.
import { deflateSync, inflateSync } from 'fflate';
import * as v from 'valibot';
import { stateFromText, stateToText } from '../blocks/foreign-states';
import { AIR } from '../blocks/states';
import { SECTION_VOLUME, type Vec3 } from '../core/coordinates';
import { InputError, messageOf } from '../core/input-error';
import type { ColumnActivity } from '../world/activity';
import { byPlace, type Column, TINT_BYTES, type VerticalRange } from '../world/column';
import { uniformBlocks } from '../world/paletted-blocks';
import { type Section, unlitSection } from '../world/section';
import { ALL_BIOMES, biomeNamed } from './biome-table';
import { ByteReader, ByteWriter } from './bytes';
import { seal, unseal } from './envelope';
import { between, validate, wholeBetween } from './validate';

const MAGIC = 'SUNHEWNC';
/** Above the largest chunk that is read from a Minecraft world, nearly all of which can be block entities. */
const MAX_INFLATED_BYTES = 300_000_000;
const BYTE_PALETTE_SIZE = 256;

export interface StoredColumn {
  x: number;
  z: number;
  bytes: Uint8Array;
}

const inColumn = wholeBetween(0, 15);
const HEADER = v.object({
  minSection: wholeBetween(-256, 256),
  palettes: v.array(v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(0x10000))),
  biomes: v.array(v.string()),
  ticks: v.array(v.tuple([inColumn, wholeBetween(-4096, 4096), inColumn, wholeBetween(0, 1_000_000)])),
  falling: v.array(v.tuple([inColumn, between(-4096, 4096), inColumn, between(0, 100), v.string()])),
  blockEntities: v.optional(
    v.array(v.tuple([inColumn, wholeBetween(-4096, 4096), inColumn, v.string(), v.number()])),
    [],
  ),
});

export function encodeColumn(
  { x, z, sections, biomes, tints, blockEntities }: Column,
  range: VerticalRange,
  activity: ColumnActivity,
): StoredColumn {
  const local = (position: Vec3): Vec3 => [position[0] & 15, position[1], position[2] & 15];
  const usedBiomes = [...new Set(biomes)];
  const entities = [...(blockEntities?.values() ?? [])];
  const header: v.InferInput<typeof HEADER> = {
    minSection: range.minSection,
    palettes: sections.map(({ palette }) => palette.map(stateToText)),
    biomes: usedBiomes.map((biome) => ALL_BIOMES[biome].name),
    ticks: activity.ticks.map(({ position, delay }) => [...local(position), Math.max(delay, 0)]),
    falling: activity.falling.map(({ position, speed, state }) => [...local(position), speed, stateToText(state)]),
    blockEntities: entities.map(({ position, id, dataVersion }) => [...local(position), id, dataVersion]),
  };
  const content = new ByteWriter()
    .json(header)
    .raw(biomes.map((biome) => usedBiomes.indexOf(biome)))
    .raw(tints);
  for (const { indices } of sections) if (indices) content.raw(new Uint8Array(indices.buffer));
  for (const { nbt } of entities) content.sized(nbt);
  const inflated = content.finish();
  return {
    x,
    z,
    bytes: seal(
      MAGIC,
      new ByteWriter()
        .int32(x)
        .int32(z)
        .int32(inflated.length)
        .sized(deflateSync(inflated, { level: 3 }))
        .finish(),
    ),
  };
}

/** Call `loadAllBlocks` first. The column comes back unlit. What it throws completes a sentence that starts with the column's name. */
export function decodeColumn(
  { x, z, bytes }: StoredColumn,
  range: VerticalRange,
): { column: Column; activity: ColumnActivity } {
  const { body } = unseal(MAGIC, 'column record', bytes);
  if (body.int32() !== x || body.int32() !== z) throw new InputError('belongs somewhere else');
  const content = new ByteReader(inflate(body.int32(), body.sized()));
  const header = validate(HEADER, content.json());
  const biomes = content.raw(256).map((place) => biomeNamed(header.biomes[place]));
  const tints = content.raw(TINT_BYTES).slice();
  const stored = header.palettes.map((names) => readSection(names.map(stateFromText), content));
  const placed = (localX: number, y: number, localZ: number): Vec3 => [x * 16 + localX, y, z * 16 + localZ];
  const blockEntities = header.blockEntities.map(([localX, y, localZ, id, dataVersion]) => ({
    position: placed(localX, y, localZ),
    id,
    dataVersion,
    nbt: content.sized().slice(),
  }));
  return {
    column: {
      x,
      z,
      sections: fitToRange(stored, header.minSection, range),
      biomes,
      tints,
      blockEntities: byPlace(blockEntities),
    },
    activity: {
      ticks: header.ticks.map(([localX, y, localZ, delay]) => ({ position: placed(localX, y, localZ), delay })),
      falling: header.falling.map(([localX, y, localZ, speed, name]) => ({
        position: placed(localX, y, localZ),
        speed,
        state: stateFromText(name),
      })),
    },
  };
}

function inflate(length: number, deflated: Uint8Array): Uint8Array {
  try {
    return inflateSync(deflated, { out: new Uint8Array(Math.min(length, MAX_INFLATED_BYTES)) });
  } catch (error) {
    throw new InputError(`is damaged: ${messageOf(error)}`);
  }
}

/** A Minecraft world that lies under a save may have grown taller since. */
function fitToRange(stored: Section[], minSection: number, range: VerticalRange): Section[] {
  const below = minSection - range.minSection;
  if (below < 0 || below + stored.length > range.sectionCount) throw new InputError("is not of this world's height");
  return Array.from(
    { length: range.sectionCount },
    (_, index) => stored[index - below] ?? unlitSection(uniformBlocks(AIR)),
  );
}

function readSection(palette: number[], content: ByteReader): Section {
  if (palette.length === 1) return unlitSection({ palette, indices: null });
  const indices =
    palette.length <= BYTE_PALETTE_SIZE
      ? content.raw(SECTION_VOLUME).slice()
      : new Uint16Array(content.raw(SECTION_VOLUME * 2).slice().buffer);
  for (const place of indices)
    if (place >= palette.length) throw new InputError('is damaged: a block lies outside its palette');
  return unlitSection({ palette, indices });
}
