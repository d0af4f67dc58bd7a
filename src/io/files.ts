/** A file that is read a part at a time: from disk, from a server or from inside a zip. */
export interface ByteSource {
  readonly size: number;
  /** The CRC-32 of all its bytes, where that is known without reading them. */
  readonly checksum?: number;
  /** When it was last written, in milliseconds, where that is known. */
  readonly modifiedAt?: number;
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

/** Hears of a fault in a file that did not stop it from opening. */
export type OnNote = (note: string) => void;

/** In a zip or a folder. A Minecraft world of 500 GB has about 200,000, and a client jar 30,000. */
export const MAX_FILES = 250_000;

/** What macOS adds beside the real files. */
export function isClutter(path: string): boolean {
  return /(^|\/)(__MACOSX\/|\._|\.DS_Store$)/.test(path);
}

/** With forward slashes, and none at its start. */
export function tidyPath(path: string): string {
  return path.replaceAll('\\', '/').replace(/^(\.?\/)+/, '');
}

const lowerCaseIndexes = new WeakMap<Input['files'], Input['files']>();

/** As Windows and macOS find it: in any case, if no path is spelled just so. */
export function findFile(files: Input['files'], path: string): ByteSource | undefined {
  if (files.has(path)) return files.get(path);
  if (!lowerCaseIndexes.has(files))
    lowerCaseIndexes.set(files, new Map(Array.from(files, ([other, source]) => [other.toLowerCase(), source])));
  return lowerCaseIndexes.get(files)?.get(path.toLowerCase());
}

export function bytesSource(bytes: Uint8Array): ByteSource {
  return { size: bytes.length, read: async (start, end) => bytes.subarray(start, end) };
}

export function bytesInput(name: string, bytes: Uint8Array): Input {
  return { name, isFolder: false, files: new Map([[name, bytesSource(bytes)]]) };
}
