// Rewrites that make a chunk smaller once it is gzipped, and that the minifier does not make.
import { type ESTree, parseSync, type Plugin, Visitor } from 'vite';
import { applyEdits, type Edit } from './text-edits.ts';

/** A WebAssembly module, as `build-kernel.js` writes it. */
const WASM_BYTES = /new Uint8Array\(\[\s*(0,\s*97,\s*115,\s*109,[\d\s,]+)\]\)/g;

function asHex(list: string): string {
  const hex = Buffer.from(list.split(',').map(Number)).toString('hex');
  return `Uint8Array.from("${hex}".match(/../g), (byte) => parseInt(byte, 16))`;
}

/** The fields that the constructor always sets, and so need no declaration. */
function redundantFields({ body }: ESTree.ClassBody, code: string): Edit[] {
  const made = body.find((member) => member.type === 'MethodDefinition' && member.kind === 'constructor');
  const statements = (made as ESTree.MethodDefinition | undefined)?.value.body?.body ?? [];
  const assigned = statements.map(({ start, end }) => /^this\.([\w$]+) = /.exec(code.slice(start, end))?.[1]);
  return body
    .filter(({ start, end }) => assigned.includes(code.slice(start, end - 1)))
    .map(({ start, end }) => [start, end, '']);
}

/** Whether it would do the same as an arrow function, wherever that is declared. */
function couldBeArrow({ generator, start, end }: ESTree.Function, code: string): boolean {
  return !generator && !/\b(this|arguments|new\.target)\b/.test(code.slice(start, end));
}

/** `code` is one chunk, as the bundler prints it before it is minified. */
export function compactCode(code: string): string {
  const { program } = parseSync('chunk.js', code);
  const edits: Edit[] = [];
  const firstMentions = new Map<string, number>();
  const needFunction = new Set<string>();
  const keep = (node: ESTree.Node | null): void => void (node?.type === 'Identifier' && needFunction.add(node.name));
  new Visitor({
    Identifier: ({ name, start }) => void (firstMentions.has(name) || firstMentions.set(name, start)),
    NewExpression: ({ callee }) => keep(callee),
    AssignmentExpression: ({ left }) => keep(left),
    ClassBody: (body) => void edits.push(...redundantFields(body, code)),
    MemberExpression: (node) => void (!node.computed && node.property.name === 'prototype' && keep(node.object)),
  }).visit(program);

  for (const node of program.body) {
    if (node.type !== 'FunctionDeclaration' || !node.id || !node.body || !couldBeArrow(node, code)) continue;
    const { name, start, end } = node.id;
    // A constant is not hoisted, so nothing above it may name it.
    if (firstMentions.get(name) !== start || needFunction.has(name)) continue;
    edits.push([node.start, end, `const ${name} = ${node.async ? 'async ' : ''}`]);
    edits.push([node.body.start, node.body.start, '=> '], [node.end, node.end, ';']);
  }
  return applyEdits(code, edits).replace(WASM_BYTES, (_, list: string) => asHex(list));
}

/** A Vite plugin. It must follow `keepConstants`, which would otherwise copy every function too. */
export const compactChunks: Plugin = { name: 'compact-chunks', renderChunk: (code) => compactCode(code) };
