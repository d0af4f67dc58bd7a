import type { EntityWorld } from '../../../engine/entities/entity-world';
import { TICKS_PER_SECOND } from '../../../engine/physics/player-motion';
import type { EntityBatch, PlayerReport, SpawnRefusal } from '../../../protocol/entity-messages';
import type { Viewpoint } from '../../../protocol/host-messages';
import type { EntityNews } from '../../../protocol/network/entity-messages';
import { MAX_MODEL_CHARACTERS, MAX_STATE_CHARACTERS } from '../../../protocol/network/limits';
import type { ServerMessage } from '../../../protocol/network/server-messages';
import type { ServerLine } from '../server-line';
import { BatchSender } from './batch-sender';
import { MoveSender } from './move-sender';
import { RemoteEntities } from './remote-entities';

const TICK_MS = 1000 / TICKS_PER_SECOND;

const TOO_LARGE: SpawnRefusal = {
  message: `model may take ${MAX_MODEL_CHARACTERS.toLocaleString('en')} characters as JSON in a shared world, with its images`,
  code: 'invalid-definition',
};

/** What tells the page of the replica's entities. */
export interface EntityViewer {
  /** That of the last of the page's batches whose outcome the entities show. */
  sequence: number;
  noteRestored(restored: { id: number }[]): void;
  sendChanges(tickets?: Map<number, number>, refusals?: Map<number, SpawnRefusal>): void;
}

/**
 * Joins a replica's entities to its server's. What the page's scripts do goes only to the server. The page shows it
 * meanwhile, and goes back to what the replica says once that shows the outcome. So a refused change is taken back.
 */
export class EntitySync {
  private readonly remotes: RemoteEntities;
  private readonly moves: MoveSender;
  private readonly batches: BatchSender;
  /** Batches that the server has answered, and whose outcome is still in the jitter buffer. */
  private readonly served: { sequence: number; changed: number[]; removed: number[]; isShown(): boolean }[] = [];
  private tickedAtMs = Infinity;

  constructor(
    private readonly entities: EntityWorld,
    line: Pick<ServerLine, 'tell' | 'welcome'>,
    private readonly nowMilliseconds: () => number,
    private readonly viewer: () => EntityViewer,
  ) {
    this.remotes = new RemoteEntities(entities);
    this.moves = new MoveSender(line);
    this.batches = new BatchSender(line, (name) => [...entities.byId.values()].some(({ model }) => model === name));
  }

  movePlayer(report: PlayerReport, atMs: number): void {
    this.moves.report(report, atMs, this.nowMilliseconds());
  }

  changeEntities(batch: EntityBatch): void {
    const viewer = this.viewer();
    const refusals = new Map<number, SpawnRefusal>();
    for (const [ticket, { model }] of batch.spawned) {
      if ((batch.models.get(model)?.length ?? 0) <= MAX_MODEL_CHARACTERS && model.length <= MAX_STATE_CHARACTERS)
        continue;
      batch.spawned.delete(ticket);
      refusals.set(ticket, TOO_LARGE);
    }
    this.batches.add(batch);
    if (batch.restored) {
      this.remotes.adopt(batch.restored);
      viewer.noteRestored(batch.restored);
      this.remotes.dropDoubtful();
    }
    // The first batch starts the updates, and sets nothing.
    viewer.sequence ||= batch.sequence;
    if (refusals.size > 0) viewer.sendChanges(undefined, refusals);
  }

  receive(message: Exclude<ServerMessage, unknown[]>): void {
    switch (message.type) {
      case 'welcome':
        this.remotes.restart(message.others);
        this.moves.sendAgain();
        return this.batches.sendAgain();
      case 'farewell':
        // After these the line is not made again, so nobody is there any more.
        if (message.reason !== 'stopping' && message.reason !== 'full') this.remotes.restart([]);
        return;
      case 'present':
        return this.remotes.notePresence(message.presence);
      case 'left':
        return this.remotes.noteLeft(message.id);
      case 'entities':
        this.remotes.receive(message, this.nowMilliseconds());
        return this.receiveAnswers(message);
    }
  }

  /** Call twenty times a second, just before the page is told what has changed. */
  tick(viewpoint: Viewpoint | null): void {
    const { entities, remotes, served } = this;
    const nowMs = this.nowMilliseconds();
    this.moves.tick(nowMs);
    if (viewpoint) this.moves.follow(viewpoint);
    this.batches.send();
    // Even steps look smoothest, but a tick that was missed must be made up.
    const elapsedMs = nowMs - this.tickedAtMs;
    this.tickedAtMs = nowMs;
    remotes.advance(nowMs, elapsedMs < 2 * TICK_MS ? TICK_MS : elapsedMs);
    for (; served.length > 0 && served[0].isShown(); served.shift()) {
      const { sequence, changed, removed } = served[0];
      this.viewer().sequence = Math.max(sequence, this.viewer().sequence);
      for (const entity of changed.map((id) => entities.byId.get(id))) if (entity) entities.setDetails(entity, {});
      for (const id of removed) remotes.renew(id);
    }
  }

  private receiveAnswers({ served = 0, spawned = [] }: EntityNews): void {
    for (const { sequence, message } of this.batches.takeServed(served)) {
      const changed = message.changes.map(({ id }) => id);
      const tests = changed.map((id) => this.remotes.whenShown(id));
      this.served.push({ sequence, changed, removed: message.removed, isShown: () => tests.every((test) => test()) });
    }
    const [tickets, refusals] = [new Map<number, number>(), new Map<number, SpawnRefusal>()];
    for (const [ticket, outcome] of spawned) {
      if (typeof outcome !== 'number') refusals.set(ticket, outcome);
      else if (this.entities.byId.has(outcome)) tickets.set(outcome, ticket);
      else refusals.set(ticket, { message: 'The entity was removed as soon as it was spawned.', code: 'cancelled' });
    }
    if (spawned.length > 0) this.viewer().sendChanges(tickets, refusals);
  }
}
