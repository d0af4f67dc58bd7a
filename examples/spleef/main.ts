import { createGame } from 'sunhewn';
import { type Status, world } from './world';

const show = (id: string, text: string) => void (document.getElementById(id)!.textContent = text);

const game = await createGame({
  ...world,
  canvas: document.querySelector('canvas')!,
  // The page's own address is the link that the server printed.
  server: location.href,
  name: new URLSearchParams(location.search).get('name') ?? undefined,
  player: { canFly: false, hotbar: [] },
  buttons: { start: { key: 'Enter', gamepad: 3, icon: '▶' } },
  settings: { viewDistance: 5, fov: 75 },
}).catch((error: Error) => {
  show('message', error.message);
  throw error;
});

game.on('message', ({ name, data }) => {
  if (name !== 'status') return;
  const { text, wins } = data as Status;
  show('message', text);
  show('wins', wins.map(([player, count]) => `${player} ${count}`).join(' · '));
});
game.on('button', ({ isDown }) => isDown && game.server()!.send('start'));
game.on('error', ({ message }) => {
  show('notice', message);
  setTimeout(() => game.server()!.state().ending || show('notice', ''), 2500);
});
game.on('controls', ({ isPlaying }) => (document.getElementById('help')!.hidden = isPlaying));

// To try things in the browser's console.
Object.assign(window, { game });
