import { WORDS_WIDTH } from './layout';

/** Words that are appended, in whole rows of a texture. The first is never used, so that 0 can mean "none". */
export class WordList {
  words = new Uint32Array(WORDS_WIDTH * 16);
  length = 1;

  push(word: number): void {
    if (this.length === this.words.length) {
      const larger = new Uint32Array(this.length * 2);
      larger.set(this.words);
      this.words = larger;
    }
    this.words[this.length++] = word;
  }
}
