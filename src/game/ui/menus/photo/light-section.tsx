import type { JSX } from 'preact';
import { sunAt } from '../../../../client/shell';
import { lookAt } from '../../../../core/camera';
import { wrap } from '../../../../core/math';
import { formatTime, parseTime } from '../../../../core/parse';
import { WEATHERS } from '../../../../engine/world/weather';
import { Choice } from '../fields';
import { Dial } from './dial';
import type { SectionProps } from './section';
import { usePackDraws } from './use-pack-draws';

const HOURS = { min: 0, max: 23.75, step: 0.25 };
const AZIMUTHS = { min: 0, max: 355, step: 5 };
const ELEVATIONS = { min: -20, max: 90, step: 1 };
const EXPOSURES = { min: -3, max: 5, step: 0.25 };
/** By yaw. */
const COMPASS = ['S', 'SW', 'W', 'NW', 'N', 'NE', 'E', 'SE'];

function SkyFields({ session: { game, photoMode }, look }: SectionProps): JSX.Element {
  const hours = look.hours ?? parseTime('time', game.time());
  const { yaw, pitch } = lookAt([0, 0, 0], sunAt(hours));
  const sun = look.sun ?? { azimuth: yaw, elevation: -pitch };
  const azimuth = wrap(sun.azimuth, 360);
  const resetSun = look.sun !== null && ((): void => photoMode.set({ sun: null }));
  return (
    <>
      <Dial
        label="Time"
        value={hours}
        stops={HOURS}
        text={formatTime(hours)}
        onChange={(hours) => photoMode.set({ hours, sun: null })}
        onReset={look.hours !== null && (() => photoMode.set({ hours: null, sun: null }))}
      />
      <Dial
        label="Sun from"
        value={azimuth}
        stops={AZIMUTHS}
        text={`${Math.round(azimuth)}° ${COMPASS[Math.round(azimuth / 45) % 8]}`}
        onChange={(azimuth) => photoMode.set({ sun: { ...sun, azimuth } })}
        onReset={resetSun}
      />
      <Dial
        label="Sun height"
        value={sun.elevation}
        stops={ELEVATIONS}
        text={`${Math.round(sun.elevation)}°`}
        onChange={(elevation) => photoMode.set({ sun: { ...sun, elevation } })}
        onReset={resetSun}
      />
      <Choice
        label="Weather"
        value={look.weather ?? game.weather()}
        choices={WEATHERS}
        onChange={(weather) => photoMode.set({ weather })}
      />
    </>
  );
}

export function LightSection({ session, look }: SectionProps): JSX.Element {
  const { game, photoMode } = session;
  const { exposure } = look;
  const packDraws = usePackDraws({ session, look });
  return (
    <>
      {game.world().sky === 'overworld' && <SkyFields session={session} look={look} />}
      {packDraws ? (
        <p class="note">The shader pack sets its own exposure, and keeps the sun to its own path.</p>
      ) : (
        <Dial
          label="Exposure"
          value={exposure ?? 0}
          stops={EXPOSURES}
          text={exposure === null ? 'auto' : `${exposure > 0 ? '+' : ''}${Number(exposure.toFixed(2))}`}
          onChange={(exposure) => photoMode.set({ exposure })}
          onReset={exposure !== null && (() => photoMode.set({ exposure: null }))}
        />
      )}
    </>
  );
}
