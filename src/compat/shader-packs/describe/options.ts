// Options are lines of the pack's GLSL, and a changed option is that line written again.
import { resolvePath } from '../translate/resolve-path';
import type { ReadSource } from '../translate/types';
import { textOf, unlessFaulty, wordsIn } from './pack-text';
import type { ShaderPackFiles } from './plan';
import { PROGRAM_FILE } from './programs';

export interface FoundOption {
  name: string;
  /** A `define` has a value. A `toggle` has none, and is commented out to turn it off. */
  form: 'toggle' | 'define' | 'const';
  defaultValue: string;
  /** Those in its comment. */
  listed: string[];
  comment: string;
  isAmbiguous: boolean;
}

export interface Sources {
  /** The programs and all that they may include. */
  texts: Map<string, string>;
  options: Map<string, FoundOption>;
}

const CONST_OPTION =
  /^(shadow(MapResolution|Distance(RenderMul)?|IntervalSize|HardwareFiltering\d?|(tex|[cC]olor)?\d?(Mipmap|(MinMag)?Nearest))|generateShadow(Color)?Mipmap|(wetness|dryness|eyeBrightness|centerDepth)Halflife|sunPathRotation|ambientOcclusionLevel|superSamplingLevel|noiseTextureResolution|voxelDistance|entityShadowDistanceMul)$/;

const DEFINE = /^(\/\/+[ \t]*)?#define[ \t]+(\w+)(?:[ \t]+([-+]?[\w.]+(?:[-+]\d+)?))?[ \t]*(?:\/\/(.*))?$/;
const CONST = /^const[ \t]+(?:int|float|bool)[ \t]+(\w+)[ \t]*=[ \t]*([-+]?[\w.]+)[ \t]*;[ \t]*(?:\/\/(.*))?$/;
const TESTED = /^#ifn?def[ \t]+(\w+)/;
export const INCLUDE = /^#[ \t]*include[ \t]*["<]([^">]+)/;

/** `line` is trimmed. */
function optionOn(line: string): FoundOption | null {
  const [, slashes, macro, macroValue, macroRemark] = DEFINE.exec(line) ?? [];
  const [, name = macro, value = macroValue, remark = macroRemark ?? ''] = CONST.exec(line) ?? [];
  if (!name || (slashes && value) || (!macro && !CONST_OPTION.test(name))) return null;
  const list = value ? /\[([^[\]]*)\]/.exec(remark) : null;
  if (macroValue && !list) return null;
  return {
    name,
    form: !macro ? 'const' : value ? 'define' : 'toggle',
    defaultValue: value ?? String(!slashes),
    listed: wordsIn(list?.[1]),
    comment: (list ? remark.replace(list[0], '') : remark).trim(),
    isAmbiguous: false,
  };
}

/** Where a constant lists its values in one place, its other declarations are no part of the option. */
function isFixed(line: FoundOption, other: FoundOption | undefined): boolean {
  return line.form === 'const' && line.listed.length === 0 && Boolean(other?.listed.length);
}

export function findSources(pack: ShaderPackFiles): Sources {
  const texts = new Map<string, string>();
  const options = new Map<string, FoundOption>();
  const tested = new Set<string>();
  const isProgram = (path: string): boolean => PROGRAM_FILE.test(path.replace(/^[^/]*\//, ''));
  const paths = new Set([...pack.files.keys()].filter(isProgram).sort());
  for (const path of paths) {
    const text = unlessFaulty(() => textOf(pack, path));
    if (text === undefined) continue;
    texts.set(path, text);
    for (const raw of text.split('\n')) {
      if (!raw.includes('#') && !raw.includes('const')) continue;
      const line = raw.trim();
      const [include, test, option] = [INCLUDE.exec(line), TESTED.exec(line), optionOn(line)];
      const included = include && resolvePath(path, include[1]);
      if (included) paths.add(included);
      if (test) tested.add(test[1]);
      if (!option) continue;
      const known = options.get(option.name);
      if (known && isFixed(option, known)) continue;
      const first = known && !isFixed(known, option) ? known : option;
      options.set(option.name, first);
      first.isAmbiguous ||= first.defaultValue !== option.defaultValue;
      first.comment ||= option.comment;
    }
  }
  for (const { name, form } of options.values()) if (form === 'toggle' && !tested.has(name)) options.delete(name);
  return { texts, options };
}

function rewritten(line: string, { options }: Sources, changed: Map<string, string>): string {
  const option = optionOn(line.trim());
  const value = option && changed.get(option.name);
  if (!option || !value || isFixed(option, options.get(option.name))) return line;
  if (option.form === 'const') return line.replace(/=[^;]*/, () => `= ${value}`);
  if (option.form === 'define') return `#define ${option.name} ${value}`;
  return value === 'true' ? `#define ${option.name}` : '';
}

/** Lines keep their numbers. */
export function readWithOptions(pack: ShaderPackFiles, sources: Sources, changed: Map<string, string>): ReadSource {
  return (path) => {
    const text = sources.texts.get(path) ?? textOf(pack, path);
    return changed.size === 0
      ? text
      : text?.replace(/^.*(#define|const).*/gm, (line) => rewritten(line, sources, changed));
  };
}

/** What .properties files see: options with values, and the switches that are on. */
export function optionMacros({ options }: Sources, changed: Map<string, string>): Record<string, string> {
  const macros = [...options.values()].flatMap(({ name, form, defaultValue, isAmbiguous }) => {
    const value = changed.get(name) ?? defaultValue;
    return isAmbiguous || (value === 'false' && form !== 'define') ? [] : [[name, form === 'toggle' ? '' : value]];
  });
  return Object.fromEntries(macros);
}
