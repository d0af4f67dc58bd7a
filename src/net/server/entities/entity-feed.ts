import type { Vec3 } from '../../../core/coordinates';
import type { LiveEntity } from '../../../engine/entities/entity-world';
import { TICKS_PER_SECOND } from '../../../engine/physics/player-motion';
import { type EntityNews, FIRST_DETAILS, type WireDetails } from '../../../protocol/network/entity-messages';
import { ROW_BYTES, SHORT_ROW_REACH } from '../../../protocol/network/entity-rows';
import { Allowance } from '../allowance';
import type { Connection } from '../connection';
import type { Subject } from './subject';
import type { Subjects } from './subjects';

const BYTES_PER_SECOND = 5800;
const BURST_BYTES = 3000;
/** Models, and details longer than `BULKY_BYTES`, have an allowance of their own, so that they hold up nobody's walk. */
const BULK_BYTES_PER_SECOND = 64_000;
const BULK_BURST_BYTES = 256_000;
const BULKY_BYTES = 200;
/** What a message and an introduction take, besides their rows and names. */
const MESSAGE_BYTES = 24;
const INTRODUCTION_BYTES = 28;

/** How far off an entity is sent. That shrinks while more than `MAX_IN_SIGHT` are so near. */
const SIGHT_BLOCKS = 128;
const MIN_SIGHT_BLOCKS = 8;
const MAX_IN_SIGHT = 1000;
/** It is kept until it is this many times as far, so that one at the edge does not come and go. */
const KEEPING = 1.125;
const LOOK_TICKS = TICKS_PER_SECOND;
/** A player who is out of sight is sent no more often than this. */
const FAR_TICKS = TICKS_PER_SECOND;
/** Nearer than this, or further, makes no difference to how often an entity is sent. */
const NEAREST_BLOCKS = 4;
const FURTHEST_BLOCKS = 64;
const PLAYER_WEIGHT = 3;
const TELEPORT_WEIGHT = 100;

/** A rank is the top bits of an urgency's float32, over the entry's place in the list. */
const PLACE_MASK = 0xffff;
const ranks = new Uint32Array(PLACE_MASK + 1);
const urgencies = new Float32Array(ranks.buffer);

/** What one client has been told of one entity. */
interface Entry {
  subject: Subject;
  /** 0 until it has been introduced. */
  revision: number;
  details: WireDetails;
  travelled: number;
  sentAtTick: number;
}

/** One client's news as it is gathered. */
interface Draft extends Omit<EntityNews, 'rows' | 'exactRows'> {
  rows: Uint8Array[];
  exactRows: Uint8Array[];
}

/**
 * Tells one client of every other player, and of the entities near it. Each has a share of a fixed number of bytes, by how
 * near it is and how long it has waited. Nothing is queued: whatever is not sent now is sent later as it is by then.
 */
export class EntityFeed {
  /** The client's own player. */
  own: LiveEntity | undefined;
  /** An x and a z, if it looks from elsewhere. */
  camera: [number, number] | null = null;
  /** Answers to the client's batches, which go with the next news. What those have touched is sent whatever the allowance. */
  readonly touched = new Set<LiveEntity>();
  readonly spawned: NonNullable<EntityNews['spawned']> = [];
  served = 0;
  private readonly entries: Entry[] = [];
  private readonly bySubject = new Map<Subject, Entry>();
  private readonly sentModels = new Set<string>();
  private readonly allowance = new Allowance(BYTES_PER_SECOND, BURST_BYTES);
  private readonly bulk = new Allowance(BULK_BYTES_PER_SECOND, BULK_BURST_BYTES);
  private sight = SIGHT_BLOCKS;
  private lookedFrom: Vec3 | null = null;
  private lookedAtTick = 0;
  private isComplete = false;
  /** That of the subjects, when entries were last dropped. */
  private dropCount = 0;
  /** Nothing less urgent than this is likely to be sent, so it is not ranked. */
  private leastUrgency = 0;

  constructor(
    private readonly connection: Pick<Connection, 'send' | 'isCongested'>,
    private readonly subjects: Subjects,
    private readonly models: ReadonlyMap<string, string>,
    /** Those that its scripts have spawned, which it is told of wherever they go. */
    private readonly isItsOwn: (entity: LiveEntity) => boolean,
  ) {
    subjects.players.forEach(this.offer);
  }

  /** Call in every tick. One whose connection is congested finds them later, by looking. */
  noteArrivals(): void {
    if (this.subjects.arrivals.length > 0 && !this.connection.isCongested) this.subjects.arrivals.forEach(this.offer);
  }

  /** Has the client told of an entity, wherever that is. */
  include(entity: LiveEntity): Entry | undefined {
    const subject = this.subjects.byEntity.get(entity);
    return subject && (this.bySubject.get(subject) ?? this.addEntry(subject));
  }

  /** Call just before the connection is flushed. */
  send(tick: number, nowMs: number): void {
    if (this.connection.isCongested) return;
    const draft: Draft = { type: 'entities', rows: [], exactRows: [] };
    const hasLooked = this.lookIfDue(tick);
    const touched = [...this.touched].flatMap((entity) => this.include(entity) ?? []);
    this.touched.clear();
    if (hasLooked || this.dropCount !== this.subjects.dropCount) this.dropEntries(draft);
    for (const entry of touched) if (this.bySubject.has(entry.subject)) this.tell(entry, draft, tick, nowMs, true);
    if (this.served > 0) Object.assign(draft, { served: this.served, spawned: this.spawned.splice(0) });
    this.served = 0;
    this.tellMostUrgent(draft, tick, nowMs);
    if (!this.isComplete && this.lookedFrom && this.entries.every(({ revision }) => revision > 0))
      this.isComplete = draft.isComplete = true;
    const { rows, exactRows, removed, served, isComplete } = draft;
    if (rows.length + exactRows.length === 0 && !removed && !served && !isComplete) return;
    this.allowance.spend(MESSAGE_BYTES + (removed?.length ?? 0) * 3, nowMs);
    this.connection.send(Object.assign(draft, { rows: joined(rows), exactRows: joined(exactRows) }) as EntityNews);
  }

  private get eye(): Vec3 | undefined {
    const { camera, own } = this;
    return camera ? [camera[0], 0, camera[1]] : own?.position;
  }

  private readonly offer = (subject: Subject): void => {
    const isWanted = subject.isPlayer
      ? subject.entity !== this.own
      : this.isWithin(subject, this.sight) && this.entries.length < MAX_IN_SIGHT + this.subjects.players.size;
    if (isWanted && !this.bySubject.has(subject)) this.addEntry(subject);
  };

  private addEntry(subject: Subject): Entry {
    const entry = { subject, revision: 0, details: FIRST_DETAILS, travelled: 0, sentAtTick: 0 };
    this.entries.push(entry);
    this.bySubject.set(subject, entry);
    return entry;
  }

  private isWithin({ x, z }: Subject, blocks: number): boolean {
    const from = this.lookedFrom;
    return from !== null && (x - from[0]) ** 2 + (z - from[2]) ** 2 <= blocks * blocks;
  }

  private lookIfDue(tick: number): boolean {
    const { eye, lookedFrom, subjects } = this;
    if (eye) {
      const [x, , z] = eye;
      const hasLeapt = !lookedFrom || Math.abs(x - lookedFrom[0]) + Math.abs(z - lookedFrom[2]) > SIGHT_BLOCKS / 4;
      if (!hasLeapt && tick - this.lookedAtTick < LOOK_TICKS) return false;
      const share = (this.entries.length - subjects.players.size + 1) / MAX_IN_SIGHT;
      if (share >= 1) this.sight = Math.max(this.sight * 0.75, MIN_SIGHT_BLOCKS);
      else if (share < 0.6) this.sight = Math.min(this.sight * 1.2, SIGHT_BLOCKS);
      this.lookedFrom = [...eye];
      subjects.forEachNear(x, z, this.sight, this.offer);
    } else if (tick - this.lookedAtTick < LOOK_TICKS) return false;
    this.lookedAtTick = tick;
    subjects.players.forEach(this.offer);
    return true;
  }

  private dropEntries(draft: Draft): void {
    const { entries } = this;
    const reach = this.sight * KEEPING;
    this.dropCount = this.subjects.dropCount;
    for (let place = entries.length - 1; place >= 0; place--) {
      const { subject, revision } = entries[place];
      if (!subject.isGone && (subject.isPlayer || this.isWithin(subject, reach) || this.isItsOwn(subject.entity)))
        continue;
      if (revision > 0) (draft.removed ??= []).push(subject.slot);
      this.bySubject.delete(subject);
      entries[place] = entries[entries.length - 1];
      entries.pop();
    }
  }

  private tellMostUrgent(draft: Draft, tick: number, nowMs: number): void {
    const { entries, allowance, leastUrgency } = this;
    const [x, y, z] = this.eye ?? [Infinity, 0, 0];
    // A camera's height is not known.
    const tallness = this.camera ? 0 : 1;
    let count = 0;
    for (let place = 0; place < entries.length; place++) {
      const entry = entries[place];
      const { subject, revision } = entry;
      if (revision === subject.revision) continue;
      // Whoever joins has the whole list of players at once.
      if (revision === 0 && subject.isPlayer) {
        this.tell(entry, draft, tick, nowMs);
        continue;
      }
      const distance = Math.sqrt((subject.x - x) ** 2 + (subject.y - y) ** 2 * tallness + (subject.z - z) ** 2);
      const waited = revision === 0 ? LOOK_TICKS * 10 : tick - entry.sentAtTick;
      const hasTeleported = revision < subject.teleportRevision;
      if (subject.isPlayer && distance > SIGHT_BLOCKS && waited < FAR_TICKS && !hasTeleported) continue;
      const span = Math.min(Math.max(distance, NEAREST_BLOCKS), FURTHEST_BLOCKS);
      const weight = (subject.isPlayer ? PLAYER_WEIGHT : 1) * (hasTeleported ? TELEPORT_WEIGHT : 1);
      urgencies[count] = (waited * weight) / (span * Math.sqrt(span));
      if (urgencies[count] < leastUrgency) continue;
      ranks[count] = (ranks[count] & ~PLACE_MASK) | place;
      count++;
    }
    ranks.subarray(0, count).sort();
    let hasRoom = allowance.spend(0, nowMs);
    while (hasRoom && count > 0)
      hasRoom = allowance.spend(this.tell(entries[ranks[--count] & PLACE_MASK], draft, tick, nowMs), nowMs);
    this.leastUrgency = count > 0 ? urgencies[count - 1] * 0.75 : hasRoom ? 0 : leastUrgency;
  }

  /** Returns how many bytes that took, but for bulk. An entity that needs bulk may have to wait. */
  private tell(entry: Entry, draft: Draft, tick: number, nowMs: number, isAnswer = false): number {
    const { subject, revision } = entry;
    let bytes = 0;
    if (revision === 0 || entry.details !== subject.details) {
      const { model, kind } = subject.entity;
      const definition = this.sentModels.has(model) ? undefined : this.models.get(model);
      const { changed, length } = subject.changesSince(entry.details);
      const isBulky = (changed?.data?.length ?? 0) > BULKY_BYTES;
      if ((definition || isBulky) && !isAnswer && !this.bulk.spend(0, nowMs)) return 0;
      if (definition) {
        this.sentModels.add(model);
        this.bulk.spend(definition.length, nowMs);
        (draft.models ??= []).push([model, definition]);
      }
      if (revision === 0) {
        (draft.added ??= []).push(subject.introduction);
        bytes += INTRODUCTION_BYTES + kind.length + model.length;
      }
      if (changed) {
        (draft.details ??= []).push([subject.slot, changed]);
        if (isBulky) this.bulk.spend(length, nowMs);
        else bytes += length + 4;
      }
    }
    const isExact =
      isAnswer || revision < subject.exactRevision || subject.travelled - entry.travelled > SHORT_ROW_REACH;
    if (isExact) draft.exactRows.push(subject.exactRow);
    else draft.rows.push(subject.shortRow);
    entry.revision = subject.revision;
    entry.details = subject.details;
    entry.travelled = subject.travelled;
    entry.sentAtTick = tick;
    return bytes + (isExact ? ROW_BYTES.exact : ROW_BYTES.short);
  }
}

/** The rows must be of one length. */
function joined(rows: Uint8Array[]): Uint8Array | undefined {
  if (rows.length === 0) return undefined;
  const bytes = new Uint8Array(rows.length * rows[0].length);
  rows.forEach((row, place) => bytes.set(row, place * row.length));
  return bytes;
}
