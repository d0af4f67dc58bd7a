/** In floats, by the std140 rules. */
const TYPES = {
  float: { size: 1, alignment: 1 },
  vec2: { size: 2, alignment: 2 },
  vec3: { size: 3, alignment: 4 },
  vec4: { size: 4, alignment: 4 },
  mat4: { size: 16, alignment: 4 },
  'float[4]': { size: 16, alignment: 4 },
  'vec4[15]': { size: 60, alignment: 4 },
};

export type UniformTypes = Record<string, keyof typeof TYPES>;

export interface UniformValues<Types extends UniformTypes> {
  /** The whole block, ready to upload. */
  data: Float32Array;
  /** Each uniform's part of `data`. */
  fields: Record<keyof Types, Float32Array>;
}

export function uniformBlockToGlsl(name: string, types: UniformTypes): string {
  const members = Object.entries(types).map(([field, type]) => type.replace(/(?=\[)|(?<!\])$/, ` ${field}`));
  return `layout(std140) uniform ${name} { ${members.join('; ')}; };`;
}

export function createUniformValues<Types extends UniformTypes>(types: Types): UniformValues<Types> {
  let end = 0;
  const spans = Object.entries(types).map(([field, type]) => {
    const { size, alignment } = TYPES[type];
    const start = Math.ceil(end / alignment) * alignment;
    end = start + size;
    return { field, start, end };
  });
  const data = new Float32Array(Math.ceil(end / 4) * 4);
  const fields = Object.fromEntries(spans.map((span) => [span.field, data.subarray(span.start, span.end)]));
  return { data, fields: fields as UniformValues<Types>['fields'] };
}
