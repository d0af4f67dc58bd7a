// All that is kept of a world besides its columns and its thumbnail.
import * as v from 'valibot';
import { WORLD_LIMIT } from '../../core/coordinates';
import { InputError } from '../../core/input-error';
import { GENERATOR_VERSIONS, LATEST_GENERATOR, TERRAINS, type WorldOptions } from '../world/generator';
import { GROUNDS } from '../world/ground';
import { WEATHERS } from '../world/weather';
import { FORMAT_VERSION, NEWER_VERSION } from './envelope';
import { between, validate, wholeBetween } from '../../io/validate';
import { MAX_NAME_LENGTH, START_HOUR } from './world-defaults';

const coordinate = between(-WORLD_LIMIT * 2, WORLD_LIMIT * 2);
const PLACE = v.object({
  position: v.tuple([coordinate, coordinate, coordinate]),
  yaw: v.pipe(v.number(), v.finite()),
  pitch: between(-90, 90),
  flying: v.boolean(),
});
const SOURCE = v.object({
  kind: v.picklist(['world', 'schematic']),
  /** Of the file or folder, for asking the player to find it again. */
  name: v.string(),
  isFolder: v.boolean(),
  /** A world's is the same for its backups, and after it has been played on in Minecraft. */
  identity: v.string(),
  /** Tells those apart. Formats 1 and 2 have none. */
  fingerprint: v.optional(v.string()),
  /** Null for a schematic. */
  dimension: v.nullable(v.string()),
  /** Where it was fetched from, if it was. */
  url: v.nullable(v.string()),
});
/** See `WeatherState`. */
const WEATHER = v.object({
  kind: v.picklist(WEATHERS),
  level: between(0, WEATHERS.length - 1),
  levelsPerSecond: between(0, Number.MAX_VALUE),
  wetness: between(0, 1),
  secondsLeft: between(0, 86_400),
  seed: wholeBetween(-(2 ** 31), 2 ** 31 - 1),
});
const milliseconds = v.fallback(between(0, 8.64e15), 0);

// Whatever a world can be played without falls back, so that a flaw in it never locks a build away.
const RECORD = v.object({
  formatVersion: wholeBetween(1, FORMAT_VERSION),
  generatorVersion: v.picklist(GENERATOR_VERSIONS),
  options: v.object({ seed: v.string(), caveBias: between(-1, 1), terrain: v.picklist([...TERRAINS, 'custom']) }),
  /** The Minecraft file whose blocks stand in place of generated terrain. */
  source: v.optional(v.nullable(SOURCE), null),
  /** What a schematic stands on. Formats 1 and 2 have only the studio. */
  ground: v.fallback(v.picklist(GROUNDS), 'studio'),
  name: v.fallback(v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)), 'Unnamed world'),
  createdAt: milliseconds,
  playedAt: milliseconds,
  hours: v.fallback(between(0, 24), START_HOUR),
  day: v.fallback(wholeBetween(0, 2 ** 31 - 1), 0),
  /** Null until the world has been played in format 3. It then opens clear. */
  weather: v.fallback(v.nullable(WEATHER), null),
  /** Null until the world has been played. */
  player: v.fallback(v.nullable(PLACE), null),
  /** Where the player was before a link took them elsewhere. */
  wayBack: v.fallback(v.nullable(PLACE), null),
  hotbar: v.fallback(
    v.nullable(v.object({ slots: v.pipe(v.array(v.string()), v.maxLength(9)), selected: wholeBetween(0, 8) })),
    null,
  ),
  /** A game's own values: each one's key, and its JSON. */
  data: v.optional(v.array(v.tuple([v.string(), v.string()])), []),
  /** The player has been told that the browser may delete it. */
  knowsOfEviction: v.fallback(v.boolean(), false),
});

export type Source = v.InferOutput<typeof SOURCE>;
export type Place = v.InferOutput<typeof PLACE>;
export type WorldRecord = v.InferOutput<typeof RECORD> & { options: WorldOptions };

/** What a source's copy is kept under. */
export function sourceKey({ identity, fingerprint }: Source): string {
  return fingerprint === undefined ? identity : `${identity} ${fingerprint}`;
}

export function newWorldRecord(
  name: string,
  options: WorldOptions,
  nowMs: number,
  source: Source | null = null,
): WorldRecord {
  const versions = { formatVersion: FORMAT_VERSION, generatorVersion: options.generator };
  const times = { createdAt: nowMs, playedAt: nowMs, hours: START_HOUR, day: 0, weather: null };
  return {
    ...versions,
    options,
    source,
    ground: 'studio',
    name: name.slice(0, MAX_NAME_LENGTH),
    ...times,
    player: null,
    wayBack: null,
    hotbar: null,
    data: [],
    knowsOfEviction: false,
  };
}

/** What it throws completes a sentence that starts with the world's name. */
export function readWorldRecord(stored: unknown): WorldRecord {
  const isAbove = (key: string, version: number): boolean =>
    v.is(v.object({ [key]: between(version + 1, Infinity) }), stored);
  if (isAbove('formatVersion', FORMAT_VERSION) || isAbove('generatorVersion', LATEST_GENERATOR))
    throw new InputError(NEWER_VERSION);
  const record = validate(RECORD, stored);
  // Each format so far only adds to the last, and whatever is written from here on is of this one.
  return {
    ...record,
    formatVersion: FORMAT_VERSION,
    options: { ...record.options, generator: record.generatorVersion },
  };
}

/** As much as can be told of a record that may not be readable. */
export function glanceAtRecord(stored: unknown): { name: string; seed: string | null } {
  return {
    name: v.is(v.object({ name: v.string() }), stored) ? stored.name : 'Unnamed world',
    seed: v.is(v.object({ options: v.object({ seed: v.string() }) }), stored) ? stored.options.seed : null,
  };
}
