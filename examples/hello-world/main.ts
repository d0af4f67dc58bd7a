import { createGame } from 'sunhewn';

const game = await createGame({
  canvas: document.querySelector('canvas')!,
  blocks: [{ name: 'demo:ruby', texture: 'ruby.png', light: [15, 2, 2] }], // a URL, an image or '#rrggbb'
  generate(column) {
    // column.x and column.z are its least corner in the world; these coordinates count from there, ends included
    column.fill(0, 0, 0, 15, 9, 15, 'stone');
    if (column.x === 0 && column.z === 0) column.set(8, 10, 8, 'demo:ruby');
  },
  spawn: [8.5, 14, 2.5],
  settings: { preset: 'low' },
});

game.on('blockChange', ({ position, from, to }) => console.log(position, from, to));
await game.spawn({ model: { block: 'oak_planks' }, position: [4.5, 20, 4.5], gravity: true });
