// Ways to lay out tones that many materials share.
import { colorize, type Finish, type Ramp, shade } from '../../painting/ink';
import { emboss, scatter } from '../../painting/painters';
import type { Texture } from '../../../../engine/blocks/texture';
import { at, CLEAR, flat, grid, sprite, type Tones, TONES_PER_RAMP } from '../../painting/tones';
import type { Recipes } from '../../../../engine/blocks/textures';

/** The recipes that `make` gives for each row of a table. */
export function recipesFor<Row>(table: Record<string, Row>, make: (key: string, row: Row) => Recipes): Recipes {
  return Object.fromEntries(Object.entries(table).flatMap(([key, row]) => Object.entries(make(key, row))));
}

/** A material by its mean colour, the levels from one tone to the next, and its finish. */
export type Material = readonly [mean: string, contrast: number, finish?: Finish];

/** Colours the first ramp's tones so that they average the material's colour, which is what shows from afar. */
export function paint(tones: Tones, [mean, contrast, finish]: Material, ...others: Ramp[]): Texture {
  const own = tones.filter((tone) => tone !== CLEAR && tone < TONES_PER_RAMP);
  const middle = own.reduce((sum, tone) => sum + tone) / own.length;
  const inks = Array.from({ length: TONES_PER_RAMP }, (_, step) => ({
    rgb: shade(mean, (step - middle) * contrast),
    ...finish,
  }));
  return colorize(tones, inks, ...others);
}

/** A map of the tile's left half or top left quarter, mirrored to fill it. */
export function mirrored(map: string): Tones {
  const rows = sprite(map);
  return grid((x, y) => rows[y < rows.length ? y : 15 - y][Math.min(x, 15 - x)]);
}

export function transposed(tones: Tones): Tones {
  return grid((x, y) => at(tones, y, x));
}

/** Squares within squares: eight tones, from the edge to the middle. */
export function rings(map: string): Tones {
  const [tones] = sprite(map);
  return grid((x, y) => tones[Math.min(x, y, 15 - x, 15 - y)]);
}

/** Flat bricks with clear joints. Each row of the map is a course, as high as the next of `heights` with its joint. */
export function courses(map: string, ...heights: number[]): Tones {
  const rows = sprite(map).flatMap((row, course) => [
    ...new Array<readonly number[]>(heights[course % heights.length] - 1).fill(row),
    [CLEAR],
  ]);
  return grid((x, y) => rows[y % rows.length][x % rows[y % rows.length].length]);
}

/** Chisel marks: a 0 darkens a face, and a 2 lightens it. */
const TOOLING = ['222. ..2.', '00. .00', '.22', '0.. .00'];

/** Embosses flat shapes, and marks their faces. */
export function dressed(shapes: Tones, marks: readonly string[] = TOOLING): Tones {
  const wear = scatter(flat(1), marks, 'medium');
  return emboss(shapes).map((tone, texel) =>
    tone === shapes[texel] && tone < TONES_PER_RAMP ? tone + wear[texel] - 1 : tone,
  );
}

/** Where a texel lies in the cell of the seed that is nearest to it. */
interface CellPlace {
  index: number;
  /** From the seed. */
  right: number;
  down: number;
  distance: number;
  /** How much further the next seed is: near zero on a border. */
  margin: number;
}

/** Seeds for `cells`, as pairs of hex digits: x, then y. */
export const FEW_SEEDS = '21 92 e5 57 b9 1b 6d ce';
export const MANY_SEEDS = '11 60 b2 35 85 e5 09 5a a9 dc 2d 8e';

/** Parts the tile into cells that wrap round its edges. `flattening` makes them that much wider than high. */
export function cells(seeds: string, toneAt: (place: CellPlace) => number, flattening = 1): Tones {
  const points = seeds.split(' ').map((pair) => parseInt(pair, 16));
  const wrapped = (offset: number): number => ((offset + 24) & 15) - 8;
  return grid((x, y) => {
    const [nearest, next] = points
      .map((point, index) => {
        const [right, down] = [wrapped(x - (point >> 4)), wrapped(y - (point & 15))];
        return { index, right, down, distance: Math.hypot(right, down * flattening) };
      })
      .sort((a, b) => a.distance - b.distance);
    return toneAt({ ...nearest, margin: next.distance - nearest.distance });
  });
}

/** Rounded lumps in tones 0 to 5, lit from the top left. */
export function lumps(seeds: string, flattening = 1): Tones {
  const toneAt = ({ right, down, margin, index }: CellPlace): number => {
    if (margin < 0.6) return right + down > 0 ? 0 : 1;
    const fromHighlight = Math.hypot(right + 1, (down + 1) * flattening);
    return Math.max(1, Math.round(5 - fromHighlight * 0.75 - (index % 3) * 0.35));
  };
  return cells(seeds, toneAt, flattening);
}
