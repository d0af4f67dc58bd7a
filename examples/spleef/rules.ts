// The game itself. It runs on the server, so no page can bend it.
import type { SoundRecipe } from 'sunhewn';
import type { ServerGame, ServerPlayer } from 'sunhewn/server';
import { facingIn, isOnRink, RINK, seatOf, type Status, tileAt, TILES } from './world';

const COUNTDOWN_TICKS = 60;
/** Snow that is trodden on turns to slush, and is gone this much later. */
const MELT_TICKS = 30;
const WAITING = 'Press Enter to start a round';

const BEEP: SoundRecipe = { layers: [{ type: 'tone', seconds: 0.15, pitch: [660] }] };

export async function playSpleef(game: ServerGame): Promise<void> {
  const skaters = new Set<ServerPlayer>();
  /** The tick at which each trodden cell melts. */
  const melting = new Map<string, number>();
  /** Counts up from below 0 through the countdown. It is null between rounds. */
  let roundTick: number | null = null;
  let isAlone = false;
  let text = WAITING;

  // By each player's lasting number, since names may change.
  const wins = (game.getData('wins') ?? {}) as Record<number, [name: string, count: number]>;
  const status = (): Status => ({
    text,
    wins: Object.values(wins)
      .sort((a, b) => b[1] - a[1])
      .slice(0, 5),
  });

  function announce(news: string): void {
    text = news;
    game.send('status', status());
  }

  function layRink(): Promise<number> {
    const { y, radius } = RINK;
    const side = radius * 2 + 1;
    const cells = Uint16Array.from({ length: side * side }, (_, at) => {
      const [x, z] = [(at % side) - radius, Math.floor(at / side) - radius];
      return isOnRink(x, y, z) ? tileAt(x, z) : TILES.length;
    });
    melting.clear();
    return game.setBlocks([-radius, y, -radius], { size: [side, 1, side], palette: [...TILES, null], cells });
  }

  function start(): void {
    const players = game.players().filter(({ role, position }) => role !== 'visitor' && position);
    players.forEach((player, index) => {
      player.teleport(facingIn(index / players.length, 6, RINK.y));
      skaters.add(player);
    });
    isAlone = players.length === 1;
    roundTick = -COUNTDOWN_TICKS;
  }

  async function finish(seconds: number): Promise<void> {
    const [winner] = skaters;
    skaters.clear();
    roundTick = null;
    if (winner) wins[winner.player] = [winner.name, (wins[winner.player]?.[1] ?? 0) + 1];
    winner?.teleport(seatOf(winner.id));
    announce(`${winner ? `${winner.name} wins` : 'Splash'} after ${Math.floor(seconds)} s! ${WAITING}`);
    await Promise.all([layRink(), game.setData('wins', wins)]);
  }

  function melt(tick: number): void {
    for (const { position } of skaters) {
      if (!position || Math.abs(position[1] - RINK.y - 1) > 0.2) continue;
      // Each corner of the feet, or one could perch on the edge of a block for ever.
      for (const x of [-0.3, 0.3].map((side) => Math.floor(position[0] + side)))
        for (const z of [-0.3, 0.3].map((side) => Math.floor(position[2] + side))) {
          if (!isOnRink(x, RINK.y, z) || melting.has(`${x} ${z}`)) continue;
          melting.set(`${x} ${z}`, tick + MELT_TICKS);
          game.setBlock(x, RINK.y, z, 'spleef:slush').catch(console.error);
        }
    }
    for (const [cell, due] of melting) {
      const [x, z] = cell.split(' ').map(Number);
      if (due === tick) game.setBlock(x, RINK.y, z, 'air').catch(console.error);
    }
  }

  game.on('playerJoin', (player) => {
    player.teleport(seatOf(player.id));
    player.send('status', status());
  });
  game.on('playerLeave', (player) => skaters.delete(player));
  game.on('message', ({ name, player }) => {
    if (name === 'start' && roundTick === null && player.role !== 'visitor') start();
  });

  // Every way of changing blocks comes here: a click, a fill, a paste or an undo.
  game.on('edit', ({ player, kind, low, preventDefault }) => {
    const isPlaying = skaters.has(player) && roundTick !== null && roundTick >= 0;
    if (!isPlaying || kind !== 'break' || !isOnRink(...low)) preventDefault('Only the rink can be dug, in a round.');
    // A hole must not turn to slush under somebody's toes.
    else melting.set(`${low[0]} ${low[2]}`, -1);
  });

  game.on('tick', ({ tick }) => {
    for (const player of game.players()) {
      if (!player.position || player.position[1] > RINK.y - 5) continue;
      // Again now and then, and not in every tick: it takes a moment for them to get there.
      if (skaters.delete(player) || tick % 20 === 0) player.teleport(seatOf(player.id));
    }
    if (roundTick === null) return undefined;
    if (roundTick <= 0 && roundTick % 20 === 0) {
      announce(roundTick < 0 ? `${-roundTick / 20}…` : 'Keep moving, and dig the snow from under the others!');
      void game.playSound(BEEP, { pitch: roundTick < 0 ? 1 : 2 });
    }
    if (roundTick++ >= 0) melt(roundTick);
    return skaters.size < (isAlone ? 1 : 2) ? finish(Math.max(roundTick, 0) / 20) : undefined;
  });

  // The server may have been stopped in the middle of a round.
  await layRink();
}
