// The worker that translates a shader pack. It is fetched only when a pack is used.
import { messageOf } from '../../core/input-error';
import { planPack } from '../../compat/shader-packs/describe/plan-pack';
import { readMenu } from '../../compat/shader-packs/describe/read-menu';
import type { FromPlanner, ToPlanner } from '../../compat/shader-packs/planner';

const send = (message: FromPlanner): void => self.postMessage(message);

self.onmessage = ({ data: { pack, request, language } }: MessageEvent<ToPlanner>) => {
  try {
    const plan = planPack(pack, request, (done, total) => send({ progress: done / total }));
    send({ plan, menu: readMenu(pack, language) });
  } catch (error) {
    send({ failure: messageOf(error) });
  }
};
