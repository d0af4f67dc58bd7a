// The workers' script for the site and the embed. It has built in all that a new world's first frame needs, which
// would otherwise be fetched one step after another: the latest generator, and its parts for villages and caves.
import '../../content/terrain/v2/generator';
// Before the parts, which look their blocks up as they start.
import './starting-sets';
import '../../content/terrain/v2/caves/hall/draw';
import '../../content/terrain/v2/structures/builder';
import '../../stream/jobs/terrain-jobs';
import { runWorker } from './run-worker';

runWorker();
