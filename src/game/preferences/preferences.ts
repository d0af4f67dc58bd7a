import * as v from 'valibot';
import { between } from '../../io/validate';
import { type Action, type Bindings, DEFAULT_BINDINGS, type GraphicsPreferences } from '../../client/shell';
import { parseSetting, PRESET_NAMES, type Settings } from '../../render/settings';

interface PackEntry {
  name: string;
  /** When its files were stored, by which other tabs tell that it has been replaced. */
  storedAt?: number;
}

/** What is remembered of this player, whatever world they are in. */
export interface Preferences extends GraphicsPreferences {
  mouseSpeed: number;
  invertsLook: boolean;
  volume: number;
  bindings: Bindings;
  /** The controls have been shown in play for long enough. */
  knowsControls: boolean;
  /** Of the pictures that photo mode saves. Null until one has been typed. */
  photoSize: string | null;
  /** From the bottom up. The packs themselves are in storage. */
  resourcePacks: (PackEntry & { description: string; isOn: boolean })[];
  /** The options that were changed in each. One that is not kept in storage came with a link. */
  shaderPacks: (PackEntry & { isKept: boolean; options: Record<string, string> })[];
  shaderPack: string | null;
  /** A pack that lost the GL context, or that the page died trying. It is not used again until it is asked for. */
  suspectShaderPack: string | null;
}

export const MOUSE_SPEED_RANGE = { min: 0.2, max: 4 };

const anyObject = v.fallback(v.record(v.string(), v.unknown()), {});
const CODES = v.array(v.pipe(v.string(), v.regex(/^\w{1,40}$/)));

const PACK_ENTRY = { name: v.string(), storedAt: v.optional(v.number()) };

const STORED = v.object({
  preset: v.fallback(v.nullable(v.picklist(PRESET_NAMES)), null),
  presetWasPicked: v.fallback(v.boolean(), false),
  settings: anyObject,
  mouseSpeed: v.fallback(between(MOUSE_SPEED_RANGE.min, MOUSE_SPEED_RANGE.max), 1),
  invertsLook: v.fallback(v.boolean(), false),
  volume: v.fallback(between(0, 1), 0.7),
  bindings: anyObject,
  knowsControls: v.fallback(v.boolean(), false),
  photoSize: v.fallback(v.nullable(v.string()), null),
  resourcePacks: v.fallback(v.array(v.object({ ...PACK_ENTRY, description: v.string(), isOn: v.boolean() })), []),
  shaderPacks: v.fallback(
    v.array(v.object({ ...PACK_ENTRY, isKept: v.boolean(), options: v.record(v.string(), v.string()) })),
    [],
  ),
  shaderPack: v.fallback(v.nullable(v.string()), null),
  suspectShaderPack: v.fallback(v.nullable(v.string()), null),
});

function validSetting(key: string, value: unknown): Partial<Settings> {
  try {
    return parseSetting(key, value);
  } catch {
    return {};
  }
}

/** Whatever is invalid falls back to its default, and takes nothing else with it. */
export function readPreferences(stored: unknown): Preferences {
  const { settings, bindings, ...rest } = v.parse(STORED, v.parse(anyObject, stored));
  const actions = Object.keys(DEFAULT_BINDINGS) as Action[];
  // An action that is new since they were stored must not take a key that the player has given to another.
  const taken = new Set(actions.flatMap((action) => (v.is(CODES, bindings[action]) ? bindings[action] : [])));
  const freeDefaults = (action: Action): string[] => DEFAULT_BINDINGS[action].filter((code) => !taken.has(code));
  return {
    ...rest,
    settings: Object.entries(settings).reduce((valid, [key, value]) => ({ ...valid, ...validSetting(key, value) }), {}),
    bindings: Object.fromEntries(
      actions.map((action) => [action, v.parse(v.fallback(CODES, freeDefaults(action)), bindings[action])]),
    ) as Bindings,
  };
}
