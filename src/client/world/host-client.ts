import type { Ground } from '../../api/common';
import { Emitter } from '../../core/emitter';
import { CodedError, InputError, messageOf } from '../../core/input-error';
import { Store } from '../../core/store';
import type {
  Answered,
  Findings,
  FromHost,
  Opening,
  PackRules,
  Request,
  Requests,
  StartHost,
  ToHost,
  WorldShape,
} from '../../protocol/host-messages';
import type { ColumnSource } from '../saves/column-memory';
import type { ColumnPosition } from '../../core/coordinates';
import type { BlockScope } from '../../engine/blocks/state-registry';
import type { BlockChanges } from '../../engine/world/block-changes';
import { HistoryBackup } from './history-backup';
import type { JoinedWorld } from './joined-world';

/** What the host sends for the page to show. */
export type HostUpdate = Exclude<
  FromHost,
  {
    type:
      | 'answer'
      | 'refusal'
      | 'progress'
      | 'failed'
      | 'found'
      | 'columnWanted'
      | 'columnsChanged'
      | 'columnDamaged'
      | 'entitiesDamaged'
      | 'terrainWanted'
      | 'blocksChanged';
  }
>;

/** A host that dies more often than this in a minute has a fault that the next would have too. */
const MAX_DEATHS_A_MINUTE = 5;

export const NO_FINDINGS: Findings = {
  unknownBlocks: {},
  entities: {},
  problems: [],
  problemCount: 0,
  notes: [],
  noteCount: 0,
};

interface Asker {
  request: Request;
  resolve(answer: Requests[keyof Requests]['answer']): void;
  reject(error: Error): void;
  onProgress?(share: number): void;
  /** Its change is in the save, though its answer has yet to come. */
  made?: Answered;
}

/**
 * The page's end of the line to the host. It turns requests into promises, and joins the host to its save. A host
 * that dies is replaced: the next gets the save and the undo history, and is asked for whatever was left undone.
 */
export class HostClient {
  readonly shape: Promise<WorldShape>;
  readonly findings = new Store(NO_FINDINGS);
  readonly events = new Emitter<{
    update: HostUpdate;
    blocksChanged: BlockChanges;
    columnChanged: ColumnPosition;
    terrainWanted: ColumnPosition;
    /** The new host knows nothing of what the page holds, or where it looks. */
    replaced: null;
    failed: CodedError;
  }>();

  /** Where the names of this world's blocks are looked up. By default, in every set on the page. */
  blockScope: BlockScope | undefined;

  /** In a joined world. */
  visit: JoinedWorld | undefined;

  /** It grows whenever blocks have changed, and is 0 for a world that is still as its source has it. */
  changeCount: number;

  private line: ReturnType<StartHost>;
  private readonly waiting = new Map<number, Asker>();
  private nextId = 0;
  private deathTimesMs: number[] = [];
  private failure: Error | null = null;

  constructor(
    private readonly startHost: StartHost,
    public wanted: Pick<Opening, 'world'> & Partial<Omit<Opening, 'savedColumns' | 'savedEntities' | 'history'>>,
    private readonly columns: ColumnSource,
    onProgress?: (share: number) => void,
    private readonly history = new HistoryBackup(),
  ) {
    this.changeCount = columns.keys().length;
    this.line = this.start();
    this.shape = this.ask('open', this.opening(), onProgress);
  }

  ask<Type extends keyof Requests>(
    type: Type,
    ask: Requests[Type]['ask'],
    onProgress?: (share: number) => void,
    signal?: AbortSignal,
  ): Promise<Requests[Type]['answer']> {
    const request = { type, id: this.nextId++, ask } as Request;
    const cancel = (): void => this.tell({ type: 'cancel', id: request.id });
    const answer = new Promise<Requests[Type]['answer']>((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      if (signal?.aborted) return reject(new InputError('Cancelled', 'cancelled'));
      // Only a request that is under way can be given up, so one that was still queued is told again.
      const hear = (share: number): void => (signal?.aborted ? cancel() : onProgress?.(share));
      this.waiting.set(request.id, { request, resolve, reject, onProgress: hear });
      this.line.post(request);
    });
    signal?.addEventListener('abort', cancel);
    return signal ? answer.finally(() => signal.removeEventListener('abort', cancel)) : answer;
  }

  /** What the world is made from. */
  get origin(): 'file' | 'seed' | 'custom' {
    return (this.visit?.record ?? this.wanted).source ? 'file' : this.wanted.customTerrain ? 'custom' : 'seed';
  }

  /** Null unless it is Sunhewn's own natural terrain. */
  get naturalSeed(): string | null {
    return this.origin === 'seed' && this.wanted.world.terrain === 'natural' ? this.seed : null;
  }

  /** Whether the world is a server's. */
  get isShared(): boolean {
    return Boolean(this.visit ?? this.wanted.server);
  }

  get isStopped(): boolean {
    return this.failure !== null;
  }

  get packs(): PackRules | null {
    return this.wanted.packs ?? null;
  }

  async usePacks(packs: PackRules | null): Promise<void> {
    this.wanted = { ...this.wanted, packs };
    await this.ask('usePacks', packs);
  }

  /** Stands a schematic on other ground. Another host takes over, as it would from one that had died, so nothing is lost. */
  async useGround(ground: Ground): Promise<WorldShape> {
    await this.ask('flush', null);
    const { source } = this.wanted;
    this.wanted = { ...this.wanted, source: source && { ...source, ground } };
    this.line.stop();
    const request = { type: 'open', id: 0, ask: this.opening() } as const;
    const shape = new Promise((resolve, reject) => this.waiting.set(0, { request, resolve, reject }));
    this.restart();
    return shape.catch((error: unknown) => {
      if (!this.failure) this.fail(messageOf(error));
      throw error;
    }) as Promise<WorldShape>;
  }

  tell(message: Exclude<ToHost, Request>, transfer?: ArrayBuffer[]): void {
    this.line.post(message, transfer);
  }

  stop(error = new CodedError('The world was closed.', 'destroyed')): void {
    this.line.stop();
    this.failure ??= error;
    for (const { reject } of this.waiting.values()) reject(error);
    this.waiting.clear();
  }

  private start(): ReturnType<StartHost> {
    return this.startHost(
      (message) => this.receive(message),
      (cause) => this.replace(cause),
    );
  }

  /** The world's. */
  get seed(): string {
    return this.wanted.world.seed;
  }

  private opening(): Opening {
    const kept = {
      savedColumns: this.columns.keys(),
      savedEntities: this.columns.entityRecords(),
      history: this.history.whole(),
    };
    return { source: null, packs: null, simulationDisabled: false, ...this.wanted, ...kept };
  }

  private replace(cause: string): void {
    this.deathTimesMs = [...this.deathTimesMs.filter((ms) => ms > Date.now() - 60_000), Date.now()];
    if (this.deathTimesMs.length > MAX_DEATHS_A_MINUTE) return this.fail(cause);
    this.restart();
  }

  private restart(): void {
    this.line = this.start();
    // The first request was the one to open, and is still waiting if the first host never answered.
    this.line.post({ type: 'open', id: 0, ask: this.opening() });
    const unanswered = [...this.waiting.values()].filter(({ request }) => request.type !== 'open');
    // First, since what it asks for, such as the clipboard's build, may be needed by the rest.
    this.events.emit('replaced', null);
    for (const { request, made } of unanswered) {
      if (made) this.take(request.id)?.resolve(made.answer);
      else this.line.post(request);
    }
  }

  private receive(message: FromHost): void {
    const { line, columns } = this;
    switch (message.type) {
      case 'failed':
        return this.fail(message.message);
      case 'found':
        return this.findings.update(message.findings);
      case 'columnWanted':
        return void columns
          .read(message.x, message.z)
          .then((column) => line.post({ type: 'columnRead', column, isForFar: message.isForFar }));
      case 'terrainWanted':
        return this.events.emit('terrainWanted', { x: message.x, z: message.z });
      case 'blocksChanged':
        return this.events.emit('blocksChanged', message.changes);
      case 'columnsChanged':
        this.changeCount += message.columns.length;
        if (message.history) this.history.add(message.history);
        for (const made of message.made) Object.assign(this.waiting.get(made.id) ?? {}, { made });
        if (message.columns.length + message.entities.length > 0) columns.store(message.columns, message.entities);
        for (const column of message.columns) this.events.emit('columnChanged', column);
        return message.answers.forEach((answer) => this.receive(answer));
      case 'columnDamaged':
        return columns.setAside(message.column, message.problem);
      case 'entitiesDamaged':
        return columns.noteDamage(message.problem);
      case 'progress':
        return this.waiting.get(message.id)?.onProgress?.(message.share);
      case 'answer':
        return this.take(message.id)?.resolve(message.answer);
      case 'refusal':
        // A host that replaces a dead one may find that its source can no longer be read.
        if (message.id === 0 && !this.waiting.has(0)) return this.fail(message.message);
        return this.take(message.id)?.reject(new InputError(message.message, message.code));
      default:
        return this.events.emit('update', message);
    }
  }

  private take(id: number): Asker | undefined {
    const asker = this.waiting.get(id);
    this.waiting.delete(id);
    return asker;
  }

  private fail(cause: string): void {
    const error = new CodedError(`The world stopped: ${cause}`, 'internal');
    this.stop(error);
    this.events.emit('failed', error);
  }
}
