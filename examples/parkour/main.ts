import { createGame } from 'sunhewn';
import { blocks } from './blocks';
import { course } from './course';
import { show, showHelp } from './hud';
import { Run } from './run';
import { generate } from './terrain';

const game = await createGame({
  canvas: document.querySelector('canvas')!,
  blocks,
  generate,
  heights: [0, 63],
  spawn: course[0].middle,
  time: '08:00',
  // A little quicker and springier than usual, with nothing to build or aim at.
  player: { walkSpeed: 5, jumpSpeed: 9.2, airControl: 0.24, canFly: false, canBuild: false, reach: 0, hotbar: [] },
  buttons: { restart: { key: 'Enter', gamepad: 3, icon: '↺' } },
  settings: { viewDistance: 8, fov: 75 },
  // The best time is kept in this save.
  save: 'parkour',
}).catch((error: Error) => {
  // The game may be open in another tab, for one.
  show('message', error.message);
  throw error;
});

let run = new Run(game);
game.on('tick', () => run.tick());
game.on('button', ({ name, isDown }) => {
  if (name === 'restart' && isDown) run = new Run(game);
});
game.on('controls', ({ isPlaying }) => showHelp(!isPlaying));

// To try things in the browser's console.
Object.assign(window, { game });
