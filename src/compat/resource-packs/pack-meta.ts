import * as v from 'valibot';
import { InputError } from '../../core/input-error';
import { clamp } from '../../core/math';
import { jsonText, NUMBER, oneOrMore, readJson } from './json';

/** The resource pack format of Minecraft 26.3, whose blocks Sunhewn has. */
const CURRENT_FORMAT = 97;
/** 26.1's. A pack that was made for no later one may have ended its overlays' ranges there. */
const LEAST_OVERLAY_FORMAT = 84;
const LONGEST_DESCRIPTION = 300;
const DEEPEST_TEXT = 8;

const OVERLAY = v.object({
  directory: v.string(),
  formats: v.optional(v.union([v.object({ min_inclusive: NUMBER, max_inclusive: NUMBER }), oneOrMore(NUMBER)])),
  min_format: v.optional(oneOrMore(NUMBER)),
  max_format: v.optional(oneOrMore(NUMBER)),
});

const META = v.object({
  pack: v.object({
    pack_format: v.fallback(NUMBER, CURRENT_FORMAT),
    max_format: v.fallback(v.optional(oneOrMore(NUMBER)), undefined),
    description: v.optional(v.unknown()),
  }),
  overlays: v.optional(v.object({ entries: v.array(OVERLAY) }), { entries: [] }),
});

export interface PackMeta {
  format: number;
  description: string;
  /** Folders whose files replace the pack's own, later ones over earlier ones. */
  overlays: string[];
}

export const NO_META: PackMeta = { format: CURRENT_FORMAT, description: '', overlays: [] };

function holds({ formats = [], min_format, max_format }: v.InferOutput<typeof OVERLAY>, format: number): boolean {
  const range = Array.isArray(formats) ? formats : [formats.min_inclusive, formats.max_inclusive];
  return (min_format ?? range)[0] <= format && format <= (max_format ?? range.slice(-1))[0];
}

/** The words of one of Minecraft's text components. */
function plainText(component: unknown, depth = 0): string {
  if (typeof component !== 'object') return String(component ?? '');
  if (component === null || depth > DEEPEST_TEXT) return '';
  const { text, fallback, translate, extra } = component as Record<string, unknown>;
  const parts: unknown[] = Array.isArray(component) ? component : [text ?? fallback ?? translate, extra];
  return parts.map((part) => plainText(part, depth + 1)).join('');
}

/** A broken one costs only what it says. `stackPacks` warns of it. */
export function readMetaIfWhole(bytes: Uint8Array): PackMeta {
  try {
    return readMeta(bytes);
  } catch (error) {
    if (error instanceof InputError) return NO_META;
    throw error;
  }
}

export function readMeta(bytes: Uint8Array): PackMeta {
  const { pack, overlays } = readJson(META, jsonText(bytes));
  const newest = clamp(pack.max_format?.[0] ?? pack.pack_format, LEAST_OVERLAY_FORMAT, CURRENT_FORMAT);
  return {
    format: pack.pack_format,
    description: plainText(pack.description).replace(/§./gs, '').trim().slice(0, LONGEST_DESCRIPTION),
    overlays: overlays.entries.filter((overlay) => holds(overlay, newest)).map(({ directory }) => directory),
  };
}
