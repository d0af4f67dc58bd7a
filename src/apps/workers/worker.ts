// The workers' script for the site and the embed. They nearly always need the latest generator, so it is built
// in, with the code for its distant land.
import '../../content/terrain/v2/generator';
import '../../stream/far-code';
import '../../stream/jobs/terrain-jobs';
import { runWorker } from './run-worker';
import { BLOCKS as LIGHTS } from '../../content/blocks/lights/blocks';
import { blockSetNamed } from '../../content/blocks/catalog';
import { addBlockSet } from '../../engine/blocks/block-sets';

// The terrain has its own sets built in. This is for the starting hotbar's torch.
addBlockSet(blockSetNamed('lights'), LIGHTS);
runWorker();
