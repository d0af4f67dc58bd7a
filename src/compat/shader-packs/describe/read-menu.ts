import { readLabels } from './labels';
import type { Labelled, PackMenu, PackOption, PackProfile, PackScreen, ScreenItem } from './menu';
import { findSources, type FoundOption, optionMacros, type Sources } from './options';
import { unlessFaulty } from './pack-text';
import type { ShaderPackFiles } from './plan';
import { Properties } from './properties';
import { STANDARD_MACROS } from './standard-macros';

/** A screen that would be longer gets a third column. */
const MAX_ROWS = 9;
const MAX_COLUMNS = 16;
const MAX_PROFILES = 100;

type Labels = Map<string, string>;

function labelled(labels: Labels, kind: string, name: string, comment = ''): Labelled {
  const key = `${kind}.${name}`;
  return { name, label: labels.get(key)?.trim() || name, comment: labels.get(`${key}.comment`)?.trim() ?? comment };
}

function isSwitch({ form, defaultValue }: FoundOption): boolean {
  return form !== 'define' && (defaultValue === 'true' || defaultValue === 'false');
}

function readProfiles(properties: Properties, found: Sources['options'], labels: Labels): PackProfile[] {
  const profiles = new Map<string, PackProfile>();
  const names = properties.under('profile.').slice(0, MAX_PROFILES);
  const read = (name: string): PackProfile => {
    const known = profiles.get(name);
    if (known) return known;
    const profile: PackProfile = { ...labelled(labels, 'profile', name), values: new Map(), disabledPrograms: [] };
    // Before it is filled, so that a cycle ends.
    profiles.set(name, profile);
    const disabled = new Set<string>();
    for (const word of properties.words(`profile.${name}`)) {
      const [, not, key, value = String(!not)] = /^(!?)([^=:]*)(?:[=:](.*))?/.exec(word) ?? [];
      const option = found.get(key);
      if (key.startsWith('program.')) disabled[not ? 'add' : 'delete'](key.slice('program.'.length));
      else if (key.startsWith('profile.') && names.includes(key.slice('profile.'.length))) {
        const parent = read(key.slice('profile.'.length));
        for (const entry of parent.values) profile.values.set(...entry);
        for (const program of parent.disabledPrograms) disabled.add(program);
      } else if (option && !option.isAmbiguous && value && isSwitch(option) === /^(true|false)$/.test(value))
        profile.values.set(key, value);
      else if (option?.listed.includes(value)) profile.values.set(key, value);
    }
    profile.disabledPrograms = [...disabled];
    return profile;
  };
  return names.map(read);
}

function describeOption(option: FoundOption, profiles: PackProfile[], isSlider: boolean, labels: Labels): PackOption {
  const { name, defaultValue, isAmbiguous } = option;
  const inProfiles = profiles.flatMap((profile) => profile.values.get(name) ?? []);
  const values = isSwitch(option) ? ['false', 'true'] : [...new Set([...option.listed, defaultValue, ...inProfiles])];
  const labelOf = (value: string): string =>
    isSwitch(option)
      ? value === 'true'
        ? 'On'
        : 'Off'
      : [labels.get(`prefix.${name}`), labels.get(`value.${name}.${value}`) ?? value, labels.get(`suffix.${name}`)]
          .join('')
          .trim();
  return {
    ...labelled(labels, 'option', name, option.comment),
    control: isSwitch(option) ? 'switch' : isSlider ? 'slider' : 'choice',
    defaultValue,
    values: values.map((value) => ({ value, label: labelOf(value) })),
    isAmbiguous,
  };
}

function readScreens(
  properties: Properties,
  found: Sources['options'],
  labels: Labels,
): Pick<PackMenu, 'main' | 'screens'> {
  const names = new Set(properties.under('screen.').filter((name) => !/(^|\.)columns$/.test(name)));
  const hasProfiles = properties.under('profile.').length > 0;
  const mainWords = properties.get('screen') ? properties.words('screen') : hasProfiles ? ['<profile>', '*'] : ['*'];
  const placed = new Set([...mainWords, ...[...names].flatMap((name) => properties.words(`screen.${name}`))]);
  // A constant with no list of values shows only where a screen names it.
  const rest = [...found.values()].filter(
    ({ name, form, listed }) => !placed.has(name) && (form !== 'const' || listed.length > 0),
  );

  const itemsOf = (word: string): ScreenItem[] => {
    if (word === '*') return rest.splice(0).map(({ name }) => ({ kind: 'option', name }));
    if (word === '<profile>' && hasProfiles) return [{ kind: 'profile' }];
    if (word.startsWith('[') && names.has(word.slice(1, -1))) return [{ kind: 'screen', name: word.slice(1, -1) }];
    // What is unknown keeps its place, so that the columns stay as they were meant.
    return [found.has(word) ? { kind: 'option', name: word } : { kind: 'empty' }];
  };
  const screenOf = (name: string, key: string, words: string[]): PackScreen => {
    const items = words.flatMap(itemsOf);
    const columns = parseInt(properties.get(`${key}.columns`) ?? '') || (items.length > 2 * MAX_ROWS ? 3 : 2);
    return { ...labelled(labels, 'screen', name), columns: Math.min(Math.max(columns, 1), MAX_COLUMNS), items };
  };
  return {
    main: screenOf('', 'screen', mainWords),
    screens: new Map(
      [...names].map((name) => [name, screenOf(name, `screen.${name}`, properties.words(`screen.${name}`))]),
    ),
  };
}

/** The menu does not depend on the options' values, so its conditionals see their defaults. */
export function menuOf(pack: ShaderPackFiles, sources: Sources, labels: Labels): PackMenu {
  const macros = { ...STANDARD_MACROS, ...optionMacros(sources, new Map()) };
  const properties =
    unlessFaulty(() => new Properties(pack, 'shaders.properties', macros)) ?? new Properties(pack, '', macros);
  const profiles = readProfiles(properties, sources.options, labels);
  const sliders = new Set(properties.words('sliders'));
  return {
    options: new Map(
      [...sources.options].map(([name, option]) => [name, describeOption(option, profiles, sliders.has(name), labels)]),
    ),
    profiles,
    profileComment: labels.get('profile.comment')?.trim() ?? '',
    ...readScreens(properties, sources.options, labels),
  };
}

/** `language` is such as en-GB or pt_br. What it lacks comes in English. */
export function readMenu(pack: ShaderPackFiles, language = 'en_us'): PackMenu {
  return menuOf(pack, findSources(pack), readLabels(pack, language));
}
