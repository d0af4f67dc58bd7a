import { preprocessLines } from '../translate/preprocess-lines';
import type { Place } from '../translate/types';
import { textOf, wordsIn } from './pack-text';
import type { ShaderPackFiles } from './plan';

/** A .properties file after its conditionals. Of two lines with one key, the last counts. */
export class Properties {
  private readonly entries = new Map<string, { value: string; line: number }>();

  constructor(
    pack: ShaderPackFiles,
    private readonly path: string,
    private readonly macros: Record<string, string>,
    private readonly warnings = new Set<string>(),
  ) {
    for (const { text, line } of preprocessLines(path, textOf(pack, path) ?? '', macros)) {
      const match = /^([^\s=:!][^\s=:]*)\s*[=:]?(.*)/s.exec(text);
      if (match) this.entries.set(match[1], { value: match[2].trim(), line });
    }
  }

  get(key: string): string | undefined {
    return this.entries.get(key)?.value;
  }

  /** With options and macros replaced by their values. */
  expanded(key: string): string {
    const valueOf = (word: string): string => (Object.hasOwn(this.macros, word) && this.macros[word]) || word;
    return (this.get(key) ?? '').replace(/\w+/g, valueOf);
  }

  words(key: string): string[] {
    return wordsIn(this.get(key));
  }

  /** What follows the prefix in each key that has it, in the file's order. */
  under(prefix: string): string[] {
    return [...this.entries.keys()].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }

  placeOf(key: string): Place {
    return { file: this.path, line: this.entries.get(key)?.line ?? 0 };
  }

  warn(key: string, why: string): void {
    this.warnings.add(`${this.path}:${this.placeOf(key).line}: ${key} ${why}.`);
  }

  /** Undefined if the key is absent, or if `parse` gives undefined, which earns a warning. */
  parsed<Value>(key: string, expected: string, parse: (words: string[]) => Value | undefined): Value | undefined {
    if (!this.entries.has(key)) return undefined;
    const value = parse(wordsIn(this.expanded(key).replace(/(#|\/\/).*/, '')));
    if (value === undefined) this.warn(key, `is ignored: it should be ${expected}`);
    return value;
  }

  choice<Word extends string>(key: string, choices: readonly Word[]): Word | undefined {
    return this.parsed(key, choices.join(' or '), ([word]) => choices.find((each) => each === word?.toLowerCase()));
  }

  flag(key: string): boolean | undefined {
    const word = this.choice(key, ['true', 'false']);
    return word && word === 'true';
  }
}
