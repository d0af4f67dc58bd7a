import type { JSX } from 'preact';
import { fovOfLens, lensOfFov, ORBIT_FOV_DEGREES } from '../../../../client/shell';
import { useStore } from '../../use-store';
import { Dial } from './dial';
import type { SectionProps } from './section';
import { usePackDraws } from './use-pack-draws';

const LENSES = [10, 12, 14, 16, 18, 20, 24, 28, 35, 40, 50, 60, 70, 85, 105, 135, 200, 300];
/** More is blurred toward the right. The first leaves all sharp. */
const APERTURES = [Infinity, 16, 11, 8, 5.6, 4, 2.8, 2, 1.4, 1];
const DISTANCES = Array.from({ length: 177 }, (_, index) => 0.5 * 2 ** (index / 16));

/** For a camera with perspective. */
export function LensFields({ session, look }: SectionProps): JSX.Element {
  const { photoMode, app } = session;
  const { fov } = useStore(app.graphics).settings;
  const isTouch = useStore(app.devices).kind === 'touch';
  const packDraws = usePackDraws({ session, look });
  const { aperture, focus } = look;
  const lens = look.lens ?? lensOfFov(look.kind === 'free' ? fov : ORBIT_FOV_DEGREES);
  return (
    <>
      <Dial
        label="Lens"
        value={lens}
        stops={LENSES}
        text={`${Math.round(lens)} mm, ${Math.round(fovOfLens(lens))}°`}
        onChange={(lens) => photoMode.set({ lens })}
        onReset={look.lens !== null && (() => photoMode.set({ lens: null }))}
      />
      {packDraws ? (
        <p class="note">The shader pack sets its own aperture and focus.</p>
      ) : (
        <>
          <Dial
            label="Aperture"
            value={aperture ?? Infinity}
            stops={APERTURES}
            text={aperture === null ? 'sharp' : `f/${aperture}`}
            onChange={(stop) => photoMode.set({ aperture: stop === Infinity ? null : stop })}
            onReset={aperture !== null && (() => photoMode.set({ aperture: null }))}
          />
          {aperture !== null && (
            <Dial
              label="Focus"
              value={focus ?? photoMode.camera?.pose.distance ?? 1}
              stops={DISTANCES}
              text={focus === null ? 'middle' : `${focus.toFixed(focus < 10 ? 1 : 0)} blocks`}
              onChange={(focus) => photoMode.set({ focus })}
              onReset={focus !== null && (() => photoMode.set({ focus: null }))}
            />
          )}
          <p class="note">{isTouch ? 'Tap' : 'Click'} the picture to focus there.</p>
        </>
      )}
    </>
  );
}
