import { BOOL, isInteger, isNumeric, isScalar, shaped, type Type } from './glsl-types';
import { applyBinary, applyUnary } from './operators';
import { type Place, ShaderError } from './types';
import { cast, derive, eachComponent, toCondition, type Value, variable } from './values';

const INTEGER_OPERATORS = new Set(['%', '&', '|', '^', '<<', '>>']);

/** Brings two numeric operands to the same kind of scalar. */
export function balance(left: Value, right: Value): [Value, Value] {
  const [a, b] = [left.type.kind, right.type.kind];
  if (a === b || !isNumeric(left.type) || !isNumeric(right.type)) return [left, right];
  const kind = a === 'float' || b === 'float' ? 'float' : 'uint';
  return [cast(left, kind), cast(right, kind)];
}

function isProduct(op: string, a: Type, b: Type): boolean {
  return op === '*' && (a.columns > 1 || b.columns > 1) && !isScalar(a) && !isScalar(b);
}

function resultType(op: string, a: Type, b: Type): Type | undefined {
  if (op === '==' || op === '!=') return a.name === b.name ? BOOL : undefined;
  if (op === '&&' || op === '||' || op === '^^') return a === BOOL && b === BOOL ? BOOL : undefined;
  if (!isNumeric(a) || !isNumeric(b)) return undefined;
  if (op === '<' || op === '>' || op === '<=' || op === '>=') return isScalar(a) && isScalar(b) ? BOOL : undefined;
  if (INTEGER_OPERATORS.has(op) && !(isInteger(a) && isInteger(b))) return undefined;
  if (isScalar(b)) return a;
  if (isScalar(a)) return shaped(a.kind, b.rows, b.columns);
  if (!isProduct(op, a, b)) return a.rows === b.rows && a.columns === b.columns ? a : undefined;
  if (a.columns === 1) return a.rows === b.rows ? shaped('float', b.columns) : undefined;
  return a.columns === b.rows ? shaped('float', a.rows, b.columns) : undefined;
}

function operands(op: string, left: Value, right: Value): [Value, Value] {
  return op === '<<' || op === '>>' ? [left, right] : balance(left, right);
}

function refuse(op: string, values: Value[], place: Place): never {
  throw new ShaderError(`${op} cannot take ${values.map(({ type }) => type.name).join(' and ')}`, place);
}

export function binary(op: string, left: Value, right: Value, place: Place): Value {
  const [a, b] = operands(op, left, right);
  const type = resultType(op, a.type, b.type) ?? refuse(op, [left, right], place);
  return derive(`${a.code} ${op} ${b.code}`, type, [a, b], (x, y) => {
    if (op === '==' || op === '!=') return [Number(x.every((each, at) => each === y[at]) === (op === '=='))];
    if (isProduct(op, a.type, b.type)) return undefined;
    return eachComponent([x, y], op === '*' && isInteger(type) ? Math.imul : (p, q) => applyBinary(op, p, q));
  });
}

/** `=`, `+=` and the like. */
export function assign(op: string, target: Value, source: Value, place: Place): Value {
  const inner = op.slice(0, -1);
  const [a, b] = operands(inner, target, source);
  const type = inner ? resultType(inner, a.type, b.type) : b.type;
  if (type?.name !== target.type.name) refuse(op, [target, source], place);
  return variable(`${target.code} ${op} ${b.code}`, target.type);
}

export function unary(op: string, operand: Value, place: Place): Value {
  const value = op === '!' ? toCondition(operand, place) : operand;
  if (op !== '!' && !(op === '~' ? isInteger : isNumeric)(value.type)) refuse(op, [value], place);
  const code = /^[-+]/.test(value.code) ? `${op} ${value.code}` : op + value.code;
  return derive(code, value.type, [value], (numbers) => numbers.map((number) => applyUnary(op, number)));
}
