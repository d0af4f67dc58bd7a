import * as v from 'valibot';
import type { DetachedCamera } from '../../api/camera';
import type { Json } from '../../api/common';
import type { Film, FilmFrame, Keyframe } from '../../api/film';
import { lensOfFov, ORBIT_FOV_DEGREES } from '../../client/shell';
import { MAX_FILM_SECONDS, MAX_PICTURE_SIDE } from '../../core/camera';
import { formatTime } from '../../core/parse';
import { Store } from '../../core/store';
import { TimeLeft } from '../../core/time-left';
import { between } from '../../io/validate';
import { download, fileStem } from '../files/downloads';
import type { Session } from '../session';
import { recordToDisk } from './film-file';
import { FilmPreview } from './film-preview';
import { type EditedPath, formatPath, keyframeOf, lengthOf, stretchPath } from './keyframes';

const DATA_KEY = 'sunhewn:film';
/** The picture's shorter side, in pixels. Its shape is that of the guide. */
export const FILM_SIDES = [360, 480, 720, 1080, 1440, 2160];
export const FILM_RATES = [24, 25, 30, 50, 60];
export const FILM_FORMATS = ['mp4', 'webm', 'png'] as const;

/** What is kept with the world. The rest of a path is checked when it is used. */
const STORED = v.object({
  move: v.fallback(v.picklist(['turntable', 'path']), 'turntable'),
  path: v.fallback(v.looseObject({ keyframes: v.array(v.looseObject({ at: v.number() })) }), { keyframes: [] }),
  turnSeconds: v.fallback(between(0.1, MAX_FILM_SECONDS), 10),
  turnHours: v.fallback(between(0, 24), 0),
  side: v.fallback(v.picklist(FILM_SIDES), 1080),
  fps: v.fallback(v.picklist(FILM_RATES), 30),
  format: v.fallback(v.picklist(FILM_FORMATS), 'mp4'),
});

export type FilmSetUp = Omit<v.InferOutput<typeof STORED>, 'path'> & { path: EditedPath };

export interface Recording {
  /** Null unless a film is being recorded. */
  job: AbortController | null;
  share: number;
  timeLeft: string;
  frame: FilmFrame | null;
}

const NO_RECORDING: Recording = { job: null, share: 0, timeLeft: '', frame: null };
/** The estimate would be unreadable if it changed with every frame. */
const SHOWN_EVERY_MS = 250;

/** Photo mode's Film tab. */
export class FilmMaker extends Store<FilmSetUp> {
  readonly preview: FilmPreview;
  readonly recording = new Store<Recording>(NO_RECORDING);

  constructor(
    private readonly session: Session,
    private readonly camera: DetachedCamera,
  ) {
    super(v.parse(STORED, Object(session.game.getData(DATA_KEY))) as unknown as FilmSetUp);
    this.preview = new FilmPreview(session.game, camera, () => this.plan());
  }

  get duration(): number {
    const { move, path, turnSeconds } = this.value;
    return move === 'path' ? lengthOf(path) : turnSeconds;
  }

  set duration(seconds: number) {
    const { move, path } = this.value;
    this.change(move === 'path' ? { path: stretchPath(path, seconds) } : { turnSeconds: seconds });
  }

  /** The camera as it is now. */
  get keyframe(): Keyframe {
    const { game, app } = this.session;
    const { pose, state } = this.camera;
    const lens = state.lens ?? lensOfFov(state.kind === 'free' ? app.graphics.value.settings.fov : ORBIT_FOV_DEGREES);
    const time = state.hours === null ? game.time() : formatTime(state.hours);
    return keyframeOf(pose, state, lens, game.world().sky === 'overworld' ? time : undefined);
  }

  change(changes: Partial<FilmSetUp>): void {
    this.preview.reset();
    this.update(changes);
    // A save that cannot be written has a banner of its own.
    this.session.game.setData(DATA_KEY, this.value as unknown as Json).catch(() => {});
  }

  /** Both sides are even, as an MP4's must be. */
  sizeFor(side: number): { width: number; height: number } {
    const aspect = this.camera.state.aspect ?? 16 / 9;
    const shorter = Math.min(side, MAX_PICTURE_SIDE / Math.max(aspect, 1 / aspect));
    const [width, height] = [aspect, 1 / aspect].map((ratio) => 2 * Math.round((shorter * Math.max(ratio, 1)) / 2));
    return { width, height };
  }

  savePath(): void {
    const file = new Blob([formatPath(this.value.path)], { type: 'application/json' });
    download(file, `${fileStem(this.session.worldName())}-path.json`);
  }

  async openPath(file: Blob): Promise<void> {
    const { game, app } = this.session;
    const path = (await game.planFilm({ path: file })).path as EditedPath;
    const { length } = this.value.path.keyframes;
    const choices = [
      { label: 'Keep mine', value: false },
      { label: 'Replace them', value: true, look: 'danger' as const },
    ];
    const text = `It would replace the ${length === 1 ? 'keyframe' : `${length} keyframes`} that you have.`;
    if (length === 0 || (await app.questions.ask({ title: 'Open this path?', text, choices })))
      this.change({ path: { ...path, keyframes: path.keyframes.map((it) => ({ ...it, at: +it.at.toFixed(3) })) } });
  }

  /** Resolves to what to tell the player. */
  async record(): Promise<string | undefined> {
    const { recording, session } = this;
    if (recording.value.job) return undefined;
    const job = new AbortController();
    const { signal } = job;
    const { fps, format } = this.value;
    this.preview.reset();
    recording.update({ job });
    const timeLeft = new TimeLeft();
    let shownAtMs = 0;
    addEventListener('beforeunload', (event) => event.preventDefault(), { signal });
    try {
      const file = await recordToDisk(await this.plan(), {
        ...{ format, fps, signal, trace: this.camera.state.trace?.wantedSamples },
        onFrame: (frame) => recording.update({ frame }),
        onProgress(share) {
          if (performance.now() < shownAtMs + SHOWN_EVERY_MS) return;
          shownAtMs = performance.now();
          recording.update({ share, timeLeft: timeLeft.describe(share, shownAtMs) });
        },
      });
      const name = `${fileStem(session.worldName())}.${format === 'png' ? 'zip' : format}`;
      download(file, name);
      return `Saved ${name}`;
    } catch (error) {
      if (signal.aborted) return 'The film was cancelled';
      throw error;
    } finally {
      job.abort();
      recording.update(NO_RECORDING);
    }
  }

  private plan(): Promise<Film> {
    const { game } = this.session;
    const { move, path, side, turnSeconds, turnHours } = this.value;
    if (move === 'path') return game.planFilm({ ...this.sizeFor(side), path });
    const { build } = game.world();
    const { pose, state } = this.camera;
    const isInside = pose.position.every((at, axis) => build && at >= build.low[axis] && at <= build.high[axis] + 1);
    const framesBuild = state.kind !== 'free' || !isInside;
    return game.planFilm({ ...this.sizeFor(side), duration: turnSeconds, hours: turnHours, framesBuild });
  }
}
