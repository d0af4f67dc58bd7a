import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../../core/coordinates';
import type { LiveEntity } from '../../../engine/entities/entity-world';
import { TICKS_PER_SECOND } from '../../../engine/physics/player-motion';
import type { Introduction, WireDetails } from '../../../protocol/network/entity-messages';
import { ROW_BYTES, writeExactRow, writeShortRow } from '../../../protocol/network/entity-rows';
import { toBytes } from '../../../protocol/network/wire';

/** A move this much longer than its speed allows is a teleport, and is not smoothed. */
const TELEPORT_BLOCKS = 8;
/** A player's moves may be this far apart. */
const PLAYER_STEP_SECONDS = 0.5;
/** After this many ticks with no change it is at rest. A player's own moves say when it is. */
const REST_TICKS = 2;
/** After this many, clients are sent exactly where it is. */
const SETTLE_TICKS = 2 * TICKS_PER_SECOND;

interface DetailChanges {
  changed: Partial<WireDetails> | undefined;
  /** In bytes. */
  length: number;
}

/** One of the server's entities as clients are told of it. All that is the same for every client is worked out here, once. */
export class Subject {
  /** It grows whenever there is something new to tell. */
  revision = 1;
  /** A client whose row is older than these needs an exact one, and needs it soon. */
  exactRevision = 1;
  teleportRevision = 0;
  /** Blocks moved in all. */
  travelled = 0;
  x = 0;
  y = 0;
  z = 0;
  /** It is replaced, never changed. */
  details: WireDetails;
  isGone = false;
  stamp: number;
  isResting: boolean;
  teleports = 0;
  readonly isPlayer: boolean;
  /** By the details that a client has. */
  private readonly changes = new Map<WireDetails, DetailChanges>();
  private seenRevision: number;
  private scale: number;
  private speed = 0;
  private stillTicks = 0;
  private readonly rows = { short: new Uint8Array(ROW_BYTES.short), exact: new Uint8Array(ROW_BYTES.exact) };
  private readonly shortView = new DataView(this.rows.short.buffer);
  private readonly exactView = new DataView(this.rows.exact.buffer);
  private shortWrittenAt = 0;
  private exactWrittenAt = 0;

  constructor(
    readonly entity: LiveEntity,
    readonly slot: number,
    stamp: number,
  ) {
    [this.x, this.y, this.z] = entity.position;
    this.isPlayer = entity.player !== null;
    this.details = detailsOf(entity);
    this.seenRevision = entity.revision;
    this.scale = entity.scale;
    this.stamp = stamp;
    this.isResting = !entity.velocity.some(Boolean);
  }

  get introduction(): Introduction {
    const { id, kind, model, size, isFallingBlock, player } = this.entity;
    return player ? [this.slot, id, player.id] : [this.slot, id, kind, model, size, isFallingBlock];
  }

  get shortRow(): Uint8Array {
    if (this.shortWrittenAt !== this.revision) writeShortRow(this.shortView, this.entity, this);
    this.shortWrittenAt = this.revision;
    return this.rows.short;
  }

  get exactRow(): Uint8Array {
    if (this.exactWrittenAt !== this.revision) writeExactRow(this.exactView, this.entity, this);
    this.exactWrittenAt = this.revision;
    return this.rows.exact;
  }

  changesSince(before: WireDetails): DetailChanges {
    let found = this.changes.get(before);
    if (found) return found;
    const entries = Object.entries(this.details).filter(([key, value]) => before[key as keyof WireDetails] !== value);
    const changed = entries.length > 0 ? Object.fromEntries(entries) : undefined;
    this.changes.set(before, (found = { changed, length: changed ? toBytes(changed).length : 0 }));
    return found;
  }

  /** Call in every tick, before any row is read. */
  refresh(stamp: number): void {
    const { entity } = this;
    if (entity.revision === this.seenRevision) return this.noteStill();
    this.revision++;
    this.stillTicks = 0;
    this.stamp = stamp;
    if (entity.detailsRevision > this.seenRevision) {
      this.details = detailsOf(entity);
      this.changes.clear();
    }
    this.seenRevision = entity.revision;
    if (entity.scale !== this.scale) this.exactRevision = this.revision;
    this.scale = entity.scale;
    this.noteMove(entity.position);
  }

  private noteMove([x, y, z]: Vec3): void {
    const distance = Math.sqrt((x - this.x) ** 2 + (y - this.y) ** 2 + (z - this.z) ** 2);
    const speed = vec3.length(this.entity.velocity);
    const seconds = this.isPlayer ? PLAYER_STEP_SECONDS : 1 / TICKS_PER_SECOND;
    if (distance > TELEPORT_BLOCKS + Math.max(speed, this.speed) * seconds) {
      this.teleports++;
      this.exactRevision = this.teleportRevision = this.revision;
    }
    this.isResting = speed === 0 && (this.isPlayer || distance === 0);
    this.travelled += distance;
    this.speed = speed;
    this.x = x;
    this.y = y;
    this.z = z;
  }

  private noteStill(): void {
    if (++this.stillTicks === SETTLE_TICKS && this.exactRevision < this.revision) this.exactRevision = ++this.revision;
    if (this.isResting || this.stillTicks < (this.isPlayer ? SETTLE_TICKS : REST_TICKS)) return;
    this.isResting = true;
    this.revision++;
  }
}

function detailsOf({ gravity, collides, floats, jumpSpeed, animation, data, player }: LiveEntity): WireDetails {
  return { gravity, collides, floats, jumpSpeed, animation, data, held: player?.held ?? '' };
}
