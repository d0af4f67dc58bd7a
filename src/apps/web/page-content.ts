import { registerInhabitants } from '../../client/game/inhabitants';
import { registerMaps } from '../../client/game/map-api';
import { registerAmbientLife } from '../../client/view/viewer';
import { paintLetter } from '../../client/world/paint-letter';
import { ALL_BIOMES } from '../../content/biome-table';
import { BLOCK_ART } from '../../content/blocks/art-catalog';
import { CREATURES, loadCreatureArt } from '../../content/creatures/source';
import { PLAYER_ART } from '../../content/player/art';
import { PLAYER_MODEL } from '../../content/player/model';
import { registerCreatureModels } from '../../engine/entities/creature-models';
import { registerPlayerModel } from '../../engine/entities/player-model';
import { addArt } from '../../engine/blocks/textures';
import { registerSounds } from '../../client/audio/speaker';
import { BLOCK_SETS } from '../../content/blocks/catalog';
import { offerBlockSets } from '../../engine/blocks/block-sets';
import { registerBiomes } from '../../engine/world/biomes';

/** Gives the engine Sunhewn's content, on a thread that draws. It fetches nothing until that is needed. */
export function registerPageContent(): void {
  offerBlockSets(BLOCK_SETS, BLOCK_ART);
  registerBiomes(ALL_BIOMES, 'minecraft:plains');
  registerSounds(async () => (await import('../../content/sounds')).SOUNDS);
  registerAmbientLife(async () => (await import('../../content/ambient')).AMBIENT_LIFE);
  registerInhabitants(CREATURES);
  registerCreatureModels(loadCreatureArt);
  registerMaps(() => import('../../compat/maps/maps'));
  registerPlayerModel(PLAYER_MODEL);
  addArt({ recipes: PLAYER_ART, painters: { letter: paintLetter } });
}
