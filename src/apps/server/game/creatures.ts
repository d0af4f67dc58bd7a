import type { ServerGame } from '../../../api/server-game';
import { type SharedLifeOptions, shareLife } from '../../../content/creatures/shared-life';
import { loadCreatureArt } from '../../../content/creatures/source';
import { registerCreatureModels } from '../../../engine/entities/creature-models';

/** Gives a server Sunhewn's creatures, and their models. Call it before anybody has joined. */
export function runCreatures(game: ServerGame, options: SharedLifeOptions): void {
  registerCreatureModels(loadCreatureArt);
  shareLife(game, options);
}
