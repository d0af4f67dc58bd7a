export type Scalar = 'float' | 'int' | 'uint' | 'bool';

export interface Field {
  name: string;
  type: Type;
}

/** Two types are the same if their names are. */
export interface Type {
  /** As a pack would write it. */
  name: string;
  /** As the output writes it. */
  code: string;
  kind: Scalar | 'void' | 'sampler' | 'struct' | 'array';
  /** A vector has one column. What is no scalar, vector or matrix has no rows. */
  rows: number;
  columns: number;
  /** How many scalars and samplers it holds. */
  size: number;
  element?: Type;
  /** Of an array; 0 until its initialiser tells. */
  length?: number;
  fields?: Field[];
}

export const TYPES = new Map<string, Type>();
const VECTOR_PREFIX: Record<string, string> = { float: '', int: 'i', uint: 'u', bool: 'b' };

function define(name: string, kind: Type['kind'], rows: number, columns: number, code = name): Type {
  const type = { name, code, kind, rows, columns, size: rows * columns || 1 };
  TYPES.set(name, type);
  return type;
}

export const VOID = define('void', 'void', 0, 0);
export const [FLOAT, INT, UINT, BOOL] = (['float', 'int', 'uint', 'bool'] as const).map((kind) => {
  for (const rows of [2, 3, 4]) define(`${VECTOR_PREFIX[kind]}vec${rows}`, kind, rows, 1);
  return define(kind, kind, 1, 1);
});
TYPES.set('double', FLOAT);
for (const columns of [2, 3, 4]) {
  TYPES.set(`dvec${columns}`, typeNamed(`vec${columns}`));
  for (const rows of [2, 3, 4]) {
    const type = define(rows === columns ? `mat${rows}` : `mat${columns}x${rows}`, 'float', rows, columns);
    for (const name of [`mat${columns}x${rows}`, `dmat${columns}x${rows}`, `d${type.name}`]) TYPES.set(name, type);
  }
}
for (const shape of ['1D', '2D', '2DRect', '3D', 'Cube', '2DArray']) {
  const names = ['sampler', 'isampler', 'usampler'].map((prefix) => prefix + shape);
  if (shape !== '3D' && shape !== '1D' && shape !== '2DRect') names.push(`sampler${shape}Shadow`);
  for (const name of names) define(name, 'sampler', 0, 0, name.replace(/1D|2DRect/, '2D'));
}

export function typeNamed(name: string): Type {
  const type = TYPES.get(name);
  if (!type) throw new Error(`GLSL has no type ${name}`);
  return type;
}

/** The feature behind a desktop type that WebGL2 has nothing for. */
export function featureOfType(name: string): string | undefined {
  if (/^[iu]?image([123]D|Cube|Buffer)/.test(name)) return 'images';
  if (name === 'atomic_uint') return 'atomics';
  if (/^[iu]?sampler([12]D|Cube|Buffer)/.test(name)) return `${name} textures`;
  return /^(u?int64_t|[iu]64vec[234])$/.test(name) ? '64-bit integers' : undefined;
}

export function shaped(kind: Type['kind'], rows: number, columns = 1): Type {
  return typeNamed(columns > 1 ? `mat${columns}x${rows}` : rows > 1 ? `${VECTOR_PREFIX[kind]}vec${rows}` : kind);
}

export function isNumeric(type: Type): boolean {
  return type.rows > 0 && type.kind !== 'bool';
}

export function isScalar(type: Type): boolean {
  return type.rows === 1;
}

export function isInteger(type: Type): boolean {
  return type.kind === 'int' || type.kind === 'uint';
}

/** ES 3.00 has no arrays of arrays, so the inner ones become the one field, `items`, of a struct with this name. */
export function wrapperName(array: Type): string {
  return `sh_${array.code.replace('[', 'x').replace(']', '')}`;
}

export function arrayOf(element: Type, length: number): Type {
  const name = element.name.replace(/\[|$/, `[${length || ''}]$&`);
  const code = `${element.element ? wrapperName(element) : element.code}[${length}]`;
  return { name, code, kind: 'array', rows: 0, columns: 0, size: element.size * length, element, length };
}

export function isUnsized(type: Type): boolean {
  return type.name.includes('[]');
}

/** What indexing gives. */
export function elementOf(type: Type): Type | undefined {
  return type.rows > 1 ? shaped(type.kind, type.columns > 1 ? type.rows : 1) : type.element;
}

/** Desktop GLSL turns int into uint or float, and uint into float, without being asked. */
export function canConvert(from: Type, to: Type): boolean {
  if (from.name === to.name) return true;
  const widens = to.kind === 'float' ? isInteger(from) : to.kind === 'uint' && from.kind === 'int';
  return widens && from.rows === to.rows && from.columns === to.columns;
}
