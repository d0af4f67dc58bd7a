import type { JSX } from 'preact';
import type { CameraKind } from '../../../../api/camera';
import { CAMERA_KINDS } from '../../../../client/shell';
import { useStore } from '../../use-store';
import { Choice } from '../fields';
import { AngleFields } from './angle-fields';
import { Dial } from './dial';
import { LensFields } from './lens-fields';
import type { SectionProps } from './section';

const FREE_HINT = 'Drag to look. W A S D, Space and Shift fly.';
const ORBIT_HINT = 'Drag to turn, and scroll to zoom. Shift-drag slides.';
const TOUCH_HINT = 'Drag to turn, and pinch to zoom. Two fingers slide.';

const ROLLS = { min: -45, max: 45, step: 1 };

export function CameraSection({ session, look }: SectionProps): JSX.Element {
  const { game, photoMode } = session;
  const { camera } = photoMode;
  const { kind: device } = useStore(session.app.devices);
  return (
    <>
      <Choice<CameraKind>
        label="Camera"
        value={look.kind}
        choices={CAMERA_KINDS}
        onChange={(kind) => photoMode.set({ kind })}
      />
      {look.kind === 'isometric' ? (
        camera && <AngleFields game={game} camera={camera} />
      ) : (
        <LensFields session={session} look={look} />
      )}
      <Dial
        label="Roll"
        value={look.roll}
        stops={ROLLS}
        text={`${Math.round(look.roll)}°`}
        onChange={(roll) => photoMode.set({ roll })}
        onReset={look.roll !== 0 && (() => photoMode.set({ roll: 0 }))}
      />
      {game.world().build && <button onClick={() => camera?.frameBuild()}>Frame the build</button>}
      <p class="note">{device === 'touch' ? TOUCH_HINT : look.kind === 'free' ? FREE_HINT : ORBIT_HINT}</p>
    </>
  );
}
