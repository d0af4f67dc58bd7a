// The workers' script for the site and the embed. They nearly always need Sunhewn's terrain, so it is built in.
import { createGenerator } from '../../content/terrain/create-generator';
import { runWorker } from './run-worker';

runWorker(async () => createGenerator);
