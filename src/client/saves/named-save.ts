// The saves of games that are made with the library. Loaded only when one is used.
import { CodedError, InputError, messageOf } from '../../core/input-error';
import { newWorldRecord, readWorldRecord, type WorldRecord } from '../../engine/storage/world-record';
import type { OpenedFile } from '../game/platform';
import { WorldSave } from './world-save';
import { describeStorageFailure, type WorldStorage } from './world-storage';

function readRecord(name: string, stored: unknown): WorldRecord {
  try {
    return readWorldRecord(stored);
  } catch (cause) {
    throw new CodedError(`The save "${name}" ${messageOf(cause)}.`, 'storage', { cause });
  }
}

/** `work` takes over the lock, unless it fails. */
async function withLock<Result>(
  storage: WorldStorage,
  name: string,
  work: (unlock: () => void) => Promise<Result>,
): Promise<Result> {
  let unlock: (() => void) | null = null;
  try {
    unlock = await storage.lock(`game-${name}`);
    if (!unlock)
      throw new InputError(
        `The save "${name}" is open in another game, on this page or in another tab.`,
        'save-locked',
      );
    return await work(unlock);
  } catch (cause) {
    unlock?.();
    throw cause instanceof CodedError ? cause : new CodedError(describeStorageFailure(cause), 'storage', { cause });
  }
}

/** A save that is not there yet starts as `fresh` is. */
export function openNamedSave(storage: WorldStorage, name: string, fresh: OpenedFile): Promise<WorldSave> {
  return withLock(storage, name, async (unlock) => {
    const stored = await storage.readRecord(name);
    if (stored !== undefined) return WorldSave.open(name, readRecord(name, stored), storage, unlock);
    const { hours, data = [] } = fresh.record;
    const record = { ...newWorldRecord(name, fresh.opening.world, Date.now()), hours, data };
    const save = new WorldSave(name, record, [], storage, unlock);
    if (fresh.columns.length + fresh.entities.length > 0) save.store(fresh.columns, fresh.entities);
    return save;
  });
}

export function deleteNamedSave(storage: WorldStorage, name: string): Promise<void> {
  return withLock(storage, name, (unlock) => storage.remove(name).then(unlock));
}
