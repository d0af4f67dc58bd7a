import type { ColumnPosition } from '../../core/coordinates';
import { CodedError, messageOf } from '../../core/input-error';
import { paintedBuffers, type PaintedColumn } from '../../engine/world/column-painter';
import type { BlockScope } from '../../engine/blocks/state-registry';
import type { ToHost } from '../../protocol/host-messages';
import type { Painter } from './painter';
import { loadBlocksNamed } from '../../engine/blocks/block-sets';
import { parseStateIn } from '../../engine/blocks/states';

/** A column that takes longer has failed. Nothing else tells of a worker that has closed, or a promise that never settles. */
const TIMEOUT_SECONDS = 30;

interface TerrainHost {
  events: { on(name: 'terrainWanted', handler: (position: ColumnPosition) => void): unknown };
  blockScope: BlockScope | undefined;
  tell(message: Extract<ToHost, { type: 'terrainMade' }>, transfer: ArrayBuffer[]): void;
}

/**
 * Answers the host's calls for a game's own terrain. A column that cannot be made is sent as missing, and its fault
 * goes to `report`, once however many columns it spoils.
 */
export function serveCustomTerrain(
  host: TerrainHost,
  painter: Painter,
  report: (error: CodedError) => void,
  signal: AbortSignal,
): void {
  const waiting: ColumnPosition[] = [];
  const reported = new Set<string>();
  const timers = new Set<ReturnType<typeof setTimeout>>();
  signal.addEventListener('abort', () => timers.forEach(clearTimeout));

  async function make({ x, z }: ColumnPosition): Promise<PaintedColumn<number>> {
    const { palette, sections } = await painter.paint(x, z);
    await loadBlocksNamed(palette, host.blockScope);
    return { palette: palette.map((text) => parseStateIn(host.blockScope, text)), sections };
  }

  function reportOnce({ x, z }: ColumnPosition, cause: unknown): void {
    if (reported.has(messageOf(cause))) return;
    reported.add(messageOf(cause));
    const message = `The generator failed on the column at x ${x * 16}, z ${z * 16}: ${messageOf(cause)}`;
    report(new CodedError(message, 'generator-failed', { cause }));
  }

  function startNext(): void {
    const position = timers.size < painter.capacity && !signal.aborted && waiting.shift();
    if (!position) return;
    const finish = (column: PaintedColumn<number> | null, cause?: unknown): void => {
      clearTimeout(timer);
      if (!timers.delete(timer) || signal.aborted) return;
      if (!column) reportOnce(position, cause);
      host.tell({ type: 'terrainMade', ...position, column }, column ? paintedBuffers(column) : []);
      startNext();
    };
    const giveUp = (): void => {
      const cause = new Error(`it gave no answer in ${TIMEOUT_SECONDS} seconds`);
      painter.giveUp?.(position.x, position.z, cause);
      finish(null, cause);
    };
    const timer = setTimeout(giveUp, TIMEOUT_SECONDS * 1000);
    timers.add(timer);
    make(position).then(finish, (cause) => finish(null, cause));
  }

  host.events.on('terrainWanted', (position) => {
    waiting.push(position);
    startNext();
  });
}
