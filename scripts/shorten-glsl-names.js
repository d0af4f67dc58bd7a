// Short names for GLSL whose comments and needless spaces are gone. Shaders are put together from their files at run
// time, so a minifier that wants a whole shader cannot do this.

/** A name, but not a field after a dot or the tail of a number. */
const NAME = /(?<![\w.])[A-Za-z_]\w*/g;
const LETTERS = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'];
/** Two names in a row declare the second, unless the first is one of these. */
const VARIABLE = /\b(?!(?:return|else|case|do) )\w+ ([a-z]\w*)(?=[=;,)[])/g;
const FUNCTION_HEAD = /^\w+ \w+\([^()]*\)\s?\{/gm;

/** Where the block that `start` is in ends. With `orBranch`, the end of a branch of `#if` counts too. */
function endOfBlock(code, start, orBranch) {
  let [braces, branches] = [0, 0];
  for (const { 0: mark, index } of code.slice(start).matchAll(/[{}]|^#(?:if|el|endif)/gm)) {
    if (mark === '{') braces++;
    else if (mark === '#if') branches++;
    else if (mark === '}' ? braces-- === 0 : orBranch && (mark === '#el' ? branches : branches--) === 0)
      return start + index;
  }
  return code.length;
}

/** `code` is one function. A name is kept if it also means something else there, or a macro or an included file may use it. */
function shortenInFunction(code, inMacros) {
  if (code.includes('#include')) return code;
  const body = code.indexOf('{');
  const declarations = Array.from(code.matchAll(VARIABLE), ({ 0: text, 1: name, index }) => ({
    name,
    at: index + text.length - name.length,
    // A variable's own initialiser cannot see it.
    from: index < body ? body : code.indexOf(';', index),
    to: index < body ? code.length : endOfBlock(code, index, true),
  }));
  const kept = new Set(inMacros);
  for (const { 0: name, index } of code.matchAll(NAME)) {
    const sees = (local) => local.name === name && (index === local.at || (index > local.from && index < local.to));
    if (!declarations.some(sees)) kept.add(name);
  }
  const locals = [...new Set(declarations.map(({ name }) => name))].filter((name) => !kept.has(name));
  const free = LETTERS.filter((letter) => !kept.has(letter));
  if (locals.length > free.length) return code;
  return code.replace(NAME, (name) => free[locals.indexOf(name)] ?? name);
}

/** Gives each function's parameters and variables names of one letter. */
export function shortenLocalNames(code) {
  const inMacros = code
    .match(/^#define.*/gm)
    ?.join(' ')
    .match(NAME);
  return [...code.matchAll(FUNCTION_HEAD)].reduceRight((text, { 0: head, index }) => {
    const end = endOfBlock(text, index + head.length, false);
    return text.slice(0, index) + shortenInFunction(text.slice(index, end), inMacros) + text.slice(end);
  }, code);
}

/**
 * Gives a function that renames, in any of `shaders`, the functions, constants, macros and varyings that they declare. A name is kept if
 * `scripts`, which is the text of all that may write GLSL or look a name up, has it too.
 */
export function globalNameShortener(shaders, scripts) {
  const kept = new Set(scripts.match(/\w+/g));
  // Four letters could be a swizzle, or `main`.
  const declared = shaders
    .join('\n')
    .match(/(?<=^\w+ )\w{5,}(?=\([^()]*\)\s?\{)|(?<=^(?:const \w+|#define|(?:flat )?VARYING \w+) )\w{5,}/gm);
  const names = [...new Set(declared)].filter((name) => !kept.has(name));
  const shortNames = new Map(names.map((name, place) => [name, `_${place.toString(36)}`]));
  return (code) => code.replace(/^#include.*|\w+/gm, (name) => shortNames.get(name) ?? name);
}
