import { createGame } from 'sunhewn';
import { effect } from './chill';
import { showHelp } from './hud';
import { Round, START } from './round';
import { Sheep } from './sheep';
import { placeAt } from './valley';
import { Wisp } from './wisp';

const game = await createGame({
  canvas: document.querySelector('canvas')!,
  terrainWorker: () => new Worker(new URL('./terrain-worker.ts', import.meta.url), { type: 'module' }),
  heights: [0, 47],
  spawn: START.position,
  time: '18:10',
  player: { canFly: false, canBuild: false, reach: 0, hotbar: [] },
  buttons: { restart: { key: 'Enter', gamepad: 3, icon: '↺' } },
  settings: { viewDistance: 6 },
});
game.addEffect(effect);

// Each sheep's pasture is at its own angle and distance from the pen.
const flock = await Promise.all(
  [12, 22, 18, 26, 17, 25, 21].map((far, index) => Sheep.spawn(game, placeAt(index * 0.8 - 2.3, far))),
);
const wisps = await Promise.all([0, 1.6, 4.6].map((angle) => Wisp.spawn(game, angle)));

let round = new Round(game, flock, wisps);
let isPlaying = false;
game.on('tick', () => round.tick(isPlaying));
// Either mouse button, either trigger and a tap are all clicks.
game.on('click', () => round.shoo());
game.on('button', ({ name, isDown }) => {
  if (name === 'restart' && isDown) round = new Round(game, flock, wisps);
});
game.on('controls', (controls) => {
  isPlaying = controls.isPlaying;
  showHelp(!isPlaying);
});

// To try things in the browser's console.
Object.assign(window, { game });
