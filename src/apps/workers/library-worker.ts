// The workers' script for the library. A game that has terrain of its own never fetches Sunhewn's.
import { runWorker } from './run-worker';

runWorker();
