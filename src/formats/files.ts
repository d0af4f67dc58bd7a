/** A file that is read a part at a time: from disk, from a server or from inside a zip. */
export interface ByteSource {
  readonly size: number;
  /** Gives fewer bytes if the file ends first. What it gives must not be written to. */
  read(start: number, end: number): Promise<Uint8Array>;
}

/** What the user chose: a file, or a folder's files by their paths within it, with forward slashes. */
export interface Input {
  /** For messages. */
  name: string;
  isFolder: boolean;
  files: ReadonlyMap<string, ByteSource>;
}

/** Hears how far long work has come, from 0 to 1. */
export type OnProgress = (share: number) => void;

export function bytesInput(name: string, bytes: Uint8Array): Input {
  const source: ByteSource = { size: bytes.length, read: async (start, end) => bytes.subarray(start, end) };
  return { name, isFolder: false, files: new Map([[name, source]]) };
}
