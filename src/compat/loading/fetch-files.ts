import * as v from 'valibot';
import { InputError } from '../../core/input-error';
import { type ChosenFiles, FOLDER_TYPE, fromBlob } from '../../io/chosen-files';
import type { OnProgress } from '../../io/files';

/** A larger file is read a part at a time, if its server can do that. */
const MAX_WHOLE_BYTES = 32_000_000;
const MAX_DOWNLOAD_BYTES = 1_000_000_000;

const LISTING = v.object({
  name: v.string(),
  files: v.array(v.object({ path: v.string(), size: v.number(), modifiedAt: v.optional(v.number()) })),
});

async function request(url: URL, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch(() => {
    init.signal?.throwIfAborted();
    throw new InputError(
      url.origin === location.origin
        ? `${url} could not be fetched`
        : `${url} could not be fetched. It is on another origin, so its server must allow that by CORS, with the header "Access-Control-Allow-Origin: *".`,
      'network',
    );
  });
  if (!response.ok) throw new InputError(`${url} could not be fetched (${response.status})`, 'network');
  return response;
}

async function download(name: string, response: Response, size: number, onProgress?: OnProgress): Promise<Blob> {
  let received = 0;
  const tooLarge = new InputError(`${name} is larger than 1 GB, and its server cannot send it a part at a time`);
  if (size > MAX_DOWNLOAD_BYTES) throw tooLarge;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(part, controller) {
      if ((received += part.length) > MAX_DOWNLOAD_BYTES) throw tooLarge;
      onProgress?.(size > 0 ? Math.min(received / size, 1) : 0);
      controller.enqueue(part);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).blob().catch(() => {
    throw received > MAX_DOWNLOAD_BYTES ? tooLarge : new InputError(`${name} was cut off as it was fetched`, 'network');
  });
}

function nameIn({ pathname }: URL): string {
  const name = pathname.slice(pathname.lastIndexOf('/') + 1) || 'The file';
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

export async function fromUrl(address: string, signal?: AbortSignal, onProgress?: OnProgress): Promise<ChosenFiles> {
  if (!URL.canParse(address, document.baseURI)) throw new InputError(`"${address}" is not an address`);
  const url = new URL(address, document.baseURI);
  const response = await request(url, { signal });
  if (response.headers.get('content-type') === FOLDER_TYPE) {
    const { name, files } = v.parse(LISTING, await response.json());
    const under = (path: string): string => `${url}/${path.split('/').map(encodeURIComponent).join('/')}`;
    return { name, isFolder: true, entries: files.map((file) => ({ ...file, from: under(file.path) })) };
  }
  const name = nameIn(url);
  const size = Number(response.headers.get('content-length'));
  if (size > MAX_WHOLE_BYTES) {
    const probe = await request(url, { signal, headers: { range: 'bytes=0-0' }, cache: 'no-store' }).catch(() => null);
    await probe?.body?.cancel();
    if (probe?.status === 206) {
      await response.body?.cancel();
      return { name, isFolder: false, entries: [{ path: name, size, from: url.href }] };
    }
  }
  return fromBlob(name, await download(name, response, size, onProgress));
}

export async function blobOf({ from }: ChosenFiles['entries'][number]): Promise<Blob> {
  return typeof from === 'string' ? (await request(new URL(from), {})).blob() : (from as Blob);
}
