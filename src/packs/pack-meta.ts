import * as v from 'valibot';
import { InputError } from '../core/input-error';
import { jsonText, NUMBER, oneOrMore, readJson } from './json';

/** The resource pack format of Minecraft 26.1, whose blocks Sunhewn has. */
const CURRENT_FORMAT = 84;
const LONGEST_DESCRIPTION = 300;
const DEEPEST_TEXT = 8;

const OVERLAY = v.object({
  directory: v.string(),
  formats: v.optional(v.union([v.object({ min_inclusive: NUMBER, max_inclusive: NUMBER }), oneOrMore(NUMBER)])),
  min_format: v.optional(oneOrMore(NUMBER)),
  max_format: v.optional(oneOrMore(NUMBER)),
});

const META = v.object({
  pack: v.object({ pack_format: v.fallback(NUMBER, CURRENT_FORMAT), description: v.optional(v.unknown()) }),
  overlays: v.optional(v.object({ entries: v.array(OVERLAY) }), { entries: [] }),
});

export interface PackMeta {
  format: number;
  description: string;
  /** Folders whose files replace the pack's own, later ones over earlier ones. */
  overlays: string[];
}

export const NO_META: PackMeta = { format: CURRENT_FORMAT, description: '', overlays: [] };

function isCurrent({ formats = [], min_format, max_format }: v.InferOutput<typeof OVERLAY>): boolean {
  const range = Array.isArray(formats) ? formats : [formats.min_inclusive, formats.max_inclusive];
  return (min_format ?? range)[0] <= CURRENT_FORMAT && CURRENT_FORMAT <= (max_format ?? range.slice(-1))[0];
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
  return {
    format: pack.pack_format,
    description: plainText(pack.description).replace(/§./gs, '').trim().slice(0, LONGEST_DESCRIPTION),
    overlays: overlays.entries.filter(isCurrent).map(({ directory }) => directory),
  };
}
