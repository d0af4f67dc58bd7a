/**
 * What `import 'sunhewn/server'` gives, in Node. Start at {@link createServer}.
 *
 * @module sunhewn/server
 */
// The types that a server shares with a page name a canvas and an image.
/// <reference lib="dom" preserve="true" />
import type { ServerGame, ServerOptions } from '../../api/server-game.js';
import { registerContent } from '../../content/register';
import { hostGame } from './game/host-game';

export type * from '../../api/server-game.js';

registerContent();

/** Hosts a world for pages to join. It resolves once it is listening, and before anybody has joined. */
export async function createServer(options: ServerOptions): Promise<ServerGame> {
  return hostGame(options);
}
