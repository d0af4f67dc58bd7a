import { stat } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { zipSync } from 'fflate';
import { messageOf } from '../../core/input-error';
import { readShaderPack } from '../../compat/shader-packs/describe/read-shader-pack';
import { openLocalFiles } from './local-files';
import { printable } from './output';
import type { OfferedFiles } from './serve-files';

/** Editors save in too many ways for a file watcher to follow them all, so the files are looked at this often. */
const POLL_MS = 250;

/** It differs whenever a file has. */
async function stampOf(path: string): Promise<string> {
  const { paths } = await openLocalFiles(path);
  const stamps = [...paths.values()].map(async (file) => {
    const { size, ctimeMs } = await stat(file);
    return [file, size, ctimeMs];
  });
  return String(await Promise.all(stamps));
}

async function tellOfChanges(path: string, sent: { stamp: string | null }, response: ServerResponse): Promise<void> {
  response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' }).flushHeaders();
  let told = sent.stamp;
  while (!response.closed) {
    // A file may vanish for a moment as it is saved.
    const stamp = await stampOf(path).catch(() => told);
    if (told !== null && stamp !== told) response.write('data: changed\n\n');
    told = told === null ? sent.stamp : stamp;
    await sleep(POLL_MS);
  }
}

/**
 * Offers a pack's shaders as one zip, read afresh for each request, and a stream of events that says when to ask again.
 */
export function offerShaderPack(
  files: OfferedFiles,
  { name, path }: { name: string; path: string },
): { shaderPack: string; shaderPackChanges: string } {
  const sent: { stamp: string | null } = { stamp: null };
  const zip = async (): Promise<Uint8Array> => {
    sent.stamp = await stampOf(path);
    const pack = await readShaderPack(await openLocalFiles(path));
    return zipSync(Object.fromEntries([...pack.files].map(([inner, bytes]) => [`shaders/${inner}`, bytes])), {
      level: 0,
    });
  };
  return {
    shaderPack: files.route(`${name}.zip`, (response, headers) =>
      zip().then(
        (bytes) => response.writeHead(200, headers).end(bytes),
        (error: unknown) => {
          console.error(printable(messageOf(error)));
          response.writeHead(500, headers).end();
        },
      ),
    ),
    shaderPackChanges: files.route('changes', (response) => tellOfChanges(path, sent, response)),
  };
}
