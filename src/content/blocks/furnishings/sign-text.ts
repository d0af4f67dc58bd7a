import { letterWidth } from '../../../engine/blocks/letter-width';
import type { DecorationQuad, SignSide, TextRun } from '../../../engine/blocks/decoration';
import { fontTexture, type Letter, letterFor, type Lettering, placementsOf } from './art/font';
import { type Finish, type Overlay, PROUD, type Rectangle } from './overlay';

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
const GLOW = { letter: 150, outline: 70 };
/** A borrowed letter's outline is itself, a texel off toward each corner. */
const OUTLINE_SHIFTS = [-1, 1].flatMap((x) => [-1, 1].map((y) => [x * BORROWED_TEXEL, y * BORROWED_TEXEL]));

interface SetLetter extends Letter {
  character: string;
  /** As 0xRRGGBB. */
  tint: number;
  isBold: boolean;
  isBorrowed: boolean;
}

function tintOf(color: number, strength = 1): number {
  const levelAt = (shift: number): number => Math.max(Math.round(((color >> shift) & 255) * strength), DARKEST_CHANNEL);
  return (levelAt(16) << 16) | (levelAt(8) << 8) | levelAt(0);
}

function* lettersIn(runs: TextRun[], sideTint: number): Generator<SetLetter> {
  for (const { text, color = '', bold: isBold = false } of runs.slice(0, READ_LIMIT)) {
    const tint = /^[\da-f]{6}$/i.test(color) ? tintOf(parseInt(color, 16)) : sideTint;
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
export function writeSide({ lines, dye, glows }: SignSide, overlay: Overlay, setting: Typesetting): DecorationQuad[] {
  const { sixteenthsPerPixel: scale, lineHeight, lineWidth } = setting;
  const dyeColor = DYE_COLORS.get(dye) ?? BLACK;
  const dullTint = tintOf(dyeColor, DULL);
  const outline = { color: dyeColor === BLACK ? OUTLINE_OF_BLACK : dullTint, glow: GLOW.outline, proud: PROUD / 2 };
  const quads: DecorationQuad[] = [];

  const draw = (texture: string, x: number, y: number, uv: Rectangle, texelSize: number, finish: Finish): void => {
    const [right, bottom] = [x + (uv[2] - uv[0]) * texelSize, y + (uv[3] - uv[1]) * texelSize];
    quads.push(overlay(texture, [x * scale, y * scale, right * scale, bottom * scale], uv, finish));
  };
  const drawStroke = (character: string, x: number, y: number, lettering: Lettering, finish: Finish): void => {
    const placement = placementsOf(lettering).get(character);
    if (!placement) return;
    const { page, left, top, rows } = placement;
    draw(fontTexture(lettering, page), x, y, [left, top, left + rows[0].length, top + rows.length], 1, finish);
  };
  const drawBorrowed = (character: string, x: number, y: number, finish: Finish): void => {
    const half = letterWidth(character) / 2;
    draw(`letter=${character}`, x, y, [8 - half, 0, 8 + half, 16], BORROWED_TEXEL, finish);
  };
  const drawLetter = ({ strokes, character: whole, tint, isBorrowed }: SetLetter, x: number, y: number): void => {
    const finish = { color: tint, glow: glows ? GLOW.letter : 0, proud: PROUD };
    if (isBorrowed) {
      drawBorrowed(whole, x, y, finish);
      if (glows) for (const [right, down] of OUTLINE_SHIFTS) drawBorrowed(whole, x + right, y + down, outline);
    }
    for (const { character, left, top } of strokes) {
      drawStroke(character, x + left, y + top, 'plain', finish);
      if (glows) drawStroke(character, x + left - 1, y + top - 1, 'outline', outline);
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
