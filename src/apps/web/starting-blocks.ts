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
import { blockSetNamed } from '../../content/blocks/catalog';
import { addBlockSet } from '../../engine/blocks/block-sets';

/** Every new world's land and hotbar use these sets, so the site has them in its bundle and need not wait for them. */
export function addStartingBlocks(): void {
  addBlockSet(blockSetNamed('ground'), GROUND, GROUND_ART);
  addBlockSet(blockSetNamed('trees'), TREES, TREES_ART);
  addBlockSet(blockSetNamed('building'), BUILDING, BUILDING_ART);
  addBlockSet(blockSetNamed('plants'), PLANTS, PLANTS_ART);
  addBlockSet(blockSetNamed('lights'), LIGHTS, LIGHTS_ART);
}
