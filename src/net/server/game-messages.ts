// Takes the messages that a game's pages send to its server's script.
import type { Json } from '../../api/common';
import { InputError } from '../../core/input-error';
import { Allowance } from './allowance';

const MESSAGES_PER_SECOND = 30;
const MESSAGE_BURST = 60;
/** A longer message counts as several. */
const CHARACTERS_EACH = 1024;
/** What is nested much deeper overflows the stack of whoever copies it. */
const MAX_DEPTH = 32;

function isSound(value: Json, depth: number): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isSound(inner, depth - 1));
}

/** One session's. It outlasts a dropped connection. */
export class GameMessages {
  private readonly allowance = new Allowance(MESSAGES_PER_SECOND, MESSAGE_BURST);
  private lastRequest = -1;

  /** Gives undefined for one that is sent again after a break. It throws an `InputError` to refuse. */
  read(request: number, json: string, nowMs: number): Json | undefined {
    if (request <= this.lastRequest) return undefined;
    if (!this.allowance.trySpend(nowMs))
      throw new InputError(`A page may send ${MESSAGES_PER_SECOND} messages a second.`);
    this.allowance.spend(Math.floor(json.length / CHARACTERS_EACH), nowMs);
    let data: Json;
    try {
      data = JSON.parse(json) as Json;
    } catch {
      throw new InputError("A message's data must be JSON.");
    }
    if (!isSound(data, MAX_DEPTH))
      throw new InputError(`A message's data may be nested ${MAX_DEPTH} deep, and its numbers must be finite.`);
    this.lastRequest = request;
    return data;
  }
}
