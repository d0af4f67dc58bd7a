// The sets that every new world starts among, besides the terrain's own. The page's side is in `web/starting-blocks.ts`.
import { blockSetNamed } from '../../content/blocks/catalog';
import { BLOCKS as CAVES } from '../../content/blocks/caves/blocks';
import { BLOCKS as JOINERY } from '../../content/blocks/joinery/blocks';
import { BLOCKS as LIGHTS } from '../../content/blocks/lights/blocks';
import { BLOCKS as VILLAGE } from '../../content/blocks/village/blocks';
import { addBlockSet } from '../../engine/blocks/block-sets';

addBlockSet(blockSetNamed('lights'), LIGHTS);
addBlockSet(blockSetNamed('joinery'), JOINERY);
addBlockSet(blockSetNamed('caves'), CAVES);
addBlockSet(blockSetNamed('village'), VILLAGE);
