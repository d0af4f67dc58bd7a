import { describe, expect, onTestFinished, test } from 'vitest';
import { startLocalHost } from '../../test/support/local-host';
import { editsFor } from '../../test/support/worlds';
import { parseState } from '../blocks/states';
import { unpackLight } from '../core/light-value';
import { HostClient } from '../game/host-client';

async function openFlat(viewDistance = 2) {
  const client = new HostClient(startLocalHost);
  onTestFinished(() => client.stop());
  const news = [];
  /** What the page would hold: each section's quads. */
  const shown = new Map();
  client.onNews = (message) => {
    news.push(message);
    if (message.type === 'columnMeshed')
      shown.set(
        `${message.mesh.x},${message.mesh.z}`,
        message.mesh.sections.map(({ quads }) => quads.join()),
      );
    if (message.type === 'meshDropped') shown.delete(`${message.x},${message.z}`);
    if (message.type === 'sectionsMeshed')
      for (const { x, z, index, value } of message.meshes) shown.get(`${x},${z}`)[index] = value.quads.join();
  };
  await client.ask('open', { seed: '', caveBias: 0, terrain: 'flat' });
  const moveTo = (columnX, yaw = 0) =>
    client.tell({ type: 'viewpoint', viewpoint: { columnX, columnZ: 0, yaw, viewDistance } });
  return {
    client,
    news,
    shown,
    moveTo,
    settle: () => client.ask('settle', null),
    ofType: (type) => news.filter((message) => message.type === type),
  };
}

describe('streaming', () => {
  test('sends the nearest columns first, and those ahead before those behind', async () => {
    const { moveTo, settle, shown } = await openFlat(6);
    moveTo(0);
    await settle();
    const order = [...shown.keys()];
    expect(order).toHaveLength(137);
    expect(order.indexOf('0,0')).toBeLessThan(5);
    expect(order.indexOf('0,3')).toBeLessThan(order.indexOf('0,6'));
    expect(order.indexOf('0,6')).toBeLessThan(order.indexOf('0,-4'));
  });

  test('drops what is left behind, and keeps its edits for the return', async () => {
    const { client, moveTo, settle, shown } = await openFlat();
    moveTo(0);
    await client.ask('edit', editsFor([['torch', [15, 141, 3]]]));
    await settle();
    const before = new Map(shown);
    moveTo(100);
    // Reading far and wide pushes the edited column out of those that are kept for scripts.
    for (let column = 0; column < 40; column++) await client.ask('read', [2000 + column * 16, 0, 0]);
    await settle();
    expect([...shown.keys()].filter((key) => before.has(key))).toEqual([]);
    moveTo(0);
    await settle();
    expect(shown).toEqual(before);
  });
});

describe('an edit', () => {
  test('on a border sends both sides in one message, so that no hole shows', async () => {
    const { client, moveTo, settle, ofType } = await openFlat();
    moveTo(0);
    await settle();
    await client.ask('edit', editsFor([['air', [15, 140, 8]]]));
    expect(
      ofType('sectionsMeshed')[0]
        .meshes.map(({ x, z, index }) => [x, z, index])
        .sort(),
    ).toEqual([
      [0, 0, 8],
      [1, 0, 8],
    ]);
  });

  test('does not wait for the columns that are streaming', async () => {
    const { client, moveTo, shown } = await openFlat(16);
    moveTo(0);
    await client.ask('edit', editsFor([['stone', [0, 141, 0]]]));
    expect(shown.size).toBeLessThan(200);
  });

  test('made while its column is being meshed shows all the same', async () => {
    const { client, moveTo, settle, shown } = await openFlat(3);
    moveTo(0);
    for (let x = -40; x <= 40; x += 4) await client.ask('edit', editsFor([['glowstone', [x, 141, 15]]]));
    await settle();
    const streamed = new Map(shown);
    client.tell({ type: 'remesh', options: { smoothLighting: true } });
    await settle();
    expect(streamed).toEqual(shown);
  });

  test('is seen, with its light, by a read that follows it, anywhere in the world', async () => {
    const { client } = await openFlat();
    void client.ask('edit', editsFor([['torch', [-10_000_000, 141, 15]]]));
    const [torch, beside] = await Promise.all([15, 17].map((z) => client.ask('read', [-10_000_000, 141, z])));
    expect(torch.state).toBe(parseState('torch'));
    expect(unpackLight(beside.light)).toEqual({ sky: 15, r: 12, g: 12, b: 12 });
  });
});
