import { toSection, WORLD_LIMIT } from '../../../core/coordinates';
import { clamp } from '../../../core/math';
import type { Viewpoint } from '../../../protocol/host-messages';
import type { PlayerReport } from '../../../protocol/entity-messages';
import { toMove } from '../../../protocol/network/entity-messages';
import type { ServerLine } from '../server-line';

/** A little under two ticks, so that every second report of a walk is sent as it comes. */
const GAP_MS = 90;
/** A camera that is this near the player need not be told of. */
const NEAR_COLUMNS = 1;

/** Sends the server about ten of a page's reports of its player in a second, and always the last, and where its camera is. */
export class MoveSender {
  private latest: { report: PlayerReport; atMs: number; heardAtMs: number } | undefined;
  /** By the page's clock. */
  private sentAtMs = -Infinity;
  private isSent = true;
  private sentCamera = 'null';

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

  follow({ columnX, columnZ }: Pick<Viewpoint, 'columnX' | 'columnZ'>): void {
    const [x, , z] = this.latest?.report.position.map(toSection) ?? [Infinity, 0, 0];
    const isByPlayer = Math.max(Math.abs(x - columnX), Math.abs(z - columnZ)) <= NEAR_COLUMNS;
    const middleOf = (column: number): number => clamp(column * 16 + 8, -WORLD_LIMIT, WORLD_LIMIT);
    const place: [number, number] | null = isByPlayer ? null : [middleOf(columnX), middleOf(columnZ)];
    if (String(place) !== this.sentCamera) this.line.tell({ type: 'camera', place });
    this.sentCamera = String(place);
  }

  /** Call for each new connection. */
  sendAgain(): void {
    this.sentCamera = 'null';
    this.send();
  }

  private send(): void {
    if (!this.latest) return;
    this.line.tell(toMove(this.latest.report, this.latest.atMs));
    this.sentAtMs = this.latest.atMs;
    this.isSent = true;
  }
}
