import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { DetachedCamera } from '../../../../api/camera';
import type { Game } from '../../../../api/game';
import { ISOMETRIC_PITCH, nearestCorner } from '../../../../client/shell';
import { wrap } from '../../../../core/math';
import { Slider } from '../fields';

const degrees = (angle: number): string => `${Math.round(angle)}°`;

/** For an isometric camera, whose angles should be exact. */
export function AngleFields({ game, camera }: { game: Game; camera: DetachedCamera }): JSX.Element {
  // A drag turns it too, and only the angles' text need differ for this to be drawn again.
  const [, setAngles] = useState('');
  const notice = (): void => setAngles([camera.pose.yaw, camera.pose.pitch].join());
  useLayoutEffect(() => game.on('frame', notice), [camera]);
  function face(yaw: number, pitch: number): void {
    camera.face(yaw, pitch);
    notice();
  }
  const { yaw, pitch } = camera.pose;
  const corner = nearestCorner(yaw);
  const isAtCorner = Math.abs(yaw - corner) + Math.abs(pitch - ISOMETRIC_PITCH) < 0.01;
  const side = Math.round(yaw / 90) * 90;
  const isSquare = (atPitch: number): boolean => Math.abs(yaw - side) + Math.abs(pitch - atPitch) < 0.01;
  // Pressed again, each goes a quarter turn on.
  return (
    <>
      <div class="tabs">
        <button aria-pressed={isAtCorner} onClick={() => face(corner + (isAtCorner ? 90 : 0), ISOMETRIC_PITCH)}>
          Corner
        </button>
        <button aria-pressed={isSquare(0)} onClick={() => face(side + (isSquare(0) ? 90 : 0), 0)}>
          Side
        </button>
        <button aria-pressed={isSquare(90)} onClick={() => face(isSquare(90) ? side + 90 : 180, 90)}>
          Top
        </button>
      </div>
      <Slider
        label="Turn"
        isLive
        value={wrap(yaw, 360)}
        min={0}
        max={355}
        step={5}
        describe={degrees}
        onChange={(to) => face(to, pitch)}
      />
      <Slider
        label="Tilt"
        isLive
        value={pitch}
        min={0}
        max={90}
        step={1}
        describe={degrees}
        onChange={(to) => face(yaw, to)}
      />
    </>
  );
}
