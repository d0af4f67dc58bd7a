// Packs the sign font into tiles. They are white, and each quad of text has its own colour.
import { colorize, ramp } from '../../painting/ink';
import { type Texture, TEXTURE_SIZE } from '../../../../engine/blocks/texture';
import { CLEAR, flat, type Sprite, stamp } from '../../painting/tones';
import { memoize } from '../../../../core/memoize';
import { GLYPH_STRIPS, LOOKALIKES, MARKS_ABOVE, MARKS_BELOW } from './glyphs';

/** Glowing text is drawn in front of its outline. */
export type Lettering = 'plain' | 'outline';

const BASELINE = 7;
const INK = 0;

/** A glyph or an accent, placed in font pixels from the top left of a capital. */
export interface Stroke {
  character: string;
  left: number;
  top: number;
}

export interface Letter {
  strokes: Stroke[];
  /** To the next letter. */
  advance: number;
}

interface Drawing {
  rows: Sprite;
  /** How many blank rows were trimmed from above it. */
  top: number;
}

/** Where a drawing lies among the tiles, in texels. */
export interface Placement {
  page: number;
  left: number;
  top: number;
  rows: Sprite;
}

function trimmed(lines: string[]): Drawing {
  const inked = lines.map((line) => line.includes('#'));
  const top = inked.indexOf(true);
  const rows = lines.slice(top, inked.lastIndexOf(true) + 1);
  return { top, rows: rows.map((row) => [...row].map((pixel) => (pixel === '#' ? INK : CLEAR))) };
}

const DRAWINGS = new Map<string, Drawing>([
  ...Object.entries(GLYPH_STRIPS).flatMap(([characters, strip]) => {
    const lines = strip
      .trim()
      .split(/\n\s*/)
      .map((line) => line.split(' '));
    return [...characters].map((character, place) => [character, trimmed(lines.map((line) => line[place]))] as const);
  }),
  ...Object.entries({ ...MARKS_ABOVE, ...MARKS_BELOW }).map(([mark, map]) => [mark, trimmed(map.split(' '))] as const),
]);

const DRAWN_AS = new Map(LOOKALIKES.split(' ').map((pair) => [pair[0], pair[1]]));

/** A character as a glyph and its accents, or null if the font cannot make it. */
export function letterFor(character: string): Letter | null {
  const [first, ...marks] = DRAWN_AS.get(character) ?? character.normalize('NFD');
  const base = first === 'i' && marks.some((mark) => mark in MARKS_ABOVE) ? 'ı' : first;
  const drawing = DRAWINGS.get(base);
  if (!drawing) return null;
  const width = drawing.rows[0].length;
  const strokes = [{ character: base, left: 0, top: drawing.top }];
  // Accents on one letter pile up, with a blank row under the first.
  let ceiling = drawing.top - 1;
  for (const mark of marks) {
    const accent = DRAWINGS.get(mark);
    if (!accent) return null;
    const top = mark in MARKS_BELOW ? BASELINE + accent.top : (ceiling -= accent.rows.length);
    strokes.push({ character: mark, left: Math.floor((width - accent.rows[0].length) / 2), top });
  }
  return { strokes, advance: width + 1 };
}

/** A pixel wider on every side. */
function thickened(rows: Sprite): Sprite {
  const isNear = (x: number, y: number): boolean =>
    rows.slice(Math.max(y - 2, 0), y + 1).some((row) => row.slice(Math.max(x - 2, 0), x + 1).includes(INK));
  return Array.from({ length: rows.length + 2 }, (_, y) =>
    Array.from({ length: rows[0].length + 2 }, (_, x) => (isNear(x, y) ? INK : CLEAR)),
  );
}

/** Puts each drawing on the first shelf with room for it, a texel clear of the others so that none bleeds in. */
const atlas = memoize((isOutline: boolean): Map<string, Placement> => {
  const shelves: { page: number; top: number; height: number; filled: number }[] = [];
  const pageHeights: number[] = [];
  const placements = new Map<string, Placement>();
  for (const [character, drawing] of DRAWINGS) {
    const rows = isOutline ? thickened(drawing.rows) : drawing.rows;
    const [width, height] = [rows[0].length, rows.length];
    let shelf = shelves.find((shelf) => shelf.height >= height && shelf.filled + width <= TEXTURE_SIZE);
    if (!shelf) {
      const roomy = pageHeights.findIndex((used) => used + height <= TEXTURE_SIZE);
      const page = roomy < 0 ? pageHeights.push(0) - 1 : roomy;
      shelves.push((shelf = { page, top: pageHeights[page], height, filled: 0 }));
      pageHeights[page] += height + 1;
    }
    placements.set(character, { page: shelf.page, left: shelf.filled, top: shelf.top, rows });
    shelf.filled += width + 1;
  }
  return placements;
});

export function placementsOf(lettering: Lettering): ReadonlyMap<string, Placement> {
  return atlas(lettering === 'outline');
}

export function fontTexture(lettering: Lettering, page: number): string {
  return `font=${lettering},${page}`;
}

export function paintFont(detail: string): Texture {
  const [lettering, wanted] = detail.split(',');
  const tones = [...flat(CLEAR)];
  for (const { page, left, top, rows } of atlas(lettering === 'outline').values()) {
    if (page === Number(wanted)) stamp(tones, rows, left, top);
  }
  return colorize(tones, ramp('f0f0f0'));
}
