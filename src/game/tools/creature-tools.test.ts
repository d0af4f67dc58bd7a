import { expect, test, vi } from 'vitest';
import { CreatureTools } from './creature-tools';

vi.mock('../../content/creatures/local-life', async (original) => ({
  ...(await original()),
  lifeOf: ({ life }) => life,
}));

test('quick undos and redos of a creature never leave two of it', async () => {
  const living = new Set();
  const life = {
    events: { on() {} },
    async place(_, position, yaw) {
      await new Promise((resolve) => setTimeout(resolve));
      const creature = { identity: { id: 'sheep' }, animal: { body: { position, yaw }, isGone: false } };
      living.add(creature);
      return creature;
    },
    remove: (creature) => (creature.animal.isGone = living.delete(creature)),
  };
  const tools = new CreatureTools({
    game: { life, server: () => null, on() {}, target: () => null, player: () => ({ yaw: 0 }) },
  });
  await tools.summon('sheep', [0, 64, 0]);
  await Promise.all(['undo', 'redo', 'undo', 'redo'].map((direction) => tools.step(direction)));
  expect(living.size).toBe(1);
});
