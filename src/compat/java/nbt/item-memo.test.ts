import { expect, test } from 'vitest';
import { viewOf } from '../../../io/bytes';
import { ItemMemo } from './item-memo';

test('items that share a slot are told apart, and one that comes again is not made again', () => {
  const memo = new ItemMemo();
  let made = 0;
  const get = (text) => memo.get(viewOf(Buffer.from(`..${text}.`)), 2, 2 + text.length, () => (made++, text));
  const texts = Array.from({ length: 10_000 }, (_, at) => [`${at} stone`, `stone ${at}`]).flat();
  expect(texts.flatMap((text) => [get(text), get(text)])).toEqual(texts.flatMap((text) => [text, text]));
  expect(made).toBe(texts.length);
});
