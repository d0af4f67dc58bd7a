import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  deleteCamera,
  describeCamera,
  keepCamera,
  MAX_CAMERA_NAME_LENGTH,
  type SavedCamera,
  savedCameras,
} from '../../../photo/saved-cameras';
import type { SectionProps } from './section';

function freeName(cameras: SavedCamera[]): string {
  for (let number = 1; ; number++) if (!cameras.some(({ name }) => name === `View ${number}`)) return `View ${number}`;
}

export function SavedSection({ session }: SectionProps): JSX.Element {
  const { game, photoMode } = session;
  const [cameras, setCameras] = useState(() => savedCameras(game));
  const [typed, setTyped] = useState('');
  const [deleted, setDeleted] = useState<SavedCamera | null>(null);
  const name = typed.trim() || freeName(cameras);

  function change(written: Promise<void>, gone: SavedCamera | null = null): void {
    session.report(written);
    setCameras(savedCameras(game));
    setDeleted(gone);
  }

  function keep(event: Event): void {
    const { camera, value } = photoMode;
    event.preventDefault();
    if (camera) change(keepCamera(game, describeCamera(game, camera, name, value.size)));
    setTyped('');
  }

  async function use({ look, pose, size, ground }: SavedCamera): Promise<void> {
    photoMode.update({ size, wholeView: null });
    photoMode.camera?.set(look);
    photoMode.camera?.setPose(pose);
    if (ground) await game.setGround(ground);
  }

  return (
    <>
      <form class="row" onSubmit={keep}>
        <input
          aria-label="Name"
          autocomplete="off"
          placeholder={name}
          maxLength={MAX_CAMERA_NAME_LENGTH}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button>{cameras.some((camera) => camera.name === name) ? 'Replace' : 'Keep'}</button>
      </form>
      {cameras.length === 0 && !deleted && (
        <p class="note">Keep this camera with the world: its place, lens, light and scene.</p>
      )}
      {cameras.map((camera) => (
        <div class="row" key={camera.name}>
          <button onClick={() => session.report(use(camera))}>{camera.name}</button>
          <button aria-label={`Delete ${camera.name}`} onClick={() => change(deleteCamera(game, camera.name), camera)}>
            ✕
          </button>
        </div>
      ))}
      {deleted && (
        <div class="row">
          <p class="note">Deleted “{deleted.name}”</p>
          <button onClick={() => change(keepCamera(game, deleted))}>Undo</button>
        </div>
      )}
    </>
  );
}
