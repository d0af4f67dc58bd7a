import type { Vec3 } from '../../../core/coordinates';
import { type Entity, MAX_KIND_CHARACTERS } from '../../../engine/entities/entity';
import { type EntityBatch, Motion, SET_ROW_LENGTH } from '../../../protocol/entity-messages';
import type { WireBatch, WireChange, WireSpawn } from '../../../protocol/network/entity-messages';
import { MAX_BATCH_CHANGES, MAX_BATCH_SPAWNS, MAX_FRAME_BYTES } from '../../../protocol/network/limits';
import type { ServerLine } from '../server-line';

/** With this many unanswered, what scripts do is gathered and not sent. */
const MAX_OPEN_BATCHES = 32;
/** A character takes up to three bytes, and the last item may run over. */
const BATCH_CHARACTERS = MAX_FRAME_BYTES / 8;

const MOTION_FIELDS = {
  east: Motion.velocity,
  up: Motion.velocity + 1,
  south: Motion.velocity + 2,
  yaw: Motion.yaw,
  pitch: Motion.pitch,
  headYaw: Motion.headYaw,
  scale: Motion.scale,
};

export interface SentBatch {
  message: WireBatch;
  /** That of the last of the page's batches that is wholly in this message or those before it. */
  sequence: number;
  /** Of its spawns' models, by name. */
  definitions: Map<string, string>;
}

/** Gathers what a page's scripts do to entities, and sends it to the server in each tick. It is all sent again after a break. */
export class BatchSender {
  private readonly open: SentBatch[] = [];
  private readonly spawns = new Map<number, { spawn: WireSpawn; definition: string | undefined }>();
  private readonly changes = new Map<number, WireChange>();
  private readonly removed = new Set<number>();
  private gatheredSequence = 0;
  private sentSequence = 0;

  constructor(
    private readonly line: Pick<ServerLine, 'tell' | 'welcome'>,
    /** Whether the server is sure to have a model. */
    private readonly isInUse: (model: string) => boolean,
  ) {}

  add({ sequence, spawned, models, motion, details, removed }: EntityBatch): void {
    this.gatheredSequence = sequence;
    for (const [ticket, entity] of spawned)
      this.spawns.set(ticket, { spawn: toSpawn(ticket, entity), definition: models.get(entity.model) });
    for (let row = 0; row < motion.length; row += SET_ROW_LENGTH) {
      const change = this.changeOf(motion[row + Motion.id]);
      const position = [...motion.subarray(row + Motion.position, row + Motion.position + 3)] as Vec3;
      if (!Number.isNaN(position[0])) change.position = position;
      for (const [key, place] of Object.entries(MOTION_FIELDS))
        if (!Number.isNaN(motion[row + place])) change[key as keyof typeof MOTION_FIELDS] = motion[row + place];
    }
    for (const [id, { gravity, collides, floats, jumpSpeed, animation, data }] of details)
      Object.assign(this.changeOf(id), { gravity, collides, floats, jumpSpeed, animation: shortened(animation), data });
    for (const id of removed) {
      this.changes.delete(id);
      this.removed.add(id);
    }
  }

  /** Call in every tick. */
  send(): void {
    while (this.hasUnsent && this.line.welcome && this.open.length < MAX_OPEN_BATCHES) {
      const batch = this.take();
      this.open.push(batch);
      this.tell(batch, this.isInUse);
    }
  }

  /** Call for each new connection. */
  sendAgain(): void {
    for (const batch of this.open) this.tell(batch, () => false);
  }

  /** Gives those that the server has now answered. */
  takeServed(count: number): SentBatch[] {
    return this.open.splice(0, count);
  }

  private get hasUnsent(): boolean {
    return this.spawns.size + this.changes.size + this.removed.size > 0;
  }

  private changeOf(id: number): WireChange {
    const change = this.changes.get(id) ?? { id };
    this.changes.set(id, change);
    return change;
  }

  private tell({ message, definitions }: SentBatch, isKnown: (model: string) => boolean): void {
    const models = [...definitions].flatMap(([name, definition]) => (isKnown(name) ? [] : definition));
    this.line.tell({ ...message, models });
  }

  /** As much as fits in one message. */
  private take(): SentBatch {
    const message: WireBatch = { type: 'changeEntities', models: [], spawns: [], changes: [], removed: [] };
    const definitions = new Map<string, string>();
    let characters = 0;
    for (const id of this.removed) {
      this.removed.delete(id);
      if (message.removed.push(id) === MAX_BATCH_CHANGES) break;
    }
    for (const [ticket, { spawn, definition }] of this.spawns) {
      if (message.spawns.length === MAX_BATCH_SPAWNS || characters > BATCH_CHARACTERS) break;
      this.spawns.delete(ticket);
      message.spawns.push(spawn);
      characters += spawn.data.length + (definitions.has(spawn.model) ? 0 : (definition?.length ?? 0));
      if (definition) definitions.set(spawn.model, definition);
    }
    for (const [id, change] of this.changes) {
      if (message.changes.length === MAX_BATCH_CHANGES || characters > BATCH_CHARACTERS) break;
      this.changes.delete(id);
      message.changes.push(change);
      characters += (change.data?.length ?? 0) + (change.animation?.length ?? 0);
    }
    if (!this.hasUnsent) this.sentSequence = this.gatheredSequence;
    return { message, sequence: this.sentSequence, definitions };
  }
}

/** A name that is too long for the server is no animation there. */
function shortened(animation: string | null): string | null {
  return animation?.slice(0, MAX_KIND_CHARACTERS) ?? null;
}

function toSpawn(ticket: number, entity: Entity): WireSpawn {
  const { kind, model, size, saved, position, yaw, pitch, headYaw, scale } = entity;
  const { gravity, collides, floats, jumpSpeed, animation, data } = entity;
  const [east, up, south] = entity.velocity;
  return {
    ...{ ticket, kind, model, size, saved, position, east, up, south, yaw, pitch, headYaw, scale },
    ...{ gravity, collides, floats, jumpSpeed, animation: shortened(animation), data },
  };
}
