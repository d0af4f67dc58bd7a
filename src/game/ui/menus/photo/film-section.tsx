import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { DetachedCamera } from '../../../../api/camera';
import type { FilmFormat } from '../../../../api/film';
import { removeOldFilms } from '../../../photo/film-file';
import { FILM_FORMATS, FILM_RATES, FILM_SIDES, FilmMaker } from '../../../photo/film-maker';
import type { Session } from '../../../session';
import { useStore } from '../../use-store';
import { Choice, Slider } from '../fields';
import { KeyframeList } from './keyframe-list';
import { RecordingDialog } from './recording-dialog';
import { SecondsInput } from './seconds-input';
import type { SectionProps } from './section';

const FORMAT_NAMES: Record<FilmFormat, string> = { mp4: 'MP4', webm: 'WebM', png: 'PNGs in a zip' };

function Player({ session, maker }: { session: Session; maker: FilmMaker }): JSX.Element {
  const { preview, duration } = maker;
  const { seconds, isPlaying } = useStore(preview);
  return (
    <div class="film-player">
      <button data-repeats onClick={() => (isPlaying ? preview.pause() : session.report(preview.play()))}>
        {isPlaying ? 'Pause' : 'Preview'}
      </button>
      <input
        type="range"
        aria-label="Moment"
        min={0}
        max={duration}
        step={duration / 200}
        value={seconds}
        onInput={({ currentTarget }) => session.report(preview.seek(currentTarget.valueAsNumber))}
      />
      <span>{seconds.toFixed(1)} s</span>
    </div>
  );
}

function FilmFields({ session, look, camera }: SectionProps & { camera: DetachedCamera }): JSX.Element {
  const maker = useMemo(() => new FilmMaker(session, camera), [session, camera]);
  const { move, turnHours, side, fps, format } = useStore(maker);
  useEffect(() => {
    void removeOldFilms();
    return () => {
      maker.preview.pause();
      maker.recording.value.job?.abort();
    };
  }, [maker]);
  const hasFilm = maker.duration > 0;
  return (
    <>
      <Choice
        label="Move"
        value={move}
        choices={['turntable', 'path']}
        describe={(choice) => (choice === 'path' ? 'Keyframes' : 'Turntable')}
        onChange={(move) => maker.change({ move })}
      />
      {move === 'path' && <KeyframeList session={session} maker={maker} kind={look.kind} />}
      {hasFilm && <Player session={session} maker={maker} />}
      <button class="primary" disabled={!hasFilm} onClick={() => session.report(maker.record())}>
        {move === 'path' ? 'Record the path' : 'Record a turntable'}
      </button>
      {hasFilm && (
        <label class="field">
          <span>Length</span>
          <SecondsInput
            session={session}
            label="Length"
            value={maker.duration}
            min={0.1}
            onChange={(seconds) => (maker.duration = seconds)}
          />
        </label>
      )}
      {move === 'turntable' && session.game.world().sky === 'overworld' && (
        <Slider
          label="Time passes"
          value={turnHours}
          min={0}
          max={24}
          step={0.5}
          describe={(hours) => `${hours} h`}
          onChange={(turnHours) => maker.change({ turnHours })}
        />
      )}
      <Choice
        label="Film size"
        value={String(side)}
        choices={FILM_SIDES.map(String)}
        describe={(choice) => Object.values(maker.sizeFor(Number(choice))).join('x')}
        onChange={(choice) => maker.change({ side: Number(choice) })}
      />
      <Choice
        label="Frames a second"
        value={String(fps)}
        choices={FILM_RATES.map(String)}
        onChange={(choice) => maker.change({ fps: Number(choice) })}
      />
      <Choice
        label="Film format"
        value={format}
        choices={FILM_FORMATS}
        describe={(choice) => FORMAT_NAMES[choice]}
        onChange={(format) => maker.change({ format })}
      />
      <RecordingDialog session={session} maker={maker} />
    </>
  );
}

export function FilmSection({ session, look }: SectionProps): JSX.Element | null {
  const { camera } = session.photoMode;
  return camera && <FilmFields session={session} look={look} camera={camera} />;
}
