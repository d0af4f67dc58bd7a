import { fetched } from '../../core/fetched';
import { createInbox } from '../../core/inbox';
import { InputError, messageOf } from '../../core/input-error';
import { whenLoaded } from '../../core/not-loaded';
import type { Joining, Opening, PackRules, Request, Requests, SendToPage, ToHost } from '../../protocol/host-messages';
import type { StartWorker } from '../../protocol/jobs';
import { FindingsLog } from '../../sim/findings-log';
import { generatedSource } from '../../sim/sources/generated-source';
import { Simulation, type SimulationOwner } from '../../sim/simulation';
import { ViewStream } from '../../stream/view-stream';
import type { Replica } from '../../net/client/replica';
import type { ServerLine } from '../../net/client/server-line';
import type { Welcome } from '../../protocol/network/server-messages';
import type { Dial } from '../../protocol/network/socket';
import { retried } from './retried';
import { useModels } from './use-models';
import { WorkerPool } from '../../sim/worker-pool';
import { loadGenerator } from '../../content/terrain/load-generator';
import type { CustomSource } from '../../sim/sources/custom-source';
import type { WorldSource } from '../../sim/sources/world-source';
import { loadBlockSets } from '../../engine/blocks/block-sets';
import { loadCompressor } from '../../engine/storage/compressor';
import { loadRecordReaders } from '../../engine/storage/record-readers';

/** The host works this long before it looks for new messages, which bounds how long an edit can wait. */
const TURN_MILLISECONDS = 6;

type QueuedMessage = Exclude<ToHost, { type: 'spent' | 'terrainMade' }>;

const LARGE_CHANGES: QueuedMessage['type'][] = ['fill', 'setBlocks', 'paste', 'revert'];

/** Fetches what a message needs. It gives no promise if that is here already. */
function loadCodeFor({ type }: QueuedMessage): Promise<void> | undefined {
  if (type === 'columnRead') return loadRecordReaders();
  return LARGE_CHANGES.includes(type) ? loadCompressor() : undefined;
}

/** All that the host needs from where it runs. */
export interface HostPlatform {
  send: SendToPage;
  startWorker: StartWorker;
  workerCount: number;
  nowMilliseconds(): number;
  /** Runs a task soon, after the messages that are already waiting. */
  defer(task: () => void): void;
  /** For a host that may join a server. */
  loadDial?(): Promise<Dial>;
  /** Lists the Minecraft files under a server's world. */
  sourceOnServer?(joining: Joining, world: Welcome['world']): Promise<Opening['source']>;
}

/** Runs a world's simulation and one view stream for it, and answers the page. */
export class Host {
  private readonly inbox: (message: QueuedMessage) => void;
  private readonly owner: SimulationOwner;
  private readonly pool: WorkerPool;
  private readonly findings = new FindingsLog();
  private open: { simulation: Simulation; view: ViewStream; replica?: Replica } | null = null;
  private line: ServerLine | undefined;
  private customSource: CustomSource | undefined;
  private turnIsDue = false;

  constructor(private readonly platform: HostPlatform) {
    const onFailure = (message: string): void => platform.send({ type: 'failed', message });
    const { startWorker, nowMilliseconds } = platform;
    this.owner = {
      startWorker,
      nowMilliseconds,
      onChange: () => this.scheduleTurn(),
      onFailure,
      openClipboard: async (world, store) =>
        new (await import('../../compat/java/clipboard/clipboard')).SchematicClipboard(world, store, this.owner),
    };
    this.pool = new WorkerPool(this.owner, platform.workerCount);
    this.inbox = createInbox(
      (message) => this.handle(message),
      (error) => onFailure(messageOf(error)),
    );
  }

  readonly receive = (message: ToHost): void => {
    if (message.type === 'spent') return;
    // Opening a world waits for these, so they cannot queue behind it.
    if (message.type !== 'terrainMade') return this.inbox(message);
    this.customSource?.receive(message);
    this.scheduleTurn();
  };

  /** Call twenty times a second. */
  tick(): void {
    if (this.open?.simulation.tick()) this.scheduleTurn();
    this.open?.replica?.tick();
    this.open?.view.tick();
    this.line?.tick();
    this.sendFindings();
  }

  private handle(message: QueuedMessage): Promise<void> | undefined {
    const loading =
      message.type === 'viewpoint'
        ? retried(() => this.open?.view.prepareFor(message.viewpoint))
        : loadCodeFor(message);
    return loading ? loading.then(() => this.serve(message)) : this.serve(message);
  }

  private serve(message: QueuedMessage): Promise<void> | undefined {
    const refuse = (error: unknown): undefined => {
      if (!(error instanceof InputError && 'id' in message)) throw error;
      this.refuse(message, error);
    };
    try {
      if (message.type === 'open') return this.openWorld(message).catch(refuse);
      if (message.type === 'usePacks') return this.usePacks(message.ask).then(() => this.answer(message, null));
      this.dispatch(message);
      this.scheduleTurn();
      return undefined;
    } catch (error) {
      return refuse(error);
    }
  }

  private async openWorld(request: Extract<Request, { type: 'open' }>): Promise<void> {
    const { id, ask: opening } = request;
    const { owner, pool } = this;
    const { send } = this.platform;
    if (
      opening.server ||
      opening.source ||
      opening.savedColumns.length + opening.savedEntities.length > 0 ||
      opening.history
    )
      await Promise.all([loadBlockSets(), loadRecordReaders(), loadCompressor()]);
    const onProgress = (share: number): void => send({ type: 'progress', id, share });
    if (opening.server) this.open = await this.joinServer(opening, opening.server, onProgress);
    else {
      const simulation = new Simulation(opening, await this.openSource(opening, onProgress), owner, send);
      this.open = { simulation, view: new ViewStream(simulation, pool, send) };
    }
    if (opening.packs) await this.usePacks(opening.packs);
    this.answer(request, this.open.simulation.source.shape);
  }

  private async joinServer(
    opening: Opening,
    joining: Joining,
    onProgress: (share: number) => void,
  ): Promise<NonNullable<Host['open']>> {
    const { send, nowMilliseconds, loadDial } = this.platform;
    if (!loadDial) throw new InputError('A server cannot be joined from here.');
    const [{ join, Replica }, dial] = await fetched(Promise.all([import('../../net/client/join'), loadDial()]));
    const { line, welcome, attach } = join(joining, dial, nowMilliseconds, send);
    this.line = line;
    const { world, edited } = await welcome;
    const files = world.source && (await this.platform.sourceOnServer?.(joining, world));
    if (files === undefined) throw new InputError('A world on a Minecraft file cannot be joined from here.');
    const source = await this.openSource({ ...opening, world: world.options, source: files }, onProgress);
    const replica: Replica = new Replica(opening, source, this.owner, send, line, edited, () => view);
    const view = new ViewStream(replica.simulation, this.pool, replica.forward);
    attach(replica);
    return { simulation: replica.simulation, view, replica };
  }

  private async openSource(opening: Opening, onProgress: (share: number) => void): Promise<WorldSource> {
    const { owner, pool, findings, platform } = this;
    const { world, source, customTerrain, usesCache } = opening;
    if (source) {
      const { openImportedSource } = await import('../../compat/java/streaming/imported-sources');
      return openImportedSource(source, { owner, pool, findings, onProgress, usesCache });
    }
    if (customTerrain) {
      const { CustomSource } = await import('../../sim/sources/custom-source');
      return (this.customSource = new CustomSource(customTerrain, platform.send)).open();
    }
    if (world.terrain === 'custom')
      throw new InputError("This world was built on a game's own terrain, and opens only with that generator.");
    return generatedSource(await loadGenerator(world), world, pool);
  }

  private async usePacks(packs: PackRules | null): Promise<void> {
    await useModels(packs?.models ?? null);
    this.pool.setUpAll({ type: 'useModels', input: packs?.models ?? null });
    this.open?.view.restyle(packs?.colorMaps);
  }

  private dispatch(message: Exclude<QueuedMessage, { type: 'open' | 'usePacks' }>): void {
    // The page hears that opening was refused, and stops this host.
    if (!this.open) return;
    const { simulation, view, replica } = this.open;
    const { source } = simulation;
    switch (message.type) {
      case 'viewpoint':
        return view.moveTo(message.viewpoint);
      case 'remesh':
        return view.remesh(message.options);
      case 'columnRead':
        return (message.isForFar ? view : simulation).receiveColumn(message.column);
      case 'watchBlocks':
        return simulation.watchBlocks(message.isOn);
      case 'setTime':
        simulation.clock.set(message.ask);
        return this.answer(message, null);
      case 'setWeather':
        simulation.weather.set(message.ask);
        return this.answer(message, null);
      case 'changeEntities':
        return replica ? replica.entities.changeEntities(message.batch) : view.entities.receive(message.batch);
      case 'movePlayer':
        return replica
          ? replica.entities.movePlayer(message.report, message.atMs)
          : void view.entities.player.move(message.report);
      case 'cancel':
        return (replica ?? simulation).cancel(message.id);
      case 'askServer':
        return replica?.ask(message);
      case 'tellServer':
        return this.line?.tell(message.message);
      case 'settle':
        return view.whenSettled(message.ask !== 'nearOnly', () => {
          this.sendFindings();
          this.answer(message, null);
        });
      case 'findView':
        return void this.answerWhenLoaded(message, () => source.findView(message.ask));
      case 'findSpawn':
        return void this.answerWhenLoaded(message, () => source.findSpawn?.() ?? source.findView('spawn'));
      case 'floors':
        return void this.answerWhenLoaded(message, async () =>
          (await fetched(import('../../engine/world/floors'))).findFloors(simulation.world, message.ask),
        );
      case 'hiddenLamps':
        return void this.answerWhenLoaded(message, async () =>
          (await fetched(import('../../sim/hidden-lamps'))).findHiddenLamps(simulation.world),
        );
      case 'locate':
        return void this.answerWhenLoaded(message, () =>
          source.locate(message.ask.biome, message.ask.x, message.ask.z),
        );
      case 'landmarks':
        return void this.answerWhenLoaded(message, () => source.findLandmarks?.(message.ask) ?? []);
      case 'map':
        return source.drawMap(message.ask, {
          done: (tile) => this.answer(message, tile),
          refused: (cause) => this.refuse(message, new InputError(cause)),
        });
      default:
        return (replica ?? simulation).enqueue(message);
    }
  }

  private answer<Type extends keyof Requests>(
    { id }: { type: Type; id: number },
    answer: Requests[Type]['answer'],
  ): void {
    this.platform.send({ type: 'answer', id, answer });
  }

  /** Other messages go on being served while the code that the answer needs is fetched. */
  private async answerWhenLoaded<Type extends keyof Requests>(
    request: { type: Type; id: number },
    find: () => Requests[Type]['answer'] | Promise<Requests[Type]['answer']>,
  ): Promise<void> {
    try {
      this.answer(request, await whenLoaded(find));
    } catch (error) {
      if (error instanceof InputError) this.refuse(request, error);
      else this.owner.onFailure(messageOf(error));
    }
  }

  private refuse({ id }: { id: number }, { message, code }: InputError): void {
    this.platform.send({ type: 'refusal', id, message, code });
  }

  private sendFindings(): void {
    if (this.findings.hasChanged) this.platform.send({ type: 'found', findings: this.findings.take() });
  }

  private scheduleTurn(): void {
    if (this.turnIsDue) return;
    this.turnIsDue = true;
    this.platform.defer(() => {
      this.turnIsDue = false;
      const deadline = this.platform.nowMilliseconds() + TURN_MILLISECONDS;
      if ((this.open?.replica ?? this.open?.simulation)?.work(() => this.platform.nowMilliseconds() < deadline))
        this.scheduleTurn();
    });
  }
}
