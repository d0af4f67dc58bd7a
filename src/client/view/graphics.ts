import { Store } from '../../core/store';
import type { Launch } from '../launch';
import { PRESET_NAMES, type PresetName, resolveSettings, type Settings, tastesOf } from '../../render/settings';
import type { PresetPick } from './pick-preset';

/** What is remembered of how the player likes the world drawn. */
export interface GraphicsPreferences {
  /** Null until the first run has picked one. */
  preset: PresetName | null;
  /** By the game, which may then lower it. */
  presetWasPicked: boolean;
  /** Those that were changed one by one. */
  settings: Partial<Settings>;
}

function overridesPreset(settings: Partial<Settings>): boolean {
  return Object.keys(settings).length > Object.keys(tastesOf(settings)).length;
}

/** The settings in force: a preset, under the player's choices, under those of the link that opened the page. */
export class Graphics extends Store<{ settings: Settings }> {
  private linkPreset: PresetName | undefined;
  private pickedForVisit: PresetName | null = null;
  private linkSettings: Partial<Settings>;

  constructor(
    private readonly preferences: Pick<Store<GraphicsPreferences>, 'value' | 'update' | 'subscribe'>,
    launch: Pick<Launch, 'preset' | 'settings'>,
  ) {
    super({ settings: resolveSettings('minimal') });
    this.linkPreset = launch.preset;
    this.linkSettings = launch.settings;
    this.apply();
    let last = preferences.value;
    // Another tab may change them.
    preferences.subscribe(() => {
      const { preset, settings } = last;
      last = preferences.value;
      if (last.preset !== preset || last.settings !== settings) this.apply();
    });
  }

  /** Null until one has been picked for this machine. */
  get preset(): PresetName | null {
    return this.linkPreset ?? this.preferences.value.preset ?? this.pickedForVisit;
  }

  /** What the link set and the player has not changed since, as a link's parameters. */
  get linkParameters(): Record<string, string> {
    const given = Object.entries({ preset: this.linkPreset, ...this.linkSettings }).filter(
      ([, value]) => value !== undefined,
    );
    return Object.fromEntries(given.map(([key, value]) => [key, String(value)]));
  }

  choose(settings: Partial<Settings>): void {
    this.linkSettings = Object.fromEntries(Object.entries(this.linkSettings).filter(([key]) => !(key in settings)));
    this.preferences.update({ settings: { ...this.preferences.value.settings, ...settings } });
    this.apply();
  }

  /** Also takes back every single choice that a preset covers. */
  usePreset(preset: PresetName): void {
    this.linkPreset = undefined;
    this.linkSettings = tastesOf(this.linkSettings);
    this.preferences.update({ preset, presetWasPicked: false, settings: tastesOf(this.preferences.value.settings) });
    this.apply();
  }

  /** For the first run: puts a preset in force to be measured. */
  tryPreset(preset: PresetName): void {
    this.apply(preset);
  }

  /** For the first run: keeps the preset that was picked, unless one has been chosen meanwhile. */
  acceptPreset({ preset: picked, mayBeTooLow }: PresetPick): void {
    // What was measured under a link's own settings says nothing of later visits.
    if (overridesPreset(this.linkSettings) || mayBeTooLow) this.pickedForVisit = picked;
    else if (!this.preferences.value.preset) this.preferences.update({ preset: picked, presetWasPicked: true });
    this.apply();
  }

  /** Corrects the first run's pick. A preset that the player or a link chose, or added to, is left alone. */
  lowerPickedPreset(): void {
    const { preset, presetWasPicked, settings } = this.preferences.value;
    if (!presetWasPicked || this.linkPreset || overridesPreset({ ...settings, ...this.linkSettings })) return;
    if (preset && preset !== PRESET_NAMES[0])
      this.preferences.update({ preset: PRESET_NAMES[PRESET_NAMES.indexOf(preset) - 1] });
  }

  private apply(preset = this.preset ?? 'minimal'): void {
    this.update({ settings: resolveSettings(preset, { ...this.preferences.value.settings, ...this.linkSettings }) });
  }
}
