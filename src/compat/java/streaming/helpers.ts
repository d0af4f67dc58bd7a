import type { OnProgress } from '../../../io/files';
import type { FindingsLog } from '../../../sim/findings-log';
import type { PoolOwner, WorkerPool } from '../../../sim/worker-pool';

/** What the host lends to whatever opens a file. */
export interface Helpers {
  owner: PoolOwner;
  pool: WorkerPool;
  findings: FindingsLog;
  onProgress: OnProgress;
  usesCache?: boolean;
}
