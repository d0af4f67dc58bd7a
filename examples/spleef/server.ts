import { createServer } from 'sunhewn/server';
import { playSpleef } from './rules';
import { world } from './world';

// Add `listen: '0.0.0.0'` to let other machines on your network join.
const game = await createServer({ ...world, file: 'spleef.db', site: 'dist', time: '10:00', maxPlayers: 16 });
await playSpleef(game);

const { builder, visitor } = game.links;
console.log(`To play:  ${builder}\nTo watch: ${visitor}\nPress Ctrl+C to stop.`);
