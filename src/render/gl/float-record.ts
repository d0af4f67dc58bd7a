// Records of floats that TypeScript writes and GLSL reads, from one definition. The shader must define `tableFloats`.

interface FloatRecord<Field extends string> {
  /** Where each field starts, in floats. */
  at: Record<Field, number>;
  /** In floats: a whole number of texels. */
  length: number;
  /** A struct, and a function that reads one. */
  glsl: string;
}

/** Each argument is one texel's fields, with the number of floats in each. */
export function defineRecord<Texels extends Record<string, number>[]>(
  name: string,
  ...texels: Texels
): FloatRecord<{ [Index in keyof Texels]: keyof Texels[Index] & string }[number]> {
  const fields = texels.flatMap((sizes, texel) => {
    let end = 0;
    return Object.entries(sizes).map(([field, size]) => ({ field, size, texel, start: (end += size) - size }));
  });
  const members = fields.map(({ field, size }) => `${size > 1 ? `vec${size}` : 'float'} ${field};`);
  const fetches = texels.map((_, texel) => `vec4 texel${texel} = tableFloats(table, at + ${texel});`);
  const values = fields.map(({ size, texel, start }) => `texel${texel}.${'xyzw'.slice(start, start + size)}`);
  const reader = `${name} read${name}(sampler2D table, int at) { ${fetches.join(' ')} return ${name}(${values.join()}); }`;
  return {
    at: Object.fromEntries(fields.map(({ field, texel, start }) => [field, texel * 4 + start])) as never,
    length: texels.length * 4,
    glsl: `struct ${name} { ${members.join(' ')} };\nconst int ${name}Texels = ${texels.length};\n${reader}`,
  };
}

export function writeRecord<Field extends string>(
  floats: Float32Array,
  start: number,
  record: FloatRecord<Field>,
  values: Record<NoInfer<Field>, number | number[]>,
): void {
  for (const field of Object.keys(values) as Field[]) floats.set([values[field]].flat(), start + record.at[field]);
}
