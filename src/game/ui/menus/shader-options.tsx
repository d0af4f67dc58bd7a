import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  matchingProfile,
  type PackMenu,
  type PackOption,
  type ScreenItem,
  valueOf,
  withAdjustments,
  withProfile,
} from '../../../compat/shader-packs/describe/menu';
import type { Adjustment, OptionValues } from '../../../compat/shader-packs/describe/plan';
import { Choice, Slider, Toggle } from './fields';

interface Props {
  menu: PackMenu;
  /** Those set by hand. */
  values: OptionValues;
  adjustments: Adjustment[];
  onChange(values: OptionValues): void;
}

function OptionField({
  option,
  values,
  adjustments,
  onChange,
}: Omit<Props, 'menu'> & { option: PackOption }): JSX.Element {
  const { name, label, control, values: choices } = option;
  const value = valueOf(option, withAdjustments(values, adjustments));
  // What it is when it has not been set.
  const unsetValue = valueOf(option, withAdjustments({}, adjustments));
  const set = (chosen: string): void =>
    onChange(
      Object.fromEntries(
        Object.entries({ ...values, [name]: chosen }).filter(([key]) => key !== name || chosen !== unsetValue),
      ),
    );
  if (control === 'switch')
    return <Toggle label={label} value={value === 'true'} onChange={(isOn) => set(String(isOn))} />;
  const place = choices.findIndex((choice) => choice.value === value);
  if (control === 'slider')
    return (
      <Slider
        label={label}
        value={place}
        min={0}
        max={choices.length - 1}
        step={1}
        describe={(at) => choices[at]?.label}
        onChange={(at) => set(choices[at].value)}
      />
    );
  const labelOf = (wanted: string): string => choices.find((choice) => choice.value === wanted)?.label ?? wanted;
  return (
    <Choice
      label={label}
      value={value}
      choices={choices.map((choice) => choice.value)}
      describe={labelOf}
      onChange={set}
    />
  );
}

function ProfileField({ menu, values, onChange }: Props): JSX.Element {
  const current = matchingProfile(menu, values)?.name ?? '';
  const named = (name: string): PackMenu['profiles'][number] | undefined =>
    menu.profiles.find((profile) => profile.name === name);
  return (
    <Choice
      label="Profile"
      value={current}
      choices={[...(current ? [] : ['']), ...menu.profiles.map(({ name }) => name)]}
      describe={(name) => named(name)?.label ?? 'Custom'}
      onChange={(name) => {
        const profile = named(name);
        if (profile) onChange(withProfile(menu, values, profile));
      }}
    />
  );
}

/** A pack's own screens of options, under its own labels. */
export function ShaderOptions(props: Props): JSX.Element {
  const { menu, values, onChange } = props;
  const [path, setPath] = useState<string[]>([]);
  const screen = menu.screens.get(path.at(-1) ?? '') ?? menu.main;

  const root = useRef<HTMLDivElement>(null);
  const shownPath = useRef(path);
  // The button that was pressed goes, and the keyboard must not lose its place.
  const keepFocus = (): void => root.current?.querySelector<HTMLElement>('button, input, select')?.focus();
  useLayoutEffect(() => {
    if (shownPath.current !== path) keepFocus();
    shownPath.current = path;
  }, [path]);

  function reset(): void {
    keepFocus();
    onChange({});
  }

  function show(item: ScreenItem, index: number): JSX.Element | null {
    const key = `${screen.name} ${index}`;
    const linked = item.kind === 'screen' && menu.screens.get(item.name);
    if (linked)
      return (
        <button key={key} title={linked.comment} onClick={() => setPath([...path, linked.name])}>
          {linked.label} ›
        </button>
      );
    const option = item.kind === 'option' && menu.options.get(item.name);
    if (!option && !(item.kind === 'profile' && menu.profiles.length > 0)) return null;
    const comment = option ? option.comment : menu.profileComment;
    return (
      <fieldset key={key} disabled={option && option.isAmbiguous}>
        {option ? <OptionField {...props} option={option} /> : <ProfileField {...props} />}
        {comment && (
          <p class="note" title={comment}>
            {comment}
          </p>
        )}
      </fieldset>
    );
  }

  return (
    <div class="shader-options" ref={root}>
      <header>
        <h3>{screen === menu.main ? 'Options' : screen.label}</h3>
        {screen !== menu.main && <button onClick={() => setPath(path.slice(0, -1))}>‹ Back</button>}
      </header>
      {screen.items.map(show)}
      {screen === menu.main && Object.keys(values).length > 0 && <button onClick={reset}>Reset all options</button>}
    </div>
  );
}
