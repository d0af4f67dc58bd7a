import { columnOfKey } from '../../core/coordinates';
import { InputError } from '../../core/input-error';
import { decodeColumn } from '../../engine/storage/read-column';
import type { Simulation } from '../../sim/simulation';
import type { Member } from './member';
import type { WorldStore } from './world-store';

/** Of those that are kept loaded for this at once, so that a flood cannot push out the columns that people build in. */
const MAX_ACTIVE_COLUMNS = 128;
/** Of stored records, in one call. */
const MAX_READS = 16;

/**
 * A server keeps no land loaded round its players. This loads only the columns that somebody watches and in which something is
 * moving, or was when they were stored.
 */
export class ActiveColumns {
  /** The stored columns that are not known to be at rest, and those of them that somebody has begun to watch. */
  private readonly unread: Set<number>;
  private readonly toRead = new Set<number>();

  constructor(
    private readonly simulation: Simulation,
    private readonly store: WorldStore,
    private readonly members: ReadonlySet<Member>,
  ) {
    this.unread = new Set(simulation.store.saved);
  }

  noteWatched(keys: number[]): void {
    for (const key of keys) if (this.unread.has(key)) this.toRead.add(key);
  }

  /** Call a few times a second. */
  load(): void {
    const { blockUpdates, entities, residency } = this.simulation;
    const moving = new Set(blockUpdates.scheduledColumns);
    // Should one of these be unloaded, its record will hold its ticks.
    for (const key of moving) this.unread.add(key);
    for (const { column, gravity, velocity, player, onGround } of entities.byId.values())
      if (!player && ((gravity && !onGround) || velocity.some(Boolean))) moving.add(column);
    const active: { x: number; z: number }[] = [];
    for (const key of [...this.findStored(), ...moving]) {
      const [x, z] = columnOfKey(key);
      if (this.isWatched(key) && active.push({ x, z }) === MAX_ACTIVE_COLUMNS) break;
    }
    residency.expect(active);
  }

  private isWatched(key: number): boolean {
    for (const { feed } of this.members) if (feed.watched.has(key)) return true;
    return false;
  }

  private findStored(): number[] {
    const found: number[] = [];
    let reads = 0;
    for (const key of this.toRead) {
      if (reads++ === MAX_READS) break;
      this.toRead.delete(key);
      if (this.hasTicks(key)) found.push(key);
      else this.unread.delete(key);
    }
    return found;
  }

  private hasTicks(key: number): boolean {
    const stored = this.store.column(key);
    try {
      return stored.bytes.length > 0 && decodeColumn(stored).activity.ticks.length > 0;
    } catch (error) {
      // Loading it has it reported and set aside.
      if (error instanceof InputError) return true;
      throw error;
    }
  }
}
