import { messageOf } from '../../core/input-error';
import { Display } from '../../client/view/display';
import type { StillPage } from '../../client/view/still-request';
import { startHost } from './start-host';
import { startPlanner } from './start-planner';
import { registerPageContent } from './page-content';

let display: Display | undefined;
let picture: { share: number; finish: AbortController } | undefined;

const displayed = (): Display => (display ??= new Display(document.createElement('canvas')));

async function orError<Result>(work: () => Promise<Result>): Promise<Result | { error: string }> {
  try {
    return await work();
  } catch (error) {
    return { error: messageOf(error) };
  }
}

const page: StillPage = {
  renderStill(request) {
    const current = (picture = { share: 0, finish: new AbortController() });
    const task = { onProgress: (share: number) => void (current.share = share), finishSignal: current.finish.signal };
    return orError(async () =>
      (await import('./render-still')).renderStill(displayed(), request, startHost, startPlanner, task),
    );
  },
  followStill(finishes) {
    if (finishes) picture?.finish.abort();
    return picture?.share ?? 0;
  },
  renderFilm: (request) =>
    orError(async () => (await import('./render-film')).renderFilm(displayed(), request, startHost, startPlanner)),
  checkPack: (url, options) =>
    orError(async () =>
      (await import('../../compat/loading/shader-pack-at')).checkPack(displayed().renderer, startPlanner, url, options),
    ),
};
registerPageContent();
Object.assign(window, page);
