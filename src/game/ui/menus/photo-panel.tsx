import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { downloadPicture } from '../../files/downloads';
import type { CameraKind, CameraState } from '../../../api/camera';
import type { Session } from '../../session';
import { CAMERA_KINDS, parseSize } from '../../../client/shell';
import { formatTime, parseTime } from '../../../core/parse';
import { WEATHERS } from '../../../engine/world/weather';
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

function PhotoFields({ session, look }: { session: Session; look: CameraState }): JSX.Element {
  const { kind: camera, slice, clearsBackground } = look;
  const { game, photoMode } = session;
  const { build, sky, minY, maxY } = game.world();
  const [hours, setHours] = useState(parseTime('time', game.time()));
  const [weather, setWeather] = useState(game.weather());
  const [bottom, top] = build ? [build.low[1], build.high[1]] : [minY, maxY];
  return (
    <>
      <Choice<CameraKind>
        label="Camera"
        value={camera}
        choices={CAMERA_KINDS}
        onChange={(kind) => photoMode.camera?.set({ kind })}
      />
      {sky === 'overworld' && (
        <Slider
          label="Time"
          isLive
          value={hours}
          min={0}
          max={23.75}
          step={0.25}
          describe={formatTime}
          onChange={(value) => {
            game.setTime(formatTime(value));
            setHours(value);
          }}
        />
      )}
      {sky === 'overworld' && (
        <Choice
          label="Weather"
          value={weather}
          choices={WEATHERS}
          onChange={(value) => {
            game.setWeather(value);
            setWeather(value);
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
        onChange={(y) => photoMode.camera?.set({ slice: y >= top ? null : y })}
      />
      <Toggle
        label="Clear background"
        value={clearsBackground}
        onChange={(value) => photoMode.camera?.set({ clearsBackground: value })}
      />
    </>
  );
}

/** It keeps to a corner, and leaves the rest of the screen to the camera. */
export function PhotoPanel({ session, look }: { session: Session; look: CameraState }): JSX.Element {
  const { kind: camera, leftOut } = look;
  const { kind } = useStore(session.app.devices);
  const [size, setSize] = useState(session.photoMode.size ?? USUAL_SIZES[2]);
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

  async function savePicture(): Promise<string> {
    const sides = parseSize('The size', size);
    setIsDrawing(true);
    return downloadPicture(await session.game.screenshot(sides).finally(() => setIsDrawing(false)));
  }

  return (
    <section class="photo scrolls" aria-label="Photo mode" ref={panel}>
      <div class="tabs">
        <button aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
          Photo {isOpen ? '▴' : '▾'}
        </button>
        <button onClick={() => session.resume()}>{session.game.world().build ? 'Walk in' : 'Play'}</button>
        <button onClick={openMenu}>Menu</button>
      </div>
      {leftOut && (
        <p class="note" role="status">
          {leftOut}
        </p>
      )}
      {isOpen && (
        <>
          <PhotoFields session={session} look={look} />
          <label class="field">
            <span>Size</span>
            <input
              list="photo-sizes"
              value={size}
              onInput={(event) => setSize((session.photoMode.size = event.currentTarget.value))}
            />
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
