import type { JSX } from 'preact';
import { Slider, Toggle } from '../fields';
import { GroundField } from './ground-field';
import type { SectionProps } from './section';

export function SceneSection({ session, look }: SectionProps): JSX.Element {
  const { game, photoMode } = session;
  const { build, minY, maxY } = game.world();
  const [bottom, top] = build ? [build.low[1], build.high[1]] : [minY, maxY];
  return (
    <>
      <GroundField session={session} />
      <Slider
        label="Layers"
        isLive
        value={look.slice ?? top}
        min={bottom}
        max={top}
        step={1}
        describe={(y) => (y >= top ? 'all' : `to y ${y}`)}
        onChange={(y) => photoMode.set({ slice: y >= top ? null : y })}
      />
      <Toggle
        label="Clear background"
        value={look.clearsBackground}
        onChange={(clearsBackground) => photoMode.set({ clearsBackground })}
      />
    </>
  );
}
