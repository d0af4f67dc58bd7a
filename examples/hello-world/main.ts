import { createGame } from 'sunhewn';

const game = await createGame({
  canvas: document.querySelector('canvas')!,
  seed: 'hello',
  terrain: 'flat',
  settings: { preset: 'low' },
});

game.on('edit', ({ changes }) => console.log(changes));
