import { stateFromText } from '../../engine/blocks/foreign-states';
import { AIR } from '../../engine/blocks/states';
import { paintBiomes } from '../../engine/world/biomes';
import { byPlace, type Column, type VerticalRange } from '../../engine/world/column';
import type { BiomeSection } from '../../engine/world/column-extras';
import { unlitSection } from '../../engine/world/section';
import type { NamedColumn } from '../../protocol/file-messages';

/** A Minecraft chunk as an unlit column, which is empty for no chunk. */
export function toColumn(
  x: number,
  z: number,
  named: NamedColumn | null,
  range: VerticalRange,
  toState = stateFromText,
): Column {
  const sections = Array.from({ length: range.sectionCount }, (_, index) => {
    const { palette, indices } = named?.sections[index] ?? { indices: null };
    return unlitSection({ palette: palette?.map((name) => toState(name)) ?? [AIR], indices });
  });
  const biomes = paintBiomes(named?.biomes ?? Array<string>(16).fill('minecraft:plains'));
  return { x, z, sections, ...biomes, blockEntities: byPlace(named?.blockEntities ?? []), isMissing: !named };
}

export function extrasOf({ entities, biomeCells, dataVersion }: NamedColumn, range: VerticalRange): Column['imported'] {
  const { palette, indices } = biomeCells;
  const sections = Array.from({ length: range.sectionCount }, (_, index): [number, BiomeSection] => [
    range.minSection + index,
    { palette, indices: indices && indices.subarray(index * 64, (index + 1) * 64) },
  ]);
  return { entities, biomes: new Map(sections), dataVersion };
}
