// One classic script with its workers inside it. Only packs need a second, so it works from any origin and any bundler.
import workerSource from 'virtual:worker-source/worker';
import type { PackLoaders } from '../../client/game/pack-api';
import { packLoaders } from '../../compat/loading/pack-loaders';
import { memoize } from '../../core/memoize';
import type { StartHost } from '../../protocol/host-messages';
import { workerFromUrl } from '../workers/new-worker';
import { startHostFrom } from '../workers/start-host';
import { startPlannerFrom } from '../workers/start-planner';
import { loadPackCode } from './pack-code';
import { viewElementClass } from './sunhewn-view';
import { registerPageContent } from '../web/page-content';

// A worker's script must be of the page's own origin, as a blob is.
const workerOf = memoize((source: string) =>
  workerFromUrl(URL.createObjectURL(new Blob([source], { type: 'text/javascript' }))),
);
const startHost: StartHost = (...given) => startHostFrom(workerOf(workerSource), ...given);

async function loadPackLoaders(): Promise<PackLoaders> {
  await loadPackCode();
  const { default: plannerSource } = await import('virtual:worker-source/planner');
  return packLoaders((message, onMessage) => startPlannerFrom(workerOf(plannerSource), message, onMessage));
}

const loaders: PackLoaders = {
  applyResourcePacks: async (...given) => (await loadPackLoaders()).applyResourcePacks(...given),
  applyShaderPack: async (...given) => (await loadPackLoaders()).applyShaderPack(...given),
};

registerPageContent();
// A server that renders pages may import this too, and a page may include it twice.
if (typeof customElements !== 'undefined' && !customElements.get('sunhewn-view'))
  customElements.define('sunhewn-view', viewElementClass(startHost, loaders));
