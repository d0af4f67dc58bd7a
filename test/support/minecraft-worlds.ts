import { bytesInput, type Input } from '../../src/formats/files';
export function folderInput(files: Record<string, Uint8Array>, name = 'world'): Input {
  return {
    name,
    isFolder: true,
    files: new Map(Object.entries(files).flatMap(([path, bytes]) => [...bytesInput(path, bytes).files])),
  };
}
