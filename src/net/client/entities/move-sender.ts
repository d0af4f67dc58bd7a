import type { PlayerReport } from '../../../protocol/entity-messages';
import { toMove } from '../../../protocol/network/entity-messages';
import type { ServerLine } from '../server-line';

/** A little under two ticks, so that every second report of a walk is sent as it comes. */
const GAP_MS = 90;

/** Sends the server about ten of a page's reports of its player in a second, and always the last. */
export class MoveSender {
  private latest: { report: PlayerReport; atMs: number; heardAtMs: number } | undefined;
  /** By the page's clock. */
  private sentAtMs = -Infinity;
  private isSent = true;

  constructor(private readonly line: Pick<ServerLine, 'tell'>) {}

  /** `atMs` is by the page's clock, and `nowMs` by this thread's. */
  report(report: PlayerReport, atMs: number, nowMs: number): void {
    this.latest = { report, atMs, heardAtMs: nowMs };
    this.isSent = false;
    if (atMs - this.sentAtMs >= GAP_MS) this.send();
  }

  tick(nowMs: number): void {
    if (!this.isSent && this.latest && nowMs - this.latest.heardAtMs >= GAP_MS) this.send();
  }

  /** Call for each new connection too. */
  send(): void {
    if (!this.latest) return;
    this.line.tell(toMove(this.latest.report, this.latest.atMs));
    this.sentAtMs = this.latest.atMs;
    this.isSent = true;
  }
}
