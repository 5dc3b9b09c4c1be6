import { expect, test } from 'vitest';
import { tellOtherTabs, yieldToOtherTabs } from './other-tabs';

test('a tab that opens the game just after the question counts as calling it', async () => {
  const answer = tellOtherTabs('opened late', 'ask');
  const stopListening = yieldToOtherTabs('opened late', () => Promise.resolve());
  expect(await answer).toBe(true);
  stopListening();
});

test('a game that no tab is calling gets no answer', async () => {
  expect(await tellOtherTabs('abandoned', 'stop')).toBe(false);
});
