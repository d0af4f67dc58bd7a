import { InputError } from '../core/input-error';
import type { FromHost, Request, Requests, StartHost, ToHost } from '../protocol/host-messages';

/** What the host sends without being asked. */
export type HostNews = Exclude<FromHost, { type: 'answer' | 'refusal' | 'failed' }>;

type Answer = Requests[keyof Requests]['answer'];

/** The page's end of the line to the host. It turns requests into promises. */
export class HostClient {
  onNews: (news: HostNews) => void = () => {};
  onFailure: (error: Error) => void = () => {};

  private readonly line: ReturnType<StartHost>;
  private readonly waiting = new Map<number, { resolve(answer: Answer): void; reject(error: Error): void }>();
  private nextId = 0;
  private failure: Error | null = null;

  constructor(startHost: StartHost) {
    this.line = startHost((message) => this.receive(message));
  }

  ask<Type extends keyof Requests>(type: Type, ask: Requests[Type]['ask']): Promise<Requests[Type]['answer']> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      const id = this.nextId++;
      this.waiting.set(id, { resolve, reject });
      this.line.post({ type, id, ask } as Request);
    });
  }

  tell(message: Exclude<ToHost, Request>): void {
    this.line.post(message);
  }

  stop(): void {
    this.line.stop();
  }

  private receive(message: FromHost): void {
    if (message.type === 'failed') return this.fail(new Error(`The world stopped: ${message.message}`));
    if (message.type !== 'answer' && message.type !== 'refusal') return this.onNews(message);
    const asker = this.waiting.get(message.id);
    this.waiting.delete(message.id);
    if (message.type === 'answer') asker?.resolve(message.answer);
    else asker?.reject(new InputError(message.message));
  }

  private fail(error: Error): void {
    this.failure = error;
    for (const { reject } of this.waiting.values()) reject(error);
    this.waiting.clear();
    this.onFailure(error);
  }
}
