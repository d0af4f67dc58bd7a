import open from 'open';
import { integerBetween } from '../../protocol/parse';
import { serveSite } from './site-server';

export async function serveCommand(siteFolder: string, options: { port: string; open: boolean }): Promise<void> {
  const { url } = await serveSite(siteFolder, integerBetween(0, 65_535)('--port', options.port));
  console.log(`Sunhewn is at ${url}`);
  console.error('Press Ctrl+C to stop.');
  if (options.open)
    await open(url).catch(() => console.error('No browser could be opened. Open that address yourself.'));
}
