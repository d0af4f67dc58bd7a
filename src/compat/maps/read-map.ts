import type { MapSurvey } from '../../protocol/map-survey';
import type { MapArea, MapTile } from '../../engine/world/generator';
import { shadeRelief } from '../../content/terrain/common/relief';
import type { Ask } from '../../client/game/map-api';
import { surveyPainter } from './paint-survey';

/** A Minecraft world is read in squares of this many pixels, so that its map shows at once and can be left at once. */
export const SQUARE_PIXELS = 64;

function squaresFromMiddle(side: number): [left: number, top: number][] {
  const starts = Array.from({ length: side / SQUARE_PIXELS }, (_, square) => square * SQUARE_PIXELS);
  const distance = (square: number[]): number =>
    Math.hypot(...square.map((start) => start + (SQUARE_PIXELS - side) / 2));
  return starts
    .flatMap((top) => starts.map((left): [number, number] => [left, top]))
    .sort((a, b) => distance(a) - distance(b));
}

export async function* readMap(ask: Ask, { x, z, sizeBlocks, sidePixels: side }: MapArea): AsyncGenerator<MapTile> {
  const paint = surveyPainter();
  const blocksPerPixel = sizeBlocks / side;
  const colors = new Uint8ClampedArray(side * side * 4);
  const heights = new Float32Array(side * side).fill(NaN);
  const biomes = new Uint8Array(side * side);
  for (const [left, top] of squaresFromMiddle(side)) {
    const toMiddle = (start: number): number => (start + (SQUARE_PIXELS - side) / 2) * blocksPerPixel;
    const survey = (await ask('map', {
      x: x + toMiddle(left),
      z: z + toMiddle(top),
      sizeBlocks: SQUARE_PIXELS * blocksPerPixel,
      sidePixels: SQUARE_PIXELS,
    })) as MapSurvey;
    for (let pixel = 0; pixel < survey.states.length; pixel++) {
      const at = (top + Math.floor(pixel / SQUARE_PIXELS)) * side + left + (pixel % SQUARE_PIXELS);
      colors.set(paint(survey, pixel), at * 4);
      if (colors[at * 4 + 3] > 0) heights[at] = survey.heights[pixel];
      biomes[at] = survey.biomes[pixel];
    }
    const rgba = colors.slice();
    shadeRelief({ side, blocksPerPixel, heights, rgba });
    yield { rgba: new Uint8Array(rgba.buffer), biomes };
  }
}
