import type { ChosenFiles } from '../../io/chosen-files';
import type { ByteSource, Input } from '../../io/files';

/** As much of a `Blob` as `toInput` uses. */
function asBlob({ read }: ByteSource): object {
  return { slice: (start: number, end: number) => ({ arrayBuffer: () => read(start, end) }) };
}

/** The opposite of `toInput`, for Node. What it gives cannot cross threads. */
export function toChosenFiles({ name, isFolder, files }: Input): ChosenFiles {
  const entries = Array.from(files, ([path, file]) => {
    const { size, modifiedAt } = file;
    return { path, size, modifiedAt, from: asBlob(file) };
  });
  return { name, isFolder, entries };
}
