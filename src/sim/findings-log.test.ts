import { expect, test } from 'vitest';
import { FindingsLog } from './findings-log';

test('a note that many chunks share is kept once, and leaves room for another', () => {
  const log = new FindingsLog();
  log.addNotes(Array.from({ length: 100 }, (_, x) => `chunk ${-x}, 0 ends badly`));
  log.addNotes(['chunk 5, 5 is too tall']);
  expect(log.take()).toMatchObject({ notes: ['chunk 0, 0 ends badly', 'chunk 5, 5 is too tall'], noteCount: 101 });
});
