/** Control characters, line breaks, and the marks that turn the text after them round. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** A name or a message, as one line that is safe to show in a terminal. It may be empty. */
export function plainText(text: string, maxCharacters: number): string {
  const line = text.replace(UNPRINTABLE, ' ').replace(/\s+/g, ' ').trim();
  return [...line].slice(0, maxCharacters).join('').trim();
}
