import { InputError } from '../../core/input-error';
import type { Joining, Opening } from '../../protocol/host-messages';
import type { Welcome } from '../../protocol/network/server-messages';
import type { SourceListing } from '../../protocol/network/source-listing';

/** The server's copy of the files under its world. The visit is the proof that they may be read. */
export async function sourceOnServer(
  { url, key, session }: Joining,
  { source, ground }: Welcome['world'],
): Promise<Opening['source']> {
  if (!source) return null;
  const { name, isFolder, dimension } = source;
  const folder = url.replace(/^ws(.*\/)[^/]*$/, 'http$1source/');
  const authorization = `Bearer ${key}.${session}`;
  const listing = await fetch(folder, { headers: { authorization } })
    .then((response) => response.json() as Promise<SourceListing>)
    .catch(() => null);
  if (!listing) throw new InputError(`“${name}” could not be fetched from the server.`, 'network');
  const { files, range } = listing;
  const entries = files.map(({ id, ...file }) => ({ ...file, from: folder + id }));
  return { files: { name, isFolder, entries, authorization }, dimension, ground, range };
}
