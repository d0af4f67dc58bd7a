import open from 'open';
import { integerBetween } from '../../protocol/parse';
import { readWorldFile } from './read-world-file';
import { serveSite, WORLD_FILE_PATH } from './site-server';

export async function serveCommand(
  siteFolder: string,
  path: string | undefined,
  options: { port: string; open: boolean },
): Promise<void> {
  const port = integerBetween(0, 65_535)('--port', options.port);
  const worldFile = path === undefined ? undefined : await readWorldFile(path);
  const url = (await serveSite(siteFolder, port, worldFile)).url + (worldFile ? `?open=${WORLD_FILE_PATH}` : '');
  console.log(`Sunhewn is at ${url}`);
  console.error('Press Ctrl+C to stop.');
  if (options.open)
    await open(url).catch(() => console.error('No browser could be opened. Open that address yourself.'));
}
