import { BAKED_STATES } from '../blocks/baked-states';
import { Fluid } from '../blocks/definition';
import { FLUID } from '../blocks/state-tables';
import type { Request, Requests, SendToPage } from '../protocol/host-messages';
import type { World } from '../world/world';
import { type Change, changeOf, fillChange } from './editing/change';
import type { Editor } from './editing/editor';
import { History } from './editing/history';
import type { Residency } from './residency';
import type { Task } from './task';

export type BlockRequest = Extract<
  Request,
  { type: 'edit' | 'fill' | 'undo' | 'redo' | 'read' | 'findGround' | 'flush' }
>;

type Answer = Requests[BlockRequest['type']]['answer'];

/** Serves requests about blocks strictly in order, so that each sees all before it. */
export class RequestQueue {
  private readonly tasks: Task[] = [];
  private readonly history = new History();
  private answers: { id: number; answer: Answer }[] = [];

  constructor(
    private readonly world: World,
    private readonly editor: Editor,
    private readonly residency: Residency,
    private readonly send: SendToPage,
  ) {}

  get isEmpty(): boolean {
    return this.tasks.length === 0;
  }

  add(request: BlockRequest): void {
    this.tasks.push(this.serve(request));
  }

  /** Says whether it finished any request, and whether it is now waiting for a column. */
  run(hasTime: () => boolean): { finishedAny: boolean; isWaiting: boolean } {
    let [finished, isWaiting] = [0, false];
    while (finished < this.tasks.length && !isWaiting && hasTime()) {
      const { done, value } = this.tasks[finished].next();
      if (done) finished++;
      isWaiting = value === 'waiting';
    }
    this.tasks.splice(0, finished);
    return { finishedAny: finished > 0, isWaiting };
  }

  /** Call once what the finished requests did has been lit, shown and handed over. */
  sendAnswers(): void {
    for (const { id, answer } of this.answers.splice(0)) this.send({ type: 'answer', id, answer });
  }

  private *serve(request: BlockRequest): Task {
    const answer = yield* this.answerTo(request);
    this.answers.push({ id: request.id, answer });
  }

  private *answerTo(request: BlockRequest): Task<Answer> {
    const { history, world } = this;
    switch (request.type) {
      case 'edit':
        history.record(yield* this.apply(request, changeOf(request.ask.edits), request.ask.exact));
        return null;
      case 'fill': {
        const { from, to, state, exact } = request.ask;
        const reverse = yield* this.apply(request, fillChange(from, to, state), exact);
        history.record(reverse);
        return null;
      }
      case 'undo':
      case 'redo': {
        const change = history.take(request.type);
        if (change) history.push(request.type === 'undo' ? 'redo' : 'undo', yield* this.apply(request, change, true));
        return change !== undefined;
      }
      case 'read': {
        const [x, y, z] = request.ask;
        yield* this.residency.hold([{ x: x >> 4, z: z >> 4 }]);
        yield* this.editor.settleLight();
        return { state: world.getBlock(x, y, z), light: world.getLight(x, y, z) };
      }
      case 'findGround': {
        const { x, z } = request.ask;
        yield* this.residency.hold([{ x: x >> 4, z: z >> 4 }]);
        let y = world.maxY;
        while (y > world.minY && !isFooting(world.getBlock(x, y, z))) y--;
        return y + 1;
      }
      case 'flush':
        return null;
    }
  }

  private apply({ id }: BlockRequest, change: Change, exact: boolean): Task<Change> {
    let lastPercent = -1;
    return this.editor.apply(change, exact, (share) => {
      if (Math.floor(share * 100) === lastPercent) return;
      lastPercent = Math.floor(share * 100);
      this.send({ type: 'progress', id, share });
    });
  }
}

function isFooting(state: number): boolean {
  return BAKED_STATES[state].collision.length > 0 || FLUID[state] !== Fluid.none;
}
