import type { JSX } from 'preact';
import type { Questions } from '../questions';
import { Dialog } from './dialog';
import { useStore } from './use-store';

export function QuestionDialog({ questions }: { questions: Questions }): JSX.Element | null {
  const question = useStore(questions).waiting.at(0);
  if (!question) return null;
  const { id, title, text, choices, answer } = question;
  const focused = choices.find(({ look }) => look === 'primary') ?? choices[0];
  return (
    <Dialog key={id} title={title} kind="small" onClose={() => answer(null)}>
      <p class="question scrolls">{text}</p>
      <div class={choices.some(({ detail }) => detail) ? 'buttons stacked' : 'buttons even'}>
        {choices.map((choice, place) => (
          <button key={place} class={choice.look} autofocus={choice === focused} onClick={() => answer(choice.value)}>
            {choice.label}
            {choice.detail && <small>{choice.detail}</small>}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
