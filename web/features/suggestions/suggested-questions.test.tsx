import { applyEvents } from '@web/data/forum-store';
import { settle, show, textOf } from '@web/shared/testing';
import { expect, it } from 'vitest';
import { SuggestedQuestions } from './suggested-questions';

const REASONS = [
  { kind: 'solved', subject: 'Pump trips', postId: 90 },
  { kind: 'replied', subject: 'Fan stalls', postId: 91 },
  { kind: 'expertise', subject: 'Ladder', postId: null },
];
const QUESTIONS = [1, 2, 3, 4, 5, 6].map((id) => ({
  id,
  rev: 1,
  countsRev: 1,
  sectionId: id,
  title: `Q${id} `,
  isQuestion: true,
  reason: REASONS[id - 1] ?? { kind: 'tag', subject: 'Modbus', postId: null },
}));

const hear = (name, payload) => settle(() => applyEvents([{ name, payload }]));
const titles = () => textOf('li').map((text) => text.slice(0, 2));

it('shows five with their reasons, and drops those that are answered, deleted or lost', async () => {
  await show(<SuggestedQuestions />, { answers: { 'GET /api/posts/suggested': QUESTIONS } });
  expect(textOf('li')).toEqual([
    'Q1 Like “Pump trips”, which you solved',
    'Q2 Like “Fan stalls”, which you replied to',
    'Q3 Your profile lists Ladder',
    'Q4 You watch #Modbus',
    'Q5 You watch #Modbus',
  ]);

  await hear('post:updated', { ...QUESTIONS[2], rev: 2, hasAcceptedAnswer: true });
  expect(titles()).toEqual(['Q1', 'Q2', 'Q4', 'Q5', 'Q6']);
  await hear('post:deleted', { id: 4, rev: 2 });
  await hear('post:deleted', { id: 90, rev: 2 });
  await hear('access:changed', { lostSectionIds: [5], lostPostIds: [] });
  expect(titles()).toEqual(['Q2', 'Q6']);
});

it('says how to get some', async () => {
  await show(<SuggestedQuestions />);
  expect(textOf('a')).toEqual(['Watch tags', 'list your expertise']);
});
