import { letterWidth } from '../../art/letter-width';
import type { BakedQuad } from '../../bake';
import type { SignSide, TextRun } from '../../decoration';
import { fontTexture, type Letter, letterFor, type Lettering, placementsOf } from './art/font';
import { type Overlay, PROUD, type Rectangle } from './overlay';

/** How text is set on a kind of sign. Lengths are in font pixels. */
export interface Typesetting {
  sixteenthsPerPixel: number;
  lineHeight: number;
  lineWidth: number;
}

const LINE_COUNT = 4;
/** Far more runs and characters than a line has room for. The rest are never looked at. */
const READ_LIMIT = 128;

const SPACE: Letter = { strokes: [], advance: 4 };
/** What the font lacks is painted from the browser's fonts, with texels of this many pixels. */
const BORROWED_TEXEL = 0.5;
const INVISIBLE = /[\p{C}\p{Variation_Selector}]/u;

const BLACK = 0x000000;
const DYE_COLORS = new Map(
  Object.entries({
    white: 0xffffff,
    light_gray: 0xd3d3d3,
    gray: 0x808080,
    brown: 0x8b4513,
    red: 0xff0000,
    orange: 0xff681f,
    yellow: 0xffff00,
    lime: 0xbfff00,
    green: 0x00ff00,
    cyan: 0x00ffff,
    light_blue: 0x9ac0cd,
    blue: 0x0000ff,
    purple: 0xa020f0,
    magenta: 0xff00ff,
    pink: 0xff69b4,
  }),
);
/** Dye shows at this strength unless it glows, and then its outline does. */
const DULL = 0.4;
const OUTLINE_OF_BLACK = 0xf0ebcc;
const DARKEST_CHANNEL = 20;
/** Each colour costs tiles, so a run's own is rounded to a step that keeps Minecraft's named colours exact. */
const COLOR_STEP = 255 / 6;

interface SetLetter extends Letter {
  character: string;
  /** As `#rrggbb`. */
  tint: string;
  isBold: boolean;
  isBorrowed: boolean;
}

function tintOf(color: number, adjust = (level: number): number => level): string {
  const levels = [16, 8, 0].map((shift) => Math.max(Math.round(adjust((color >> shift) & 255)), DARKEST_CHANNEL));
  return `#${levels.map((level) => level.toString(16)).join('')}`;
}

function* lettersIn(runs: TextRun[], sideTint: string): Generator<SetLetter> {
  for (const { text, color = '', bold: isBold = false } of runs.slice(0, READ_LIMIT)) {
    const hasColor = /^[\da-f]{6}$/i.test(color);
    const tint = hasColor
      ? tintOf(parseInt(color, 16), (level) => Math.round(level / COLOR_STEP) * COLOR_STEP)
      : sideTint;
    for (const character of text.slice(0, READ_LIMIT).normalize()) {
      if (character === '\n') return;
      if (INVISIBLE.test(character)) continue;
      const own = character.trim() ? letterFor(character) : SPACE;
      const { strokes, advance } = own ?? { strokes: [], advance: letterWidth(character) * BORROWED_TEXEL + 1 };
      yield { strokes, advance: advance + Number(isBold), character, tint, isBold, isBorrowed: !own };
    }
  }
}

/** Minecraft wraps a line that is too long, between words if it can, and shows only the first part. */
function fitted(letters: Iterable<SetLetter>, lineWidth: number): SetLetter[] {
  const line: SetLetter[] = [];
  let [width, lastSpace] = [0, -1];
  for (const letter of letters) {
    if (letter.character === ' ') lastSpace = line.length;
    width += letter.advance;
    if (width > lineWidth) return lastSpace < 0 ? line : line.slice(0, lastSpace);
    line.push(letter);
  }
  return line;
}

/** Four centred lines, round the middle of the overlay. */
export function writeSide({ lines, dye, glows }: SignSide, overlay: Overlay, setting: Typesetting): BakedQuad[] {
  const { sixteenthsPerPixel: scale, lineHeight, lineWidth } = setting;
  const dyeColor = DYE_COLORS.get(dye) ?? BLACK;
  const dullTint = tintOf(dyeColor, (level) => level * DULL);
  const outlineTint = dyeColor === BLACK ? tintOf(OUTLINE_OF_BLACK) : dullTint;
  const quads: BakedQuad[] = [];

  const draw = (texture: string, x: number, y: number, uv: Rectangle, texelSize: number, proud?: number): void => {
    const [right, bottom] = [x + (uv[2] - uv[0]) * texelSize, y + (uv[3] - uv[1]) * texelSize];
    quads.push(overlay(texture, [x * scale, y * scale, right * scale, bottom * scale], uv, proud));
  };
  const drawStroke = (
    character: string,
    x: number,
    y: number,
    lettering: Lettering,
    tint: string,
    proud?: number,
  ): void => {
    const placement = placementsOf(lettering).get(character);
    if (!placement) return;
    const { page, left, top, rows } = placement;
    draw(fontTexture(lettering, page) + tint, x, y, [left, top, left + rows[0].length, top + rows.length], 1, proud);
  };
  const drawLetter = ({ strokes, character: whole, tint, isBorrowed }: SetLetter, x: number, y: number): void => {
    if (isBorrowed) {
      const half = letterWidth(whole) / 2;
      draw(`letter=${whole}${tint}`, x, y, [8 - half, 0, 8 + half, 16], BORROWED_TEXEL);
    }
    for (const { character, left, top } of strokes) {
      drawStroke(character, x + left, y + top, glows ? 'glowing' : 'plain', tint);
      if (glows) drawStroke(character, x + left - 1, y + top - 1, 'outline', outlineTint, PROUD / 2);
    }
  };

  lines.slice(0, LINE_COUNT).forEach((runs, row) => {
    const line = fitted(lettersIn(runs, glows ? tintOf(dyeColor) : dullTint), lineWidth);
    const y = (row - LINE_COUNT / 2) * lineHeight;
    let x = -line.reduce((width, { advance }) => width + advance, 0) / 2;
    for (const letter of line) {
      drawLetter(letter, x, y);
      if (letter.isBold) drawLetter(letter, x + (letter.isBorrowed ? 0.5 : 1), y);
      x += letter.advance;
    }
  });
  return quads;
}
