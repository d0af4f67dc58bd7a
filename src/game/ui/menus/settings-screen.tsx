import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app';
import { packsOf } from '../../packs/packs';
import { MOUSE_SPEED_RANGE } from '../../preferences/preferences';
import {
  ANTIALIASING_KINDS,
  MAX_FAR_DISTANCE,
  MAX_VIEW_DISTANCE,
  PRESET_NAMES,
  PRESETS,
  SETTING_KEYS,
  type Settings,
  SHADOW_KINDS,
} from '../../../render/settings';
import { Dialog } from '../dialog';
import { useStore } from '../use-store';
import { BindingList } from './binding-list';
import { Choice, type Range, Slider, Toggle } from './fields';
import { PackList } from './pack-list';
import { ShaderPackList } from './shader-pack-list';

const TABS = ['Graphics', 'Game', 'Controls', 'Resource packs', 'Shader packs'] as const;

const percent = (value: number): string => `${Math.round(value * 100)}%`;

interface Row {
  label: string;
  tab?: 'Game';
  range?: Range;
  choices?: readonly string[];
}

const ROWS: Record<keyof Settings, Row> = {
  viewDistance: {
    label: 'View distance',
    range: {
      min: 1,
      max: MAX_VIEW_DISTANCE,
      step: 1,
      describe: (chunks) => (chunks === 1 ? '1 chunk' : `${chunks} chunks`),
    },
  },
  farDistance: {
    label: 'Far terrain',
    range: {
      min: 0,
      max: MAX_FAR_DISTANCE,
      step: 256,
      describe: (blocks) => (blocks ? `${blocks.toLocaleString('en')} blocks` : 'Off'),
    },
  },
  renderScale: { label: 'Render scale', range: { min: 0.1, max: 2, step: 0.05, describe: percent } },
  upscaling: { label: 'Upscaling' },
  autoScale: { label: 'Lower the scale when slow' },
  quality: { label: 'Effect quality', choices: PRESET_NAMES },
  shadows: { label: 'Shadows', choices: SHADOW_KINDS },
  antialiasing: { label: 'Antialiasing', choices: ANTIALIASING_KINDS },
  celLevels: {
    label: 'Cel shading',
    range: { min: 0, max: 16, step: 1, describe: (levels) => (levels ? `${levels} levels` : 'off') },
  },
  ambientOcclusion: { label: 'Ambient occlusion' },
  smoothLighting: { label: 'Smooth lighting' },
  fog: { label: 'Fog' },
  specular: { label: 'Highlights' },
  reflections: { label: 'Reflections' },
  wind: { label: 'Wind' },
  bloom: { label: 'Bloom' },
  lightShafts: { label: 'Light shafts' },
  bouncedLight: { label: 'Bounced light' },
  coloredShadows: { label: 'Coloured shadows' },
  softShadows: { label: 'Soft shadows' },
  fineOcclusion: { label: 'Fine occlusion' },
  glossyReflections: { label: 'Glossy reflections' },
  normalMaps: { label: 'Normal maps' },
  localExposure: { label: 'Local exposure' },
  clouds: { label: 'Clouds' },
  highClouds: { label: 'High clouds' },
  mist: { label: 'Mist' },
  aurora: { label: 'Aurora' },
  rainbows: { label: 'Rainbows' },
  milkyWay: { label: 'Milky Way' },
  wetGround: { label: 'Wet ground' },
  rainRings: { label: 'Rain rings' },
  occlusionCulling: { label: 'Occlusion culling' },
  fov: {
    label: 'Field of view',
    tab: 'Game',
    range: { min: 30, max: 120, step: 1, describe: (degrees) => `${degrees}°` },
  },
  dayLength: {
    label: 'Day length',
    tab: 'Game',
    range: { min: 60, max: 2400, step: 60, describe: (seconds) => `${Number((seconds / 60).toFixed(1))} min` },
  },
  daylightCycle: { label: 'Time passes', tab: 'Game' },
  weatherCycle: { label: 'Weather changes', tab: 'Game' },
  creatures: { label: 'Wildlife', tab: 'Game' },
};

/** In a joined world, these are the server's to say. */
const SKY_KEYS = ['dayLength', 'daylightCycle', 'weatherCycle'];

function SettingRows({ app, tab }: { app: App; tab: Row['tab'] }): JSX.Element {
  const { graphics } = app;
  const { settings } = useStore(graphics);
  const { screen } = useStore(app);
  const isJoined = screen.name === 'world' && screen.session.game.server() !== null;
  const rows = SETTING_KEYS.map((key) => {
    const row = ROWS[key];
    if (row.tab !== tab || (isJoined && SKY_KEYS.includes(key))) return null;
    const shared = { label: row.label, onChange: (value: unknown) => graphics.choose({ [key]: value }) };
    const value = settings[key];
    if (row.range) return <Slider key={key} {...shared} {...row.range} value={Number(value)} />;
    return row.choices ? (
      <Choice key={key} {...shared} choices={row.choices} value={String(value)} />
    ) : (
      <Toggle key={key} {...shared} value={value === true} />
    );
  });
  return <>{rows}</>;
}

function PresetButtons({ app: { graphics } }: { app: App }): JSX.Element {
  const { settings } = useStore(graphics);
  return (
    <div class="field presets">
      <span>Preset</span>
      <div class="tabs">
        {PRESET_NAMES.map((name) => (
          <button
            key={name}
            aria-pressed={Object.entries(PRESETS[name]).every(
              ([key, value]) => settings[key as keyof Settings] === value,
            )}
            onClick={() => graphics.usePreset(name)}
          >
            {name[0].toUpperCase() + name.slice(1)}
          </button>
        ))}
      </div>
    </div>
  );
}

export function SettingsScreen({ app, onClose }: { app: App; onClose(): void }): JSX.Element {
  const { preferences } = app;
  const { volume, mouseSpeed, invertsLook } = useStore(preferences);
  const { drawn } = useStore(packsOf(app).shaders);
  const [tab, setTab] = useState<(typeof TABS)[number]>('Graphics');
  return (
    <Dialog title="Settings" kind="large" onClose={onClose}>
      <nav class="tabs">
        {TABS.map((name) => (
          <button key={name} autofocus={name === 'Graphics'} aria-pressed={name === tab} onClick={() => setTab(name)}>
            {name}
          </button>
        ))}
      </nav>
      <div class="fields scrolls" key={tab}>
        {tab === 'Graphics' && drawn !== null && (
          <p class="note">{drawn} draws the world, so most effects below are its to decide.</p>
        )}
        {tab === 'Graphics' && <PresetButtons app={app} />}
        {tab === 'Game' && (
          <Slider
            label="Volume"
            value={volume}
            min={0}
            max={1}
            step={0.05}
            describe={percent}
            onChange={(value) => preferences.update({ volume: value })}
          />
        )}
        {(tab === 'Graphics' || tab === 'Game') && <SettingRows app={app} tab={tab === 'Game' ? tab : undefined} />}
        {tab === 'Resource packs' && <PackList app={app} />}
        {tab === 'Shader packs' && <ShaderPackList app={app} />}
        {tab === 'Controls' && (
          <>
            <Slider
              label="Mouse speed"
              value={mouseSpeed}
              {...MOUSE_SPEED_RANGE}
              step={0.1}
              describe={percent}
              onChange={(value) => preferences.update({ mouseSpeed: value })}
            />
            <Toggle
              label="Invert look"
              value={invertsLook}
              onChange={(value) => preferences.update({ invertsLook: value })}
            />
            <BindingList app={app} />
          </>
        )}
      </div>
    </Dialog>
  );
}
