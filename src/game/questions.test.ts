import { expect, test } from 'vitest';
import { Questions } from './questions';

const about = (title, signal?) => ({ title, text: '', choices: [{ label: 'Yes', value: true }], signal });
const titlesIn = (questions) => questions.value.waiting.map(({ title }) => title);

test('questions wait their turn, and a second answer does not reach the next', async () => {
  const questions = new Questions();
  const answers = [questions.ask(about('first')), questions.ask(about('second'))];
  const [first, second] = questions.value.waiting;
  first.answer(true);
  first.answer(false);
  expect(titlesIn(questions)).toEqual(['second']);
  second.answer(null);
  expect([await Promise.all(answers), titlesIn(questions)]).toEqual([[true, null], []]);
});

test('a question that is withdrawn, before or after it is asked, counts as dismissed', async () => {
  const questions = new Questions();
  const lifetime = new AbortController();
  const early = questions.ask(about('early', lifetime.signal));
  void questions.ask(about('other'));
  lifetime.abort();
  const late = questions.ask(about('late', lifetime.signal));
  expect([await early, await late, titlesIn(questions)]).toEqual([null, null, ['other']]);
});
