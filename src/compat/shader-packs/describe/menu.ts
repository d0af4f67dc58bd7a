// A pack's settings as plain data. This is all that a settings screen needs to import.
import type { Adjustment, OptionValues } from './plan';

export interface Labelled {
  name: string;
  label: string;
  /** May be empty. */
  comment: string;
}

export interface PackOption extends Labelled {
  /** A switch has the values 'false' and 'true'. */
  control: 'switch' | 'choice' | 'slider';
  defaultValue: string;
  /** A label has the pack's prefix and suffix. */
  values: { value: string; label: string }[];
  /** The pack's files disagree on its default, so it cannot be changed. */
  isAmbiguous: boolean;
}

export interface PackProfile extends Labelled {
  /** With those that it inherits. */
  values: Map<string, string>;
  disabledPrograms: string[];
}

export type ScreenItem = { kind: 'option' | 'screen'; name: string } | { kind: 'profile' | 'empty' };

export interface PackScreen extends Labelled {
  columns: number;
  /** Every name is in the menu's `options` or `screens`. Links may go round in a circle. */
  items: ScreenItem[];
}

export interface PackMenu {
  options: Map<string, PackOption>;
  profiles: PackProfile[];
  profileComment: string;
  main: PackScreen;
  screens: Map<string, PackScreen>;
}

/** The user's value if the option allows it, or else the default. */
export function valueOf(option: PackOption, values: OptionValues): string {
  const chosen = option.values.find(({ value }) => value === values[option.name]);
  return chosen && !option.isAmbiguous ? chosen.value : option.defaultValue;
}

/** The values that the pack is drawn with. */
export function withAdjustments(values: OptionValues, adjustments: Adjustment[]): OptionValues {
  const remedies = adjustments.flatMap((adjustment) => adjustment.remedies);
  return { ...Object.fromEntries(remedies.map(({ option, value }) => [option, value])), ...values };
}

/** Of the profiles that the values agree with, the one that sets most. Null stands for "Custom". */
export function matchingProfile({ options, profiles }: PackMenu, values: OptionValues): PackProfile | null {
  const agrees = ([name, value]: [string, string]): boolean => {
    const option = options.get(name);
    return !option || valueOf(option, values) === value;
  };
  const matches = profiles.filter((profile) => [...profile.values].every(agrees));
  return matches.sort((a, b) => b.values.size - a.values.size)[0] ?? null;
}

/** The changed values after a profile is chosen. */
export function withProfile({ options }: PackMenu, values: OptionValues, profile: PackProfile): OptionValues {
  const all = new Map([...Object.entries(values), ...profile.values]);
  return Object.fromEntries([...all].filter(([name, value]) => options.get(name)?.defaultValue !== value));
}
