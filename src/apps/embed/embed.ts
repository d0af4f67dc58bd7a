// One classic script with its workers inside it. It fetches nothing else, so it works from any origin and any bundler.
import workerSource from 'virtual:worker-source';
import type { StartHost } from '../../protocol/host-messages';
import { startHostFrom } from '../workers/start-host';
import { viewElementClass } from './sunhewn-view';

let workerUrl: string | undefined;

// A worker's script must be of the page's own origin, as a blob is.
const startHost: StartHost = (onMessage, onDeath) => {
  workerUrl ??= URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }));
  return startHostFrom(workerUrl, onMessage, onDeath);
};

// A server that renders pages may import this too, and a page may include it twice.
if (typeof customElements !== 'undefined' && !customElements.get('sunhewn-view'))
  customElements.define('sunhewn-view', viewElementClass(startHost));
