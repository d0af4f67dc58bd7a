// Runs before each test file, which then has the common blocks and can load the rest.
import { HOST_BLOCK_SETS } from '../../src/apps/host/host-block-sets';
import { BLOCK_ART } from '../../src/content/blocks/art-catalog';
import { PLAYER_ART } from '../../src/content/player/art';
import { PLAYER_MODEL } from '../../src/content/player/model';
import { registerPlayerModel } from '../../src/engine/entities/player-model';
import { loadBlockSets } from '../../src/engine/blocks/block-sets';
import { addArt } from '../../src/engine/blocks/textures';
import { registerContent } from '../../src/content/register';

registerContent(HOST_BLOCK_SETS, BLOCK_ART);
addArt({ recipes: PLAYER_ART });
registerPlayerModel(PLAYER_MODEL);
await loadBlockSets(['joinery', 'plants', 'lights']);
