import type { JSX } from 'preact';
import { formatTime, parseTime } from '../../../../core/parse';
import { WEATHERS } from '../../../../engine/world/weather';
import { Choice, Slider } from '../fields';
import type { SectionProps } from './section';

export function LightSection({ session: { game, photoMode }, look }: SectionProps): JSX.Element | null {
  if (game.world().sky !== 'overworld') return null;
  return (
    <>
      <Slider
        label="Time"
        isLive
        value={look.hours ?? parseTime('time', game.time())}
        min={0}
        max={23.75}
        step={0.25}
        describe={formatTime}
        onChange={(hours) => photoMode.camera?.set({ hours })}
      />
      <Choice
        label="Weather"
        value={look.weather ?? game.weather()}
        choices={WEATHERS}
        onChange={(weather) => photoMode.camera?.set({ weather })}
      />
    </>
  );
}
