import { type ESTree, parseSync, type Plugin, Visitor } from 'vite';
import { applyEdits, type Edit } from './text-edits.ts';

/** One place where a member is named. */
type Mention = (short: string) => Edit;

/** No member of a class may be named by one of these letters, or start with `$`, so these clash with none. */
const SPARE_LETTERS = 'etnioscldfpm_';

const shortName = (place: number): string => SPARE_LETTERS[place] ?? `$${(place - SPARE_LETTERS.length).toString(36)}`;

const nameOf = (node: ESTree.Node): string => (node.type === 'Identifier' ? node.name : '');

/**
 * Every mention of each private member. Only the types could say whether `other.name` is the member too, so a name
 * that the class also reads from anything but its own `this` is left out.
 */
function findPrivateMembers({ body }: ESTree.Class): Mention[][] {
  const mentions = new Map<string, Mention[]>();
  const [privates, kept] = [new Set<string>(), new Set<string>()];
  const mention = (name: string, at: Mention): unknown => mentions.set(name, [...(mentions.get(name) ?? []), at]);
  const replace = (key: ESTree.Node): unknown => mention(nameOf(key), (short) => [key.start, key.end, short]);

  for (const member of body.body) {
    if (!('key' in member) || member.computed) continue;
    (member.accessibility === 'private' && !member.static ? privates : kept).add(nameOf(member.key));
    if (member.type !== 'MethodDefinition' || member.kind !== 'constructor') {
      replace(member.key);
      continue;
    }
    kept.add('constructor');
    for (const property of member.value.params) {
      if (property.type !== 'TSParameterProperty' || property.accessibility !== 'private') continue;
      const { parameter, start } = property;
      const name = nameOf(parameter.type === 'AssignmentPattern' ? parameter.left : parameter);
      const inBody = (member.value.body as ESTree.Node).start + 1;
      privates.add(name);
      mention(name, () => [start, parameter.start, '']);
      mention(name, (short) => [inBody, inBody, `this.${short} = ${name};`]);
    }
  }

  // A method is one function deep. A function or class inside one has a `this` of its own.
  let depth = 0;
  const [enter, exit] = [(): void => void depth++, (): void => void depth--];
  const isOwnThis = (node: ESTree.Node | null): boolean => node?.type === 'ThisExpression' && depth <= 1;
  const ownPatterns = new Set<ESTree.Node>();
  new Visitor({
    FunctionExpression: enter,
    'FunctionExpression:exit': exit,
    FunctionDeclaration: enter,
    'FunctionDeclaration:exit': exit,
    ClassBody: (inner) => void (inner === body || privates.clear()),
    // `Object.assign(this, …)` and `{ ...this }` use members without naming them.
    CallExpression({ callee, arguments: given }) {
      if (callee.type === 'MemberExpression' && nameOf(callee.object) === 'Object' && given.some(isOwnThis))
        privates.clear();
    },
    SpreadElement: ({ argument }) => void (isOwnThis(argument) && privates.clear()),
    MemberExpression({ object, property, computed }) {
      if (computed) return void (isOwnThis(object) && privates.clear());
      if (isOwnThis(object)) replace(property);
      else kept.add(nameOf(property));
    },
    VariableDeclarator: ({ id, init }) => void (isOwnThis(init) && ownPatterns.add(id)),
    ObjectPattern(pattern) {
      for (const property of pattern.properties) {
        if (property.type !== 'Property' || property.computed) continue;
        const { key, start } = property;
        if (!ownPatterns.has(pattern)) kept.add(nameOf(key));
        else if (property.shorthand) mention(nameOf(key), (short) => [start, start, `${short}: `]);
        else replace(key);
      }
    },
  }).visit({ type: 'Program', body: [body] } as unknown as ESTree.Program);
  return [...mentions].filter(([name]) => privates.has(name) && !kept.has(name)).map(([, places]) => places);
}

function refuseSpareLetters(program: ESTree.Program, path: string): void {
  function check(key: ESTree.Node): void {
    if ([...SPARE_LETTERS].includes(nameOf(key)))
      throw new Error(`${path}: give the member "${nameOf(key)}" a longer name. The build keeps that one for itself.`);
  }
  new Visitor({
    PropertyDefinition: ({ key }) => check(key),
    MethodDefinition: ({ key }) => check(key),
    TSParameterProperty: ({ parameter }) => check('left' in parameter ? parameter.left : parameter),
  }).visit(program);
}

/** The same TypeScript, with short names for the private members of each class that extends no other. */
export function shortenPrivateNames(code: string, path: string): string {
  const { program } = parseSync(path, code);
  refuseSpareLetters(program, path);
  const edits = program.body
    .map((node) => ('declaration' in node ? node.declaration : node))
    .filter((node): node is ESTree.Class => node?.type === 'ClassDeclaration' && !node.superClass)
    .flatMap((node) => findPrivateMembers(node).flatMap((places, index) => places.map((at) => at(shortName(index)))));
  return applyEdits(code, edits);
}

/** A Vite plugin. The minifier cannot tell which properties are private, so it shortens none. */
export const shortPrivateNames: Plugin = {
  name: 'short-private-names',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { id: /\.tsx?$/, code: 'class ' },
    handler: (code, id) => ({ code: shortenPrivateNames(code, id), map: null }),
  },
};
