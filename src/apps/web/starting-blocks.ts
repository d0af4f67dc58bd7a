import { ART as BUILDING_ART } from '../../content/blocks/building/art';
import { BLOCKS as BUILDING } from '../../content/blocks/building/blocks';
import { ART as GROUND_ART } from '../../content/blocks/ground/art';
import { BLOCKS as GROUND } from '../../content/blocks/ground/blocks';
import { ART as LIGHTS_ART } from '../../content/blocks/lights/art';
import { BLOCKS as LIGHTS } from '../../content/blocks/lights/blocks';
import { ART as PLANTS_ART } from '../../content/blocks/plants/art';
import { BLOCKS as PLANTS } from '../../content/blocks/plants/blocks';
import { ART as TREES_ART } from '../../content/blocks/trees/art';
import { BLOCKS as TREES } from '../../content/blocks/trees/blocks';
import { ART as CAVES_ART } from '../../content/blocks/caves/art';
import { BLOCKS as CAVES } from '../../content/blocks/caves/blocks';
import { ART as JOINERY_ART } from '../../content/blocks/joinery/art';
import { BLOCKS as JOINERY } from '../../content/blocks/joinery/blocks';
import { ART as VILLAGE_ART } from '../../content/blocks/village/art';
import { BLOCKS as VILLAGE } from '../../content/blocks/village/blocks';
import { blockSetNamed } from '../../content/blocks/catalog';
import { addBlockSet } from '../../engine/blocks/block-sets';

/** Every new world's land, first village and hotbar use these sets, so the site has them in its bundle and need not wait for them. */
export function addStartingBlocks(): void {
  addBlockSet(blockSetNamed('ground'), GROUND, GROUND_ART);
  addBlockSet(blockSetNamed('trees'), TREES, TREES_ART);
  addBlockSet(blockSetNamed('building'), BUILDING, BUILDING_ART);
  addBlockSet(blockSetNamed('plants'), PLANTS, PLANTS_ART);
  addBlockSet(blockSetNamed('lights'), LIGHTS, LIGHTS_ART);
  addBlockSet(blockSetNamed('caves'), CAVES, CAVES_ART);
  addBlockSet(blockSetNamed('joinery'), JOINERY, JOINERY_ART);
  addBlockSet(blockSetNamed('village'), VILLAGE, VILLAGE_ART);
}
