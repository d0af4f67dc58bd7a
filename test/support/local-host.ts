import { onTestFinished } from 'vitest';
import { parseState } from '../../src/engine/blocks/states';
import { HostClient } from '../../src/client/world/host-client';
import { ColumnMemory } from '../../src/client/saves/column-memory';
import { localThreads } from './local-threads';
import { editsFor } from './worlds';

export const FLAT = { seed: '', caveBias: 0, terrain: 'flat', generator: 2 };

/** A world on a host and workers that run in this thread, and the page's view of it. */
export function openLocalWorld({
  options = FLAT,
  columns = new ColumnMemory(),
  viewDistance = 2,
  source = null,
  platform = {},
  ...opening
} = {}) {
  const { startHost, threads, tick } = localThreads(platform);
  const client = new HostClient(startHost, { world: options, source, ...opening }, columns);
  onTestFinished(() => client.stop());
  const updates = [];
  /** What the page would hold: each section's quads. */
  const shown = new Map();
  client.events.on('update', (message) => {
    updates.push(message);
    const { type, mesh, meshes = [] } = message;
    if (type === 'columnMeshed')
      shown.set(
        `${mesh.x},${mesh.z}`,
        mesh.sections.map(({ quads }) => quads.join()),
      );
    if (type === 'meshesDropped') for (const { x, z } of message.columns) shown.delete(`${x},${z}`);
    for (const { x, z, index, value } of meshes) shown.get(`${x},${z}`)[index] = value.quads.join();
  });
  return {
    client,
    columns,
    threads,
    tick,
    shown,
    ofType: (type) => updates.filter((message) => message.type === type),
    moveTo: (columnX, eyeSection?) =>
      client.tell({ type: 'viewpoint', viewpoint: { columnX, columnZ: 0, yaw: 0, viewDistance, eyeSection } }),
    settle: () => client.ask('settle', null),
    edit: (...boxes) => client.ask('edit', { edits: editsFor(boxes), exact: false }),
    fill: (name, from, to, ...task) => client.ask('fill', { from, to, state: parseState(name), exact: false }, ...task),
    blockAt: async (...cell) => (await client.ask('read', cell)).state.replace('minecraft:', ''),
    async runTicks(count) {
      for (let done = 0; done < count; done++) {
        tick();
        await client.ask('flush', null);
      }
    },
  };
}
