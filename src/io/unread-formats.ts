// Formats that people try and Sunhewn does not read. Each message is the rest of a sentence that starts with a file's name.

export function unreadMessage(what: string): string {
  return `is ${what}, which Sunhewn does not read`;
}

function archive(kind: string): string {
  return `${unreadMessage(`${kind} archive`)}; unpack it first`;
}

export const LINEAR = 'has regions in the Linear format, which Sunhewn does not read; convert them to .mca first';
export const CUBIC_CHUNKS = 'has regions in the format of the Cubic Chunks mod, which Sunhewn does not read';

/** The bytes that each starts with, or has at an offset. */
const SIGNATURES: [bytes: string, message: string, offset?: number][] = [
  ['7z\xbc\xaf\x27\x1c', archive('a 7-Zip')],
  ['Rar!\x1a\x07', archive('a RAR')],
  ['ustar', archive('a tar'), 257],
  ['\xfd7zXZ\0', archive('an XZ')],
  ['1AY&SY', archive('a bzip2'), 4],
  ['\x28\xb5\x2f\xfd', archive('a Zstandard')],
  ['\x04\x22\x4d\x18', archive('an LZ4')],
  ['\xc3\xff\x13\x18\x3c\xca\x9d\x9a', `${unreadMessage('a region in the Linear format')}; convert it to .mca first`],
  ['\xb1\x0b', unreadMessage('a Slime world (.slime)')],
  ['Polr', unreadMessage('a Polar world (.polar)')],
  ['\x0a\xe5\xbb\x36', `${unreadMessage('an Axiom blueprint (.bp)')}; export it from Axiom as a .schem`],
  ['constrct', `${unreadMessage('an Amulet construction')}; export it from Amulet as a .schem`],
  ['\x27\x1b\xb7\x88', unreadMessage('a Minecraft Classic level (.mine)')],
  ['org.pepsoft.worldpainter', `${unreadMessage('a WorldPainter project')}; export it as a Minecraft map`, 8],
  ['VOX ', unreadMessage('a MagicaVoxel model (.vox)')],
  ['MTSM', unreadMessage('a Luanti schematic (.mts)')],
  ['SQLite format 3', unreadMessage('an SQLite database, such as a Luanti map')],
];
const HEAD_BYTES = 512;
/** Unlike JSON, it leaves its keys unquoted. */
const SNBT = /^\s*\{[^]*\b(DataVersion|size|palette)\s*:/;

/** Names the format of a file that starts with these bytes, if it is one of them. */
export function unreadFormat(head: Uint8Array): string | undefined {
  const text = String.fromCharCode(...head.subarray(0, HEAD_BYTES));
  if (SNBT.test(text)) return `${unreadMessage('NBT written as text (.snbt)')}; convert it to .nbt first`;
  return SIGNATURES.find(([bytes, , offset]) => text.startsWith(bytes, offset))?.[1];
}
