import type { JSX } from 'preact';
import type { CameraKind } from '../../../../api/camera';
import type { FilmMaker } from '../../../photo/film-maker';
import {
  addKeyframe,
  type EditedPath,
  moveKeyframeUp,
  removeKeyframe,
  replaceKeyframe,
  retimeKeyframe,
} from '../../../photo/keyframes';
import type { Session } from '../../../session';
import { FileButton } from '../../file-button';
import { SecondsInput } from './seconds-input';

export function KeyframeList({
  session,
  maker,
  kind,
}: {
  session: Session;
  maker: FilmMaker;
  kind: CameraKind;
}): JSX.Element {
  const { path } = maker.value;
  const edit = (change: () => EditedPath) => (): void =>
    session.report((async () => maker.change({ path: change() }))());
  const action = (symbol: string, label: string, onClick: () => void, disabled = false): JSX.Element => (
    <button aria-label={label} title={label} disabled={disabled} onClick={onClick}>
      {symbol}
    </button>
  );
  return (
    <>
      <ol class="keyframes">
        {path.keyframes.map(({ at, time }, index) => {
          const name = `keyframe ${index + 1}`;
          return (
            <li key={index}>
              <button
                aria-label={`Go to ${name}`}
                title={`Go to ${name}`}
                onClick={() => session.report(maker.preview.seek(at))}
              >
                {index + 1} <small>{time}</small>
              </button>
              <SecondsInput
                session={session}
                label={`The moment of ${name}`}
                value={at}
                min={0}
                onChange={(seconds) => maker.change({ path: retimeKeyframe(path, index, seconds) })}
              />
              {action(
                '↻',
                `Replace ${name} with this view`,
                edit(() => replaceKeyframe(path, index, maker.keyframe, kind)),
              )}
              {action(
                '↑',
                `Move ${name} earlier`,
                edit(() => moveKeyframeUp(path, index)),
                index === 0,
              )}
              {action(
                '✕',
                `Remove ${name}`,
                edit(() => removeKeyframe(path, index)),
              )}
            </li>
          );
        })}
      </ol>
      {path.keyframes.length < 2 && <p class="note">Set the view up, and add it as a keyframe. A path needs two.</p>}
      <div class="tabs">
        <button onClick={edit(() => addKeyframe(path, maker.keyframe, kind))}>Add a keyframe</button>
        <FileButton onChoose={([{ entries }]) => session.report(maker.openPath(entries[0].from as Blob))}>
          Open
        </FileButton>
        <button disabled={path.keyframes.length === 0} onClick={() => maker.savePath()}>
          Save
        </button>
      </div>
    </>
  );
}
