import { expect, test, vi } from 'vitest';
import { Visit } from './visit';

/** The test plays the host. `posted` has what has reached it, and `heard` what has reached the page. */
function openVisit(role) {
  vi.stubGlobal('location', new URL('http://example.org/'));
  const visit = new Visit({ server: '#join=secret' });
  const [posted, heard, errors] = [[], [], []];
  let say;
  const line = visit.through(
    (onMessage) => ((say = onMessage), { post: (message) => posted.push(message), stop() {} }),
  )(
    (message) => heard.push(message),
    () => {},
  );
  void visit.arrive({ wanted: {}, shape: new Promise(() => {}) }, null);
  visit.events.on('error', ({ message }) => errors.push(message));
  const tell = (news) => say({ type: 'server', news });
  const welcome = () => tell({ type: 'welcome', you: { id: 1, role }, others: [], world: {}, edited: [] });
  welcome();
  return { visit, posted, heard, errors, say, tell, welcome, click: (id) => line.post({ type: 'act', id }) };
}

test('a click that comes to nothing is reported only if it has waited through a break', () => {
  const { visit, errors, say, tell, welcome, click } = openVisit('builder');
  click(1);
  say({ type: 'answer', id: 1, answer: false });
  click(2);
  tell({ type: 'dropped' });
  click(3);
  expect([visit.state.value.unacknowledgedEdits, errors]).toEqual([2, []]);
  welcome();
  say({ type: 'answer', id: 2, answer: false });
  say({ type: 'answer', id: 3, answer: true });
  expect([visit.state.value.unacknowledgedEdits, errors]).toEqual([0, [expect.stringContaining('left out')]]);
});

test('an ending counts the edits that it leaves in doubt, and later ones never reach the host', async () => {
  const { visit, posted, heard, tell, click } = openVisit('builder');
  click(1);
  tell({ type: 'ended', reason: 'release', code: 'wrong-version', message: 'Reload.' });
  await click(2);
  expect(visit.state.value.ending).toEqual({ reason: 'release', message: 'Reload.', reloadHelps: true, lostEdits: 1 });
  expect([posted.map(({ id }) => id), heard.at(-1)]).toMatchObject([[1], { type: 'refusal', id: 2 }]);
});
