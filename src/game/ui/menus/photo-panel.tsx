import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { downloadPicture } from '../../files/downloads';
import type { Photo } from '../../photo/photo';
import type { Session } from '../../session';
import { CAMERA_KINDS, type CameraKind } from '../../../client/launch';
import { formatTime } from '../../../core/parse';
import { parseSize } from '../../../client/view/still-request';
import { useMenuCommand } from '../use-menu-command';
import { useStore } from '../use-store';
import { Choice, Slider, Toggle } from './fields';

const USUAL_SIZES = ['1920x1080', '2560x1440', '3840x2160', '7680x4320', '2048x2048', '1080x1920'];

const HINTS: Record<CameraKind, string> = {
  free: 'Drag to look. W A S D, Space and Shift fly.',
  orbit: 'Drag to turn, and scroll to zoom. Shift-drag slides.',
  isometric: 'Drag to change corners, and scroll to zoom. Shift-drag slides.',
};
const TOUCH_HINT = 'Drag to turn, and pinch to zoom. Two fingers slide.';

function PhotoFields({ session, photo }: { session: Session; photo: Photo }): JSX.Element {
  const { camera, slice, clearsBackground } = useStore(photo);
  const { scene, clock, shape, nearby } = session.viewer;
  const [hours, setHours] = useState(scene.hours);
  const [bottom, top] = shape.subject ? [shape.subject.low[1], shape.subject.high[1]] : [nearby.minY, nearby.maxY];
  return (
    <>
      <Choice<CameraKind>
        label="Camera"
        value={camera}
        choices={CAMERA_KINDS}
        onChange={(kind) => photo.update({ camera: kind })}
      />
      {shape.sky === 'overworld' && (
        <Slider
          label="Time"
          isLive
          value={hours}
          min={0}
          max={23.75}
          step={0.25}
          describe={formatTime}
          onChange={(value) => {
            clock.set(value);
            setHours(value);
          }}
        />
      )}
      <Slider
        label="Layers"
        isLive
        value={slice ?? top}
        min={bottom}
        max={top}
        step={1}
        describe={(y) => (y >= top ? 'all' : `to y ${y}`)}
        onChange={(y) => photo.update({ slice: y >= top ? undefined : y })}
      />
      <Toggle
        label="Clear background"
        value={clearsBackground}
        onChange={(value) => photo.update({ clearsBackground: value })}
      />
    </>
  );
}

/** It keeps to a corner, and leaves the rest of the screen to the camera. */
export function PhotoPanel({ session, photo }: { session: Session; photo: Photo }): JSX.Element {
  const { camera } = useStore(photo);
  const { kind } = useStore(session.app.devices);
  const [size, setSize] = useState(USUAL_SIZES[2]);
  const [isDrawing, setIsDrawing] = useState(false);
  const [isOpen, setIsOpen] = useState(innerWidth > 600 && innerHeight > 440);
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => panel.current?.querySelector('button')?.focus(), []);
  const openMenu = (): void => session.state.update({ mode: 'pause' });
  useLayoutEffect(() => {
    const onKeyDown = ({ key, target }: KeyboardEvent): unknown =>
      key === 'Escape' && target === document.body && openMenu();
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
  useMenuCommand(panel, (command) => {
    if (command === 'back') openMenu();
    return command === 'back';
  });

  const { leftOut } = useStore(photo);

  async function savePicture(): Promise<string> {
    const { width, height } = parseSize('The size', size);
    setIsDrawing(true);
    return downloadPicture(await session.view.photograph(width, height).finally(() => setIsDrawing(false)));
  }

  return (
    <section class="photo scrolls" aria-label="Photo mode" ref={panel}>
      <div class="tabs">
        <button aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
          Photo {isOpen ? '▴' : '▾'}
        </button>
        <button onClick={() => session.resume()}>{session.viewer.shape.subject ? 'Walk in' : 'Play'}</button>
        <button onClick={openMenu}>Menu</button>
      </div>
      {leftOut && (
        <p class="note" role="status">
          {leftOut}
        </p>
      )}
      {isOpen && (
        <>
          <PhotoFields session={session} photo={photo} />
          <label class="field">
            <span>Size</span>
            <input list="photo-sizes" value={size} onInput={(event) => setSize(event.currentTarget.value)} />
          </label>
          <datalist id="photo-sizes">
            {USUAL_SIZES.map((usual) => (
              <option key={usual} value={usual} />
            ))}
          </datalist>
          <button class="primary" disabled={isDrawing} onClick={() => session.report(savePicture())}>
            {isDrawing ? 'Drawing…' : 'Save a PNG'}
          </button>
          <p class="note">{kind === 'touch' ? TOUCH_HINT : HINTS[camera]}</p>
        </>
      )}
    </section>
  );
}
