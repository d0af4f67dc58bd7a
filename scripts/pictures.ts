// Remakes the README's pictures: npm run pictures [-- NAME...]
import { writeFile } from 'node:fs/promises';
import { launchBrowser } from '../src/apps/cli/launch-browser';
import { type PictureOptions, toStillRequest } from '../src/apps/cli/scene-options';
import { openStudio } from '../src/apps/cli/studio';
import type { StillRequest } from '../src/client/view/still-request';
import { readingRoom } from './reading-room';

/** Each has the options of `sunhewn render`. A `file` is one of the site's. */
const PICTURES: Record<string, PictureOptions & { file?: string; edits?: StillRequest['edits'] }> = {
  'reading-room': {
    ...{ terrain: 'flat', edits: readingRoom(), set: ['viewDistance=3'], time: '15:30', sun: '70,42' },
    ...{ pos: '2.5,143.6,3.5', yaw: '14', pitch: '-7', trace: '64', size: '960x540' },
  },
  spawn: { view: 'spawn', time: '07:00', size: '1280x720' },
  lighthouse: { file: 'examples/lighthouse.schem', ground: 'landscape', time: '16:30', size: '720x480' },
  lake: { view: 'lake', time: '10:30', size: '640x360' },
  forest: { view: 'forest', time: '06:40', size: '640x360' },
  vista: { view: 'peaks', time: '08:00', size: '640x360' },
  village: { seed: 'seed 8', time: '08:00', size: '640x360' },
  cave: { pos: '303.5,40.6,-103.5', yaw: '52', pitch: '0', set: ['viewDistance=8'], size: '640x360' },
  underwater: { view: 'underwater', time: '11:00', size: '640x360' },
};

const studio = await openStudio('dist');
const browser = await launchBrowser();
const encoder = await browser.newPage();

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES)) {
  const { file, edits, ...options } = PICTURES[name];
  const request = toStillRequest(options);
  request.launch.fileUrl = file;
  const { png } = await studio.render({ ...request, edits });
  const webp = await encoder.evaluate(async (base64) => {
    const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const canvas = Object.assign(document.createElement('canvas'), { width: picture.width, height: picture.height });
    canvas.getContext('2d')?.drawImage(picture, 0, 0);
    return canvas.toDataURL('image/webp', 0.88).split(',')[1];
  }, png.toString('base64'));
  await writeFile(`docs/pictures/${name}.webp`, webp, 'base64');
  console.error(`Wrote docs/pictures/${name}.webp`);
}
await Promise.all([studio.close(), browser.close()]);
