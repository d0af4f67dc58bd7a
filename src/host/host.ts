import { InputError } from '../core/input-error';
import type { SendToPage, ToHost } from '../protocol/host-messages';
import type { StartWorker } from '../protocol/jobs';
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
  private world: OpenWorld | null = null;
  private turnIsDue = false;

  constructor(private readonly platform: HostPlatform) {
    this.pool = new WorkerPool(platform.startWorker, platform.workerCount, () => this.scheduleTurn());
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

  private dispatch(message: ToHost): void {
    const { send } = this.platform;
    if (message.type === 'open') {
      this.world = new OpenWorld(message.ask, this.pool, send);
      return send({
        type: 'answer',
        id: message.id,
        answer: { range: this.world.generator.range, seaLevel: WATER_LEVEL + 1 },
      });
    }
    if (!this.world) throw new Error(`"${message.type}" came before a world was open`);
    switch (message.type) {
      case 'viewpoint':
        return this.world.moveTo(message.viewpoint);
      case 'remesh':
        return this.world.remesh(message.options);
      case 'findView':
        return send({ type: 'answer', id: message.id, answer: this.world.generator.findView(message.ask) });
      case 'settle':
        return this.world.answerWhenSettled(message.id);
      case 'edit':
      case 'read':
        return this.world.enqueue(message);
    }
  }

  private scheduleTurn(): void {
    if (this.turnIsDue) return;
    this.turnIsDue = true;
    this.platform.defer(() => {
      this.turnIsDue = false;
      const deadline = this.platform.nowMilliseconds() + TURN_MILLISECONDS;
      if (this.world?.work(() => this.platform.nowMilliseconds() < deadline)) this.scheduleTurn();
    });
  }
}
