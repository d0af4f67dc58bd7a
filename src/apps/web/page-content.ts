import { paintLetter } from '../../client/world/paint-letter';
import { BLOCK_ART } from '../../content/blocks/art-catalog';
import { PLAYER } from '../../content/player-art';
import { addArt } from '../../engine/blocks/textures';
import { registerSounds } from '../../client/audio/speaker';
import { registerContent } from '../../content/register';
import { BLOCK_SETS } from '../../content/blocks/catalog';

/** Gives the engine Sunhewn's content, on a thread that draws. It fetches nothing until that is needed. */
export function registerPageContent(): void {
  registerContent(BLOCK_SETS, BLOCK_ART);
  registerSounds(async () => (await import('../../content/sounds')).SOUNDS);
  addArt({ recipes: PLAYER, painters: { letter: paintLetter } });
}
