import { messageOf } from '../../core/input-error';
import { renderStill } from '../../game/still';
import type { StillPage } from '../../protocol/still';
import { startHost } from './start-host';

const page: StillPage = {
  renderStill: (request) => renderStill(request, startHost).catch((error: unknown) => ({ error: messageOf(error) })),
};
Object.assign(window, page);
