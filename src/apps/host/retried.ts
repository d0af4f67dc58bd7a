import { CodedError } from '../../core/input-error';

/** Browsers and Node both have it. */
declare function setTimeout(task: () => void, ms: number): unknown;

const PAUSES_MS = [250, 1000, 4000];

/** For a fetch that a thread cannot go on without, so that a short break in the network does not end the thread. */
export function retried(load: () => Promise<void> | undefined, attempt = 0): Promise<void> | undefined {
  return load()?.catch(async (error: unknown) => {
    if (attempt === PAUSES_MS.length || !(error instanceof CodedError && error.code === 'network')) throw error;
    await new Promise<void>((resolve) => setTimeout(resolve, PAUSES_MS[attempt]));
    return retried(load, attempt + 1);
  });
}
