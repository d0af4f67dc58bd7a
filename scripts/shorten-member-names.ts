import { readFileSync } from 'node:fs';
import { type ESTree, parseSync, type Plugin, Visitor } from 'vite';
import { findSources, readSources } from './sources.js';
import { applyEdits, type Edit } from './text-edits.ts';

/** A single word could be a key in someone else's data, such as a block's `facing`, and no syntax would show that. */
const SEVERAL_WORDS = /^[a-z]+[A-Z]\w*$/;
/** The packages whose members the source uses or provides. */
const PACKAGES = [
  'preact/src',
  'preact/hooks/src',
  'valibot/dist',
  'idb/build',
  'mediabunny/dist',
  'fflate/lib',
  'fast-png/lib',
  'client-zip',
];
/** A browser calls these, though TypeScript's library does not have them. */
const CUSTOM_ELEMENT_HOOKS =
  'observedAttributes connectedCallback disconnectedCallback adoptedCallback attributeChangedCallback';
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

const wordsOf = (text: string): string[] => text.match(/\w+/g) ?? [];
const withoutComments = (text: string): string => text.replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, '');

/**
 * The names that only code can see: those of classes' members. Any name that is also a key of a plain object is left
 * out, since such objects may be saved, sent or listed, and so is any that a string or an export has.
 */
export function findMemberNames(sources: [path: string, code: string][]): string[] {
  const [members, kept] = [new Set<string>(), new Set<string>()];
  const note = (key: ESTree.Node, isMember: boolean): void =>
    void (key.type === 'Identifier' && (isMember ? members : kept).add(key.name));
  const keepWords = (text: string): void => wordsOf(text).forEach((word) => kept.add(word));
  const visitor = new Visitor({
    MethodDefinition: ({ key }) => note(key, true),
    PropertyDefinition: ({ key }) => note(key, true),
    TSParameterProperty: ({ parameter }) => note('left' in parameter ? parameter.left : parameter, true),
    TSPropertySignature: ({ key, typeAnnotation }) =>
      void (typeAnnotation?.typeAnnotation.type === 'TSFunctionType' || note(key, false)),
    ObjectExpression({ properties }) {
      for (const entry of properties) if (entry.type === 'Property') note(entry.key, false);
    },
    JSXAttribute: ({ name }) => void ('name' in name && keepWords(String(name.name))),
    Literal: (node) => keepWords(node.raw ?? ''),
    TemplateElement: ({ value }) => keepWords(value.raw),
  });
  for (const [path, code] of sources) {
    const { program, module } = parseSync(path, code);
    visitor.visit(program);
    for (const { entries } of module.staticExports)
      for (const { exportName } of entries) keepWords(exportName.name ?? '');
  }
  return [...members].filter((name) => SEVERAL_WORDS.test(name) && !kept.has(name));
}

function chooseShortNames(): Map<string, string> {
  const outside = [
    CUSTOM_ELEMENT_HOOKS,
    ...readSources(/^lib\.(dom|es|webworker).*\.d\.ts$/, 'node_modules/typescript/lib'),
    ...PACKAGES.flatMap((folder) => readSources(/\.d\.[cm]?ts$/, `node_modules/${folder}`)),
    ...readSources(/\.ts$/, 'assembly'),
    // What games, the command line and embedding pages call, what shaders look up, and the keys of tables.
    ...readSources(/^api\/|^apps\/cli\/.*(?<!\.test)\.ts$|view-types\.ts$|\.(glsl|json)$/),
  ];
  const reserved = new Set(outside.flatMap((text) => wordsOf(withoutComments(text))));
  const paths: string[] = findSources(/(?<!\.test)\.tsx?$/);
  const sources = paths.map((path): [string, string] => [path, readFileSync(path, 'utf8')]);
  const names = findMemberNames(sources).filter((name) => !reserved.has(name));
  const taken = new Set(sources.flatMap(([, code]) => wordsOf(code)));
  const free = [...LETTERS]
    .flatMap((last) => [...LETTERS].map((first) => first + last))
    .filter((name) => !taken.has(name) && !reserved.has(name));
  return new Map(names.slice(0, free.length).map((name, place) => [name, free[place]]));
}

/** `code` is JavaScript. */
export function renameMembers(code: string, shortNames: Map<string, string>): string {
  const edits: Edit[] = [];
  function rename(key: ESTree.Node, isComputed: boolean, isShorthand = false): void {
    const short = !isComputed && key.type === 'Identifier' && shortNames.get(key.name);
    if (short) edits.push(isShorthand ? [key.start, key.start, `${short}: `] : [key.start, key.end, short]);
  }
  new Visitor({
    MemberExpression: ({ property, computed }) => rename(property, computed),
    MethodDefinition: ({ key, computed }) => rename(key, computed),
    PropertyDefinition: ({ key, computed }) => rename(key, computed),
    Property: ({ key, computed, shorthand }) => rename(key, computed, shorthand),
  }).visit(parseSync('module.js', code).program);
  return applyEdits(code, edits);
}

let shortNames: Map<string, string> | undefined;

/** A Vite plugin. A name gets the same short one in every module and every build, so threads agree on it. */
export const shortMemberNames: Plugin = {
  name: 'short-member-names',
  apply: 'build',
  transform: {
    filter: { id: { include: /\.tsx?$/, exclude: /node_modules/ } },
    handler: (code) => ({ code: renameMembers(code, (shortNames ??= chooseShortNames())), map: null }),
  },
};
