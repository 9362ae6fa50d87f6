import { show, textOf } from '@web/shared/testing';
import { expect, it } from 'vitest';
import { StandingCard } from './standing-card';

it('says of the figures, and not of the tags, that they count public sections', async () => {
  const tags = [{ id: 1, name: 'Plant', color: '#3B82F6', solutionsCount: 1 }];
  await show(<StandingCard memberId={2} member={{ repliesCount: 3, solutionsCount: 0 }} />, {
    answers: { 'GET /api/users/2/solved-tags': tags },
  });
  expect(textOf('section').join()).toMatch(/Solutions0Counted in public sections.*Solves most/);
});
