export interface BitField {
  word: number;
  shift: number;
  bits: number;
}

/** Fields packed into four 32-bit words. TypeScript writes them and GLSL reads them from this one definition. */
export type BitLayout<Name extends string> = Record<Name, BitField>;

/** Each argument is one word's fields with their widths, from the lowest bit up. */
export function defineBitLayout<Words extends Record<string, number>[]>(
  ...words: Words
): BitLayout<{ [Index in keyof Words]: keyof Words[Index] & string }[number]> {
  const layout: Record<string, BitField> = {};
  words.forEach((fields, word) => {
    let shift = 0;
    for (const [name, bits] of Object.entries(fields)) {
      layout[name] = { word, shift, bits };
      shift += bits;
    }
    if (shift > 32) throw new Error(`word ${word} of a bit layout takes ${shift} bits`);
  });
  return layout as ReturnType<typeof defineBitLayout<Words>>;
}

function maskOf(field: BitField): number {
  return 0xffffffff >>> (32 - field.bits);
}

export function readField(words: Uint32Array, offset: number, field: BitField): number {
  return ((words[offset + field.word] >>> field.shift) & maskOf(field)) >>> 0;
}

export function writeField(words: Uint32Array, offset: number, field: BitField, value: number): void {
  const mask = maskOf(field);
  const index = offset + field.word;
  words[index] = (words[index] & ~(mask << field.shift)) | ((value & mask) << field.shift);
}

/** GLSL readers for a layout held in a `uvec4`: field `slot` with prefix `quad` gives `uint quadSlot(uvec4)`. */
export function bitLayoutToGlsl(prefix: string, layout: BitLayout<string>): string {
  return Object.entries(layout)
    .map(([name, field]) => {
      const reader = prefix + name[0].toUpperCase() + name.slice(1);
      return `uint ${reader}(uvec4 words) { return (words[${field.word}] >> ${field.shift}) & ${maskOf(field)}u; }`;
    })
    .join('\n');
}
