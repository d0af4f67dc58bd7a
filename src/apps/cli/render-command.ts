import type { StillRequest } from '../../client/view/still-request';
import { checkOutputPath, printable, writeOutput } from './output';
import { ProgressLine } from './progress-line';
import { checkScene, type SceneOptions } from './scene-options';
import { openStudio, type Studio } from './studio';

const PROGRESS_INTERVAL_MS = 250;
/** What a shell gives for a program that Ctrl+C has ended. */
const INTERRUPTED = 130;

/** Shows how far it is. Ctrl+C has a traced picture finished early, once that has begun, and otherwise exits. */
async function renderInView(studio: Studio, request: StillRequest): ReturnType<Studio['render']> {
  const line = new ProgressLine(request.trace ? '; Ctrl+C stops and saves' : '');
  let [share, finishes, isOver] = [0, false, false];
  const onInterrupt = (): void => {
    line.clear();
    if (!request.trace || share === 0 || finishes) process.exit(INTERRUPTED);
    finishes = true;
    console.error('Finishing with fewer samples… Ctrl+C again gives up.');
  };
  process.on('SIGINT', onInterrupt);
  const follow = async (): Promise<void> => {
    share = await studio.follow(finishes);
    if (!isOver && !finishes) line.show(share);
  };
  // A page that fails says so through the picture.
  const timer = setInterval(() => void follow().catch(() => {}), PROGRESS_INTERVAL_MS);
  try {
    return await studio.render(request);
  } finally {
    isOver = true;
    clearInterval(timer);
    line.clear();
  }
}

export async function renderCommand(
  siteFolder: string,
  path: string | undefined,
  { output, json, ...options }: SceneOptions & { output: string; json?: boolean },
): Promise<void> {
  const { request, offerTo } = await checkScene(path, options);
  await checkOutputPath(output, '.png');
  console.error(`Rendering ${request.width}x${request.height}…`);
  const studio = await openStudio(siteFolder, false);
  offerTo(studio);
  try {
    const { png, stats, notes } = await renderInView(studio, request);
    for (const note of notes) console.error(printable(note));
    await writeOutput(output, png);
    if (json) console.log(JSON.stringify(stats));
  } finally {
    await studio.close();
  }
}
