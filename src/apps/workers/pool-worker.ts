import { runJob } from '../../host/run-job';
import type { Job } from '../../protocol/jobs';
import { holdLifeLock } from './watch-worker';

holdLifeLock();
self.onmessage = ({ data }: MessageEvent<Job>) => {
  const { output, transfer } = runJob(data);
  self.postMessage(output, { transfer });
};
