// The workers' script for the site and the embed. They nearly always need Sunhewn's terrain, so it is built in.
import { createGenerator } from '../../content/terrain/create-generator';
import { runWorker } from './run-worker';
import { BLOCKS as LIGHTS } from '../../content/blocks/lights/blocks';
import { blockSetNamed } from '../../content/blocks/catalog';
import { addBlockSet } from '../../engine/blocks/block-sets';

// The terrain has its own sets built in. This is for the starting hotbar's torch.
addBlockSet(blockSetNamed('lights'), LIGHTS);
runWorker(async () => createGenerator);
