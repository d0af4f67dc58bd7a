import { canConvert, isScalar, shaped, type Type, wrapperName } from './glsl-types';
import { type Place, ShaderError } from './types';

/** Larger constants are left to the driver, so that folding one operation takes bounded time. */
const MAX_FOLDED_SIZE = 256;

/** A translated expression. */
export interface Value {
  code: string;
  type: Type;
  /** Whether ES 3.00 counts it as a constant expression. */
  isConstant: boolean;
  /** A constant's scalars in order, where they are known. Booleans are 0 and 1. */
  numbers?: number[];
  /** Set on a bare array that crosses a stage's edge, so that only the elements in use are passed. */
  usage?: ArrayUsage;
}

export interface ArrayUsage {
  /** The uses that are not a constant index. */
  wholeUses: number;
  indices: Set<number>;
}

export function variable(code: string, type: Type): Value {
  return { code, type, isConstant: false };
}

/** The result of an operation, which `fold` works out if all of its operands are known. */
export function derive(
  code: string,
  type: Type,
  operands: Value[],
  fold?: (...operands: number[][]) => number[] | undefined,
): Value {
  if (!operands.every((operand) => operand.isConstant)) return variable(code, type);
  const known = operands.map((operand) => operand.numbers);
  const canFold = type.size <= MAX_FOLDED_SIZE && known.length <= MAX_FOLDED_SIZE;
  const numbers = canFold && known.every((each) => each !== undefined) ? fold?.(...known) : undefined;
  return { code, type, isConstant: true, numbers: numbers?.map((number) => castNumber(number, type.kind)) };
}

export function castNumber(number: number, kind: Type['kind']): number {
  return kind === 'int' ? number | 0 : kind === 'uint' ? number >>> 0 : kind === 'bool' ? Number(number !== 0) : number;
}

/** Applies `operation` to each component, repeating operands that are scalars. */
export function eachComponent(operands: number[][], operation: (...numbers: number[]) => number): number[] {
  const length = Math.max(...operands.map((operand) => operand.length));
  return Array.from({ length }, (_, at) => operation(...operands.map((operand) => operand[at % operand.length])));
}

/** An explicit conversion to another kind of scalar. */
export function cast(value: Value, kind: Type['kind']): Value {
  if (value.type.kind === kind) return value;
  const type = shaped(kind, value.type.rows);
  const isSmallLiteral = kind === 'float' && value.code.length < 8 && /^(0|[1-9]\d*)$/.test(value.code);
  return derive(isSmallLiteral ? `${value.code}.0` : `${type.code}(${value.code})`, type, [value], (same) => same);
}

/** Spells out a conversion that desktop GLSL makes by itself. */
export function convert(value: Value, type: Type, place: Place): Value {
  if (!canConvert(value.type, type)) throw new ShaderError(`cannot convert ${value.type.name} to ${type.name}`, place);
  return cast(value, type.kind);
}

/** Some drivers take a number for a condition. */
export function toCondition(value: Value, place: Place): Value {
  if (!isScalar(value.type)) throw new ShaderError(`a condition must be a bool, not ${value.type.name}`, place);
  return cast(value, 'bool');
}

/** Code for any scalar or vector as another: cut short, or padded from (0, 0, 0, 1). */
export function resize(code: string, from: Type, to: Type): string {
  if (from.name === to.name) return code;
  return `${to.code}(${[code, ...['0', '0', '0', '1'].slice(from.size, to.size)].join(', ')})`;
}

/** A constructor call. The type of an array must have its length. */
export function construct(type: Type, given: Value[], place: Place): Value {
  const { element, fields } = type;
  const count = fields?.length ?? type.length;
  if (count !== undefined && count !== given.length)
    throw new ShaderError(`${type.name} takes ${count} values, not ${given.length}`, place);
  if (count !== undefined) {
    const parts = given.map((value, at) => convert(value, element ?? fields?.[at].type ?? type, place));
    const codes = parts.map(({ code }) => (element?.element ? `${wrapperName(element)}(${code})` : code));
    return derive(`${type.code}(${codes.join(', ')})`, type, parts, (...numbers) => numbers.flat());
  }

  const size = given.reduce((sum, value) => sum + value.type.size, 0);
  const isResizedMatrix = type.columns > 1 && given.length === 1 && given[0].type.columns > 1;
  if (
    type.rows === 0 ||
    given.some((value) => value.type.rows === 0) ||
    (size !== 1 && size < type.size && !isResizedMatrix)
  )
    throw new ShaderError(`cannot make ${type.name} from (${typeNames(given)})`, place);
  return derive(`${type.code}(${given.map(({ code }) => code).join(', ')})`, type, given, (...operands) => {
    const numbers = operands.flat();
    if (size > 1 && !isResizedMatrix) return numbers.slice(0, type.size);
    return Array.from({ length: type.size }, (_, at) => {
      const [column, row] = [Math.floor(at / type.rows), at % type.rows];
      if (!isResizedMatrix) return type.columns === 1 || column === row ? numbers[0] : 0;
      const { rows, columns } = given[0].type;
      return column < columns && row < rows ? numbers[column * rows + row] : Number(column === row);
    });
  });
}

export function typeNames(values: { type: Type }[]): string {
  return values.map(({ type }) => type.name).join(', ');
}
