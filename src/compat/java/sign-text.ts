// A line of a sign is a text component: plain, or JSON in a string, or since 1.21.5 the same shape in NBT.
import type { TextRun } from '../../engine/blocks/decoration';
import { Compound, List, type Value } from './nbt/compound';
import { NBT_TEXT } from './versions';

type Style = Omit<TextRun, 'text'>;

const MAX_DEPTH = 16;
const MAX_PARTS = 64;
/** Far more than fits on a sign. */
const MAX_LINE_LENGTH = 384;
const COMPONENT_KEYS = ['text', 'fallback', 'translate', 'keybind', 'color', 'bold', 'extra'];

/** In the order of their § codes. */
export const TEXT_COLORS = Object.entries({
  black: '000000',
  dark_blue: '0000aa',
  dark_green: '00aa00',
  dark_aqua: '00aaaa',
  dark_red: 'aa0000',
  dark_purple: 'aa00aa',
  gold: 'ffaa00',
  gray: 'aaaaaa',
  dark_gray: '555555',
  blue: '5555ff',
  green: '55ff55',
  aqua: '55ffff',
  red: 'ff5555',
  light_purple: 'ff55ff',
  yellow: 'ffff55',
  white: 'ffffff',
});

/** An NBT component, as its JSON would be. */
function toPlain(value: Value | undefined, depth: number): unknown {
  if (depth > MAX_DEPTH) return '';
  if (value instanceof List) return value.take(MAX_PARTS).map((item) => toPlain(item, depth + 1));
  if (!(value instanceof Compound)) return typeof value === 'object' ? '' : value;
  // A list that mixes strings and compounds wraps each string like this.
  if (value.has('')) return toPlain(value.get(''), depth + 1);
  return Object.fromEntries(COMPONENT_KEYS.map((key) => [key, toPlain(value.get(key), depth + 1)]));
}

function parseJson(text: string, dataVersion: number): unknown {
  // A schematic has one version for all its signs, so an older one's JSON can turn up in a newer one.
  const mayBeJson = dataVersion < NBT_TEXT ? /^\s*([{["]|null$)/ : /^(\{"|""$)/;
  try {
    return mayBeJson.test(text) ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

function addText(runs: TextRun[], text: string, base: Style): void {
  let style = base;
  for (const [, code = '', words] of text.slice(0, MAX_LINE_LENGTH).matchAll(/(?:§(.?))?([^§]*)/gs)) {
    const color = TEXT_COLORS[parseInt(code, 16)]?.[1];
    if (color) style = { color };
    else if (/l/i.test(code)) style = { ...style, bold: true };
    else if (/r/i.test(code)) style = base;
    const last = runs.at(-1);
    if (last && last.color === style.color && last.bold === style.bold)
      last.text = (last.text + words).slice(0, MAX_LINE_LENGTH);
    else if (words && runs.length < MAX_PARTS) runs.push({ text: words, ...style });
  }
}

function styleOf({ color, bold }: Record<string, unknown>, inherited: Style): Style {
  const own =
    typeof color === 'string' &&
    (/^#([\da-f]{6})$/i.exec(color)?.[1] ?? TEXT_COLORS.find(([name]) => name === color)?.[1]);
  const shown = own ? own.toLowerCase() : inherited.color;
  const isBold = bold === undefined ? inherited.bold : bold === true || bold === 1 || bold === 'true';
  return { ...(shown && { color: shown }), ...(isBold && { bold: true }) };
}

/** Gives the style that it used, which the rest of a list takes from its first item. */
function addComponent(runs: TextRun[], component: unknown, inherited: Style, depth: number): Style {
  if (component === null || component === undefined || depth > MAX_DEPTH) return inherited;
  if (typeof component !== 'object') {
    addText(runs, String(component), inherited);
    return inherited;
  }
  const isList = Array.isArray(component);
  const fields = component as Record<string, unknown>;
  const [first, ...rest]: unknown[] = isList
    ? component
    : [fields.text ?? fields.fallback ?? fields.translate ?? fields.keybind, ...[fields.extra].flat()];
  const style = addComponent(runs, first, isList ? inherited : styleOf(fields, inherited), depth + 1);
  for (const part of rest.slice(0, MAX_PARTS)) addComponent(runs, part, style, depth + 1);
  return style;
}

export function readSignLine(line: Value | undefined, dataVersion: number): TextRun[] {
  const plain = toPlain(line, 0);
  const runs: TextRun[] = [];
  addComponent(runs, typeof plain === 'string' ? parseJson(plain, dataVersion) : plain, {}, 0);
  return runs;
}
