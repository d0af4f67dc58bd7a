import { FAR_KIND, FarKind } from '../../../engine/blocks/far-look';
import { AIR } from '../../../engine/blocks/states';
import { cellIndex } from '../../../core/coordinates';
import type { Dimension } from '../contents';
import type { MapSurvey } from '../../../protocol/map-survey';
import type { Column } from '../../../engine/world/column';
import { blockAt } from '../../../engine/world/paletted-blocks';
import type { MapArea } from '../../../engine/world/generator';
import { skimColumn } from './skim-column';
import { loadBlockSets } from '../../../engine/blocks/block-sets';

function notePixel(survey: MapSurvey, pixel: number, { sections, biomes }: Column, x: number, z: number): void {
  survey.biomes[pixel] = biomes[(z & 15) * 16 + (x & 15)];
  for (let y = sections.length * 16 - 1; y >= 0; y--) {
    const section = sections[y >> 4];
    const state = blockAt(section, cellIndex(x, y, z));
    const kind = FAR_KIND[state];
    if (kind === FarKind.nothing) {
      if (!section.indices) y &= ~15;
      continue;
    }
    survey.heights[pixel] ||= y;
    if (kind !== FarKind.water) return void (survey.states[pixel] = state);
    survey.waterDepths[pixel] = Math.min(survey.waterDepths[pixel] + 1, 255);
  }
}

export async function surveyRegions(dimension: Dimension, area: MapArea): Promise<MapSurvey> {
  await loadBlockSets();
  const { sidePixels: side, sizeBlocks } = area;
  const survey: MapSurvey = {
    states: new Uint16Array(side * side).fill(AIR),
    heights: new Int16Array(side * side),
    waterDepths: new Uint8Array(side * side),
    biomes: new Uint8Array(side * side),
  };
  const [xs, zs] = [area.x, area.z].map((centre) =>
    Array.from({ length: side }, (_, pixel) => Math.floor(centre + (pixel / side - 0.5) * sizeBlocks)),
  );
  const byColumn = (blocks: number[]): [column: number, pixels: number[]][] =>
    [...new Set(blocks.map((block) => block >> 4))].map((column) => [
      column,
      [...blocks.keys()].filter((pixel) => blocks[pixel] >> 4 === column),
    ]);
  const across = byColumn(xs);
  for (const [z, rows] of byColumn(zs)) {
    for (const [x, places] of across) {
      const column = await skimColumn(dimension, x, z);
      if (!column) continue;
      for (const row of rows)
        for (const place of places) notePixel(survey, row * side + place, column, xs[place], zs[row]);
    }
  }
  return survey;
}
