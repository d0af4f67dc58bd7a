import type { ColumnPosition } from '../core/coordinates';
import { clamp } from '../core/math';
import { stateToText } from '../engine/blocks/foreign-states';
import { AIR } from '../engine/blocks/states';
import { raycast } from '../engine/physics/raycast';
import { rangeOver } from '../engine/world/column';
import { UNLOADED } from '../engine/world/world';
import type { Requests } from '../protocol/host-messages';
import type { ColumnStore } from './column-store';
import type { Task } from './task';

/** Loads each column as the ray comes to it, so a ray that soon meets something costs little whatever its reach. */
export function* castRay(
  store: ColumnStore,
  { origin, direction, reach }: Requests['raycast']['ask'],
): Task<Requests['raycast']['answer']> {
  const { blocks } = store;
  const { minY, maxY } = blocks;
  const heights = rangeOver(
    [origin[1], origin[1] + direction[1] * reach].map((y) => Math.floor(clamp(y, minY, maxY)) >> 4),
  );
  const lacking: ColumnPosition[] = [];
  function getBlock(x: number, y: number, z: number): number {
    const state = y < minY || y > maxY ? AIR : blocks.getBlock(x, y, z);
    if (state === UNLOADED) lacking.push({ x: x >> 4, z: z >> 4 });
    return state;
  }
  for (;;) {
    const hit = raycast({ getBlock }, origin, direction, reach);
    const column = lacking.pop();
    if (!column) return hit && { ...hit, state: stateToText(hit.state) };
    while (!store.loadDraft(column.x, column.z, heights)) yield 'waiting';
    yield 'working';
  }
}
