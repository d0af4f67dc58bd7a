import { InputError } from '../core/input-error';
import type { Opening, Request, SendToPage, ToHost } from '../protocol/host-messages';
import type { StartWorker } from '../protocol/jobs';
import { createGenerator } from '../worldgen/create-generator';
import type { Generator } from '../worldgen/generator';
import { WATER_LEVEL } from '../worldgen/levels';
import { OpenWorld } from './open-world';
import { WorkerPool } from './worker-pool';

/** The host works this long before it looks for new messages, which bounds how long an edit can wait. */
const TURN_MILLISECONDS = 6;

/** All that the host needs from where it runs. */
export interface HostPlatform {
  send: SendToPage;
  startWorker: StartWorker;
  workerCount: number;
  nowMilliseconds(): number;
  /** Runs a task soon, after the messages that are already waiting. */
  defer(task: () => void): void;
}

/** Owns the world, and answers the page. */
export class Host {
  private readonly pool: WorkerPool;
  private open: { opening: Opening; generator: Generator; world: OpenWorld } | null = null;
  private turnIsDue = false;

  constructor(private readonly platform: HostPlatform) {
    const fail = (message: string): void => platform.send({ type: 'failed', message });
    this.pool = new WorkerPool(platform.startWorker, platform.workerCount, () => this.scheduleTurn(), fail);
  }

  receive(message: ToHost): void {
    try {
      this.dispatch(message);
    } catch (error) {
      if (!(error instanceof InputError && 'id' in message)) throw error;
      this.platform.send({ type: 'refusal', id: message.id, message: error.message });
    }
    this.scheduleTurn();
  }

  /** Call twenty times a second. */
  tick(): void {
    if (this.open?.world.tick()) this.scheduleTurn();
  }

  private dispatch(message: ToHost): void {
    const { send } = this.platform;
    if (message.type === 'open') {
      const generator = createGenerator(message.ask.world);
      this.open = {
        opening: message.ask,
        generator,
        world: new OpenWorld(message.ask, generator.range, this.pool, send),
      };
      return send({ type: 'answer', id: message.id, answer: { range: generator.range, seaLevel: WATER_LEVEL + 1 } });
    }
    if (!this.open) throw new Error(`"${message.type}" came before a world was open`);
    const { opening, generator, world } = this.open;
    switch (message.type) {
      case 'viewpoint':
        return world.moveTo(message.viewpoint);
      case 'remesh':
        return world.remesh(message.options);
      case 'columnRead':
        return world.receiveColumn(message.column);
      case 'settle':
        return world.answerWhenSettled(message.id);
      case 'findView':
        return send({ type: 'answer', id: message.id, answer: generator.findView(message.ask) });
      case 'locate':
        return send({
          type: 'answer',
          id: message.id,
          answer: generator.locate(message.ask.biome, message.ask.x, message.ask.z),
        });
      case 'map':
        return this.drawMap(opening, message);
      default:
        return world.enqueue(message);
    }
  }

  private drawMap(opening: Opening, request: Extract<Request, { type: 'map' }>): void {
    this.pool.run('map', { world: opening.world, area: request.ask }, [], {
      done: (answer) => this.platform.send({ type: 'answer', id: request.id, answer }),
      lost: () => this.drawMap(opening, request),
    });
  }

  private scheduleTurn(): void {
    if (this.turnIsDue) return;
    this.turnIsDue = true;
    this.platform.defer(() => {
      this.turnIsDue = false;
      const deadline = this.platform.nowMilliseconds() + TURN_MILLISECONDS;
      if (this.open?.world.work(() => this.platform.nowMilliseconds() < deadline)) this.scheduleTurn();
    });
  }
}
