// The biomes that a column can name. Content registers them, in the same order on every thread.
import { smoothstep } from '../../core/math';
import { type Column, TINT_BYTES, TINT_KINDS, TINT_SAMPLES } from './column';

export interface Climate {
  temperature: number;
  /** From 0 to 1. Where it is 0, neither rain nor snow falls. */
  downfall: number;
  /** As `0xrrggbb`. Grass and foliage follow from the climate unless they are given. */
  water?: number;
  grass?: number;
  foliage?: number;
}

export interface Biome extends Climate {
  name: string;
  /** The sRGB channels of its grass, foliage and water. */
  colors: number[][];
}

/** Minecraft's figures: under this temperature it snows, and the air cools by so much a block, from so far above the sea. */
export const FREEZING = 0.15;
const COOLING_PER_BLOCK = 0.00125;
const COOLING_STARTS_BLOCKS = 17;

export function temperatureAt({ temperature }: Climate, blocksAboveSea: number): number {
  return temperature - Math.max(blocksAboveSea - COOLING_STARTS_BLOCKS, 0) * COOLING_PER_BLOCK;
}

/** How much of what falls is snow. Close to freezing it is sleet. */
export function snowShare(temperature: number): number {
  return 1 - smoothstep(FREEZING - 0.01, FREEZING + 0.01, temperature);
}

let biomes: readonly Biome[] = [];
let places = new Map<string, number>();
let fallbackPlace = 0;

/** A name that is not among them counts as `fallback`. */
export function registerBiomes(list: readonly Biome[], fallback: string): void {
  if (list.length > 256) throw new Error(`there are ${list.length} biomes, and a column has a byte for each`);
  biomes = list;
  places = new Map(list.map(({ name }, place) => [name, place]));
  fallbackPlace = places.get(fallback) ?? 0;
}

/** By its number in `Column.biomes`. */
export function biomeNumbered(place: number): Biome {
  return biomes[place];
}

export function biomeNamed(name: string): number {
  return places.get(name) ?? fallbackPlace;
}

type Painted = Pick<Column, 'biomes' | 'tints'>;

/** Gives a biome to one of a column's 4×4-block cells, which are numbered `z * 4 + x`. */
export function paintBiome(column: Painted, cell: number, name: string): void {
  const place = biomeNamed(name);
  for (let kind = 0; kind < TINT_KINDS; kind++)
    column.tints.set(biomes[place].colors[kind], (kind * TINT_SAMPLES ** 2 + cell) * 4);
  const corner = (cell >> 2) * 64 + (cell & 3) * 4;
  for (let row = corner; row < corner + 64; row += 16) column.biomes.fill(place, row, row + 4);
}

/** A column's `biomes` and `tints`, from the name of the biome in each 4×4 blocks. */
export function paintBiomes(names: string[]): Painted {
  const painted = { biomes: new Uint8Array(256), tints: new Uint8Array(TINT_BYTES).fill(255) };
  names.forEach((name, cell) => paintBiome(painted, cell, name));
  return painted;
}
