import type { Stats } from '../../api/stats';
import { drawFrames } from '../../client/film/draw-frames';
import { toPngs } from '../../client/film/encode-pngs';
import { planFilm } from '../../client/film/plan';
import { checkLook } from '../../client/photo/check-look';
import type { Display } from '../../client/view/display';
import type { FilmListeners, FilmRequest } from '../../client/view/still-request';
import type { StartPlanner } from '../../compat/shader-packs/planner';
import type { StartHost } from '../../protocol/host-messages';
import { withScene } from './render-still';

const PROGRESS_INTERVAL_MS = 250;

/** Draws a film for the command line, which writes its files. */
export async function renderFilm(
  display: Display,
  request: FilmRequest,
  startHost: StartHost,
  startPlanner: StartPlanner,
): Promise<{ stats: Stats; notes: string[] }> {
  const { script, reel, seconds, trace, isPanorama } = request;
  const { format } = reel;
  const { writeFilm, tellProgress } = window as unknown as FilmListeners;
  const encode =
    format !== 'png' && (await (await import('../../client/film/encode-video')).videoEncoder(format, reel));
  let leftOut = '';
  let toldAtMs = 0;
  const drawn = await withScene(display, request, startHost, startPlanner, async (viewer, photo) => {
    const plan = await planFilm(viewer, photo, script);
    checkLook(viewer, { ...plan.look, ...plan.shotAt(0).look }, trace !== undefined);
    let stats = viewer.renderer.stats(0);
    const frames = drawFrames(viewer, {
      ...{ plan, reel, seconds, trace, isPanorama, withFar: true },
      settingsOf: ({ settings }) => settings,
      onProgress(share) {
        if (performance.now() < toldAtMs + PROGRESS_INTERVAL_MS) return;
        toldAtMs = performance.now();
        void tellProgress(share);
      },
      onReport(report) {
        stats = report.stats;
        leftOut ||= report.leftOut;
      },
    });
    if (encode) await encode(frames, (position, bytes) => writeFilm(`film.${format}`, position, bytes));
    else
      for await (const png of toPngs(frames, reel))
        await writeFilm(png.name, 0, new Uint8Array(await png.arrayBuffer()));
    return { stats };
  });
  return { ...drawn, notes: [...new Set([...drawn.notes, leftOut])].filter(Boolean) };
}
