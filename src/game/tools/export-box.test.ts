import { expect, test, vi } from 'vitest';
import { exportBox } from './export-box';

vi.mock('../files/downloads', () => ({ download() {}, fileStem: (name) => name }));

async function questionAfter(report) {
  const ask = vi.fn(async () => false);
  const bench = {
    runChange: async () => ({ bytes: new Uint8Array(), version: '1.16.5', losses: {}, notes: {}, ...report }),
    worldName: () => 'home',
    app: { questions: { ask } },
  };
  await exportBox(bench, { low: [0, 0, 0], high: [0, 0, 0] });
  const [question] = ask.mock.calls[0] ?? [];
  return question && [question.text, question.choices.at(-1).label];
}

test('an export lists its losses and its notes, and offers the release that would hold more', async () => {
  const [losses, notes] = [{ 'item minecraft:mace': 2 }, { 'filled map': 1 }];
  expect(await questionAfter({})).toBeUndefined();
  expect(await questionAfter({ notes })).toEqual(['Check these in Minecraft:\n1 × filled map', 'OK']);
  expect(await questionAfter({ losses, notes, fullerVersion: '1.20.5' })).toEqual([
    'Minecraft 1.16.5 cannot hold all of it:\n2 × item mace\nCheck these in Minecraft:\n1 × filled map',
    'Export for 1.20.5',
  ]);
});
