import { parse } from 'node:path';
import { parseLaunch, worldOptionsOf } from '../../client/launch';
import { integerBetween } from '../../core/parse';
import { newWorldRecord } from '../../engine/storage/world-record';
import { startServer } from '../server/start-server';
import { optionName, printable } from './output';

interface HostOptions extends Partial<Record<'seed' | 'generator' | 'terrain' | 'caveBias', string>> {
  port?: string;
  listen?: string;
  url?: string;
  json?: boolean;
}

export async function hostCommand(site: string, path: string, options: HostOptions): Promise<void> {
  const { port, listen, url, json, ...given } = options;
  const { world } = parseLaunch(given, optionName);
  const say = (line: string): void => console.error(printable(line));
  const server = await startServer({
    ...{ path, site, listen, url, report: say },
    port: port === undefined ? undefined : integerBetween(0, 65_535)('--port', port),
    create: () => newWorldRecord(parse(path).name, worldOptionsOf(world), Date.now()),
    onFailure(cause) {
      say(`error: ${cause}`);
      process.exit(1);
    },
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());
  console.log(
    json
      ? JSON.stringify(server.links)
      : Object.entries(server.links)
          .map((link) => link.join(': '))
          .join('\n'),
  );
}
