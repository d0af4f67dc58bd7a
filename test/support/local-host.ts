import { Host } from '../../src/host/host';
import { runJob } from '../../src/host/run-job';

/** A host and its workers in this thread. Messages are copied and late, as they are between threads. */
export function startLocalHost(onMessage, platform = {}) {
  let isStopped = false;
  const later = (task) => setImmediate(() => isStopped || task());
  const sendTo = (receiver) => (message, transfer) => {
    const copy = structuredClone(message, { transfer });
    later(() => receiver(copy));
  };
  const host = new Host({
    send: sendTo(onMessage),
    workerCount: 2,
    startWorker: (onOutput) => ({
      post: sendTo((job) => {
        const { output, transfer } = runJob(job);
        sendTo(onOutput)(output, transfer);
      }),
    }),
    nowMilliseconds: () => performance.now(),
    defer: later,
    ...platform,
  });
  return { post: sendTo((message) => host.receive(message)), stop: () => (isStopped = true) };
}
