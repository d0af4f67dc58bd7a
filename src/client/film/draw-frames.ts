import type { FilmFrame } from '../../api/film';
import { lerp } from '../../core/math';
import type { Scene } from '../../render/scene';
import type { ViewSettings } from '../../render/settings';
import { fetched } from '../../core/fetched';
import type { StillReport } from '../photo/still';
import { takePicture } from '../photo/take-picture';
import type { TraceOptions } from '../photo/tracing';
import type { Viewer } from '../view/viewer';
import { applyShot, photoWith, type Plan } from './plan';
import type { Reel } from './reel';

/** Water and clouds are elsewhere by the end of a loop, so it dissolves into its start for this long. */
const DISSOLVE_SECONDS = 0.5;
const MOST_DISSOLVE_BYTES = 256e6;
/** A little over 4K. Tiles need less memory, but cannot build on the last frame. */
const MOST_WHOLE_PIXELS = 9_000_000;
/** For what a still picture would put in its place at once: the biome's weather, and a lens that focuses by itself. */
const EASE_SECONDS = 0.4;

export interface Take {
  plan: Plan;
  reel: Reel;
  /** It is asked once the first shot is set up, since a cut or a flat view changes them. */
  settingsOf(viewer: Viewer): ViewSettings;
  /** Where the animation clock starts. */
  seconds: number;
  withFar?: boolean;
  trace?: TraceOptions;
  signal?: AbortSignal;
  isPanorama?: boolean;
  onProgress?(share: number): void;
  onFrame?(frame: FilmFrame): void;
  onReport?(report: StillReport): void;
}

/** Leaves the blend in the first. */
function dissolve({ data }: Pick<ImageData, 'data'>, into: Pick<ImageData, 'data'>, share: number): void {
  for (let at = 0; at < data.length; at++) data[at] = lerp(data[at], into.data[at], share);
}

function easeFrom<Key extends string>(
  last: Record<Key, number>,
  now: Record<Key, number>,
  keys: Key[],
  kept: number,
): void {
  for (const key of keys) now[key] = lerp(now[key], last[key], kept);
}

/** Draws each frame when it is asked for, by the film's clock alone. A live view must be paused. */
export async function* drawFrames(viewer: Viewer, take: Take): AsyncGenerator<ImageData, void> {
  const { plan, reel, isPanorama, signal } = take;
  const { width, height, fps, frameCount } = reel;
  const most = Math.min(DISSOLVE_SECONDS * fps, frameCount / 4, MOST_DISSOLVE_BYTES / (width * height * 4));
  /** A loop's last frames are also drawn before its first, where they belong when it repeats. */
  const leadCount = plan.isLoop ? Math.floor(most) : 0;
  const leadIn: ImageData[] = [];
  // A loop stops one frame short of where it started, and any other move ends on its last frame.
  const steps = plan.path ? Math.max(frameCount - 1, 1) : frameCount;
  const firstSeconds = Math.max(take.seconds, leadCount / fps);
  const photo = photoWith(viewer, plan.look, reel);
  const trace = take.trace && new (await fetched(import('../photo/tracing'))).Tracing(viewer, take.trace);
  const isWhole = !trace && !isPanorama && width * height <= MOST_WHOLE_PIXELS;
  const tileSide = isWhole ? Math.sqrt(MOST_WHOLE_PIXELS) : undefined;
  let settings: ViewSettings | undefined;
  let last: Scene | undefined;

  async function draw(index: number): Promise<ImageData> {
    const shot = plan.shotAt(index / steps);
    applyShot(photo, shot);
    if (last) (await viewer.inhabitants())?.advance(1 / fps);
    // Something else on the page may have had the host load another view meanwhile.
    for (let loaded; photo.arrange(width / height), viewer.viewpoint !== loaded;) {
      signal?.throwIfAborted();
      loaded = viewer.viewpoint;
      await viewer.loadAll(take.withFar);
    }
    const retouch = (scene: Scene): void => {
      scene.day += Math.floor(shot.hours / 24);
      const kept = Math.exp(-1 / fps / EASE_SECONDS);
      if (last) easeFrom(last.weather, scene.weather, ['coldness', 'humidity'], kept);
      if (last && photo.value.focus === null) easeFrom(last.lens, scene.lens, ['focus', 'radius'], kept);
      last = scene;
    };
    settings ??= { ...take.settingsOf(viewer), upscaling: false };
    const film = { seconds: firstSeconds + index / fps, elapsedSeconds: last ? 1 / fps : 0, retouch };
    const onProgress = (share: number): void => {
      // The first frame waits for the compiler, and would throw an estimate far out.
      if (index > -leadCount || share === 1) take.onProgress?.((leadCount + index + share) / (leadCount + frameCount));
    };
    const request = { width, height, isPanorama, tileSide, settings, trace, film, signal, onProgress };
    const { image, stats, leftOut } = await takePicture(viewer, request);
    take.onReport?.({ stats, leftOut: `${photo.value.leftOut} ${leftOut}`.trim() });
    return image;
  }

  try {
    for (let index = -leadCount; index < frameCount; index++) {
      const image = await draw(index);
      const dissolved = index - (frameCount - leadCount);
      if (dissolved >= 0) dissolve(image, leadIn[dissolved], (dissolved + 1) / (leadCount + 1));
      if (index < 0) leadIn.push(image);
      else {
        take.onFrame?.({ image, number: index + 1, frameCount });
        yield image;
      }
    }
  } finally {
    trace?.end();
    photo.end();
    viewer.renderer.resetHistory();
  }
}
