import type { PlanError } from './plan';

/** As a compiler would print it. */
export function describeError({ program, file, line, message }: PlanError): string {
  return `${file && `${file}${line > 0 ? `:${line}` : ''}: `}${message}${program && ` (in ${program})`}`;
}
