import open from 'open';
import { integerBetween } from '../../core/parse';
import { checkShaderPack, openResourcePacks, openWorldOrBuild } from './check-files';
import { offerShaderPack } from './serve-shader-pack';
import { serveSite } from './site-server';

export async function serveCommand(
  siteFolder: string,
  path: string | undefined,
  options: { port: string; open: boolean; resourcePack?: string[]; shaderPack?: string },
): Promise<void> {
  const port = integerBetween(0, 65_535)('--port', options.port);
  const world = path === undefined ? undefined : await openWorldOrBuild(path);
  const packs = await openResourcePacks(options.resourcePack);
  const shaders = options.shaderPack === undefined ? undefined : await checkShaderPack(options.shaderPack);
  const { url: site, files } = await serveSite(siteFolder, port);
  const query = new URLSearchParams({
    ...(world && { open: files.offer(world) }),
    ...(shaders && offerShaderPack(files, shaders)),
  });
  for (const pack of packs) query.append('resourcePack', files.offer(pack));
  const url = site + (query.size > 0 ? `?${query}`.replaceAll('%2F', '/') : '');
  console.log(`Sunhewn is at ${url}`);
  console.error('Press Ctrl+C to stop.');
  if (options.open)
    await open(url).catch(() => console.error('No browser could be opened. Open that address yourself.'));
}
