// The thread on which `sunhewn host` generates land.
import { type MessagePort, parentPort } from 'node:worker_threads';
import { registerContent } from '../../content/register';
import type { FromWorker, Job } from '../../protocol/jobs';
import { serveJobs } from '../host/serve-jobs';
import { receiveWithBlocks, sendWithBlocks } from '../workers/block-link';

const port = parentPort as MessagePort;

/** An error that nothing catches ends the thread, and the pool then starts another. */
function crash(error: unknown): void {
  setImmediate(() => {
    throw error;
  });
}

registerContent();
const send = sendWithBlocks<FromWorker>((message, transfer) => port.postMessage(message, transfer));
const serve = serveJobs({ send, crash, loadInputs: () => import('../../compat/loading/to-input') });
port.on('message', receiveWithBlocks<Job>(serve, crash));
