import { messageOf } from '../../core/input-error';
import { Display } from '../../game/display';
import { renderStill } from '../../game/still';
import type { StillPage } from '../../protocol/still';
import { startHost } from './start-host';

let display: Display | undefined;

const page: StillPage = {
  async renderStill(request) {
    try {
      return await renderStill((display ??= new Display(document.createElement('canvas'))), request, startHost);
    } catch (error) {
      return { error: messageOf(error) };
    }
  },
};
Object.assign(window, page);
