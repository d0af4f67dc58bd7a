// Text components: the lines of signs, names, lore and pages.
import { byte, double, int, Numeric, type TagNode, TagTree } from '../../nbt/tag-tree';
import { NUMBER_BYTES, Tag } from '../../nbt/tags';
import { TEXT_COLORS } from '../../sign-text';
import type { Target } from '../target';
import type { Codec } from './change';

type Json = string | number | boolean | null | Json[] | { [key: string]: Json };
type Fields = Record<string, Json>;

/** Minecraft's own limit on nested tags. */
const MAX_DEPTH = 256;
/** What 1.21.5 calls the `value` of each kind of click. */
const CLICK_FIELDS = new Map([
  ['open_url', 'url'],
  ['run_command', 'command'],
  ['suggest_command', 'command'],
  ['change_page', 'page'],
  ['copy_to_clipboard', 'value'],
]);

const isFields = (json: Json | undefined): json is Fields =>
  typeof json === 'object' && json !== null && !Array.isArray(json);

/** What is not JSON is plain text, as signs had before 1.8. */
function parse(text: string): Json {
  try {
    return /^\s*([{["]|null$)/.test(text) ? (JSON.parse(text) ?? '') : text;
  } catch {
    return text;
  }
}

function stringify(json: Json): string {
  return JSON.stringify(typeof json === 'object' ? json : { text: String(json) });
}

/** Rewrites every object in it, the innermost first. */
function mapFields(json: Json, convert: (fields: Fields) => Json, depth = 0): Json {
  if (depth > MAX_DEPTH) return '';
  if (Array.isArray(json)) return json.map((item) => mapFields(item, convert, depth + 1));
  if (!isFields(json)) return json;
  return convert(
    Object.fromEntries(Object.entries(json).map(([key, value]) => [key, mapFields(value, convert, depth + 1)])),
  );
}

function toNode(json: Json): TagNode {
  if (typeof json === 'boolean') return byte(json);
  if (typeof json === 'number') return Number.isInteger(json) ? int(json) : double(json);
  if (Array.isArray(json)) return json.length > 0 ? json.map(toNode) : '';
  return isFields(json) ? new TagTree(Object.entries(json).map(([key, value]) => [key, toNode(value)])) : (json ?? '');
}

function toJson(node: TagNode): Json {
  if (node instanceof Numeric)
    return node.type === Tag.byte ? node.values[0] !== 0 : NUMBER_BYTES[node.type] ? node.values[0] : node.values;
  if (!(node instanceof TagTree)) return typeof node === 'string' ? node : node.map(toJson);
  // A list that mixes strings and compounds wraps each string like this.
  const wrapped = node.get('');
  return wrapped === undefined
    ? Object.fromEntries(Array.from(node, ([key, value]) => [key, toJson(value)]))
    : toJson(wrapped);
}

function newerEvents({ clickEvent: click, hoverEvent: hover, ...fields }: Fields, target: Target): Json {
  const field = isFields(click) && CLICK_FIELDS.get(String(click.action));
  if (field)
    fields.click_event = { action: click.action, [field]: field === 'page' ? Number(click.value) || 1 : click.value };
  if (isFields(hover) && hover.action === 'show_text')
    fields.hover_event = { action: hover.action, value: hover.contents ?? hover.value };
  if ((click && !field) || (hover && !fields.hover_event)) target.lose('click or hover action in a text');
  // The newer form refuses an empty list.
  const kept = Object.entries(fields).filter(([, value]) => !Array.isArray(value) || value.length > 0);
  return kept.length === 1 && 'text' in fields ? String(fields.text) : Object.fromEntries(kept);
}

function olderEvents({ click_event: click, hover_event: hover, ...fields }: Fields, target: Target): Json {
  const field = isFields(click) && CLICK_FIELDS.get(String(click.action));
  if (field) fields.clickEvent = { action: click.action, value: String(click[field]) };
  if (isFields(hover) && hover.action === 'show_text') fields.hoverEvent = { action: hover.action, value: hover.value };
  if ((click && !field) || (hover && !fields.hoverEvent)) target.lose('click or hover action in a text');
  return fields;
}

/** JSON in a string became the same shape in NBT. */
export const TEXT_AS_NBT: Codec = {
  up: (node, target) =>
    typeof node === 'string' ? toNode(mapFields(parse(node), (fields) => newerEvents(fields, target))) : node,
  down: (node, target) => stringify(mapFields(toJson(node), (fields) => olderEvents(fields, target))),
};

/** Text could show a sprite or a player's face. */
export const TEXT_WITH_PICTURES: Codec = {
  down(node, target) {
    const withoutPicture = (fields: Fields): Json => {
      if (!('sprite' in fields || 'player' in fields)) return fields;
      target.lose('picture in a text');
      return { text: '', ...(fields.extra && { extra: fields.extra }) };
    };
    return toNode(mapFields(toJson(node), withoutPicture));
  },
};

function nearestColor(hex: string): string {
  const channel = (color: string, at: number): number => parseInt(color.slice(at, at + 2), 16);
  const distances = TEXT_COLORS.map(([, color]) =>
    Math.hypot(...[0, 2, 4].map((at) => channel(color, at) - channel(hex, at))),
  );
  return TEXT_COLORS[distances.indexOf(Math.min(...distances))][0];
}

/** Text could have any colour, where it had had one of sixteen. */
export const TEXT_IN_ANY_COLOR: Codec = {
  down(node, target) {
    if (typeof node !== 'string' || !node.includes('"#')) return node;
    const withNamedColor = (fields: Fields): Json => {
      if (typeof fields.color !== 'string' || !/^#[\da-f]{6}$/i.test(fields.color)) return fields;
      target.lose('hex colour in a text, now the nearest named one');
      return { ...fields, color: nearestColor(fields.color.slice(1)) };
    };
    return stringify(mapFields(parse(node), withNamedColor));
  },
};

function wordsIn(json: Json | undefined): string {
  if (Array.isArray(json)) return json.map(wordsIn).join('');
  return isFields(json) ? wordsIn(json.text ?? json.translate) + wordsIn(json.extra) : String(json ?? '');
}

/** Plain text became JSON. */
export const TEXT_AS_JSON: Codec = {
  up: (node) => (typeof node === 'string' ? stringify(node) : node),
  down(node, target) {
    if (typeof node !== 'string') return node;
    if (/"(color|bold|underlined)"/.test(node)) target.lose('style of an item’s lore');
    return wordsIn(mapFields(parse(node), (fields) => fields));
  },
};

/** For signs and books, which were JSON from 1.8 and plain before. */
export const TEXT_THAT_MAY_BE_PLAIN: Codec = {
  up: (node) => (typeof node === 'string' ? stringify(mapFields(parse(node), (fields) => fields)) : node),
};

/** `text` is JSON. */
export function isBlankText(text: TagNode): boolean {
  return typeof text === 'string' && wordsIn(mapFields(parse(text), (fields) => fields)).trim() === '';
}

/** Whether a click on it runs a command. It takes JSON or NBT. */
export function runsCommand(text: TagNode): boolean {
  return JSON.stringify(toJson(text)).includes('run_command');
}
