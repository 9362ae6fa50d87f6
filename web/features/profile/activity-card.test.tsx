import { SolverList } from '@web/features/standing/solver-list';
import { settle, show } from '@web/shared/testing';
import { Route, Routes } from 'react-router-dom';
import { expect, it, vi } from 'vitest';
import { ActivityCard } from './activity-card';

const solvers = [{ member: { id: 7, username: 'anna', role: 'member' }, solutionsCount: 2 }];
const card = <ActivityCard memberId={7} profile={{ isLoading: false }} list={{ posts: [] }} />;

it.each([
  { top: 900, scrolls: 1 },
  { top: 80, scrolls: 0 },
])('leads from a count of solutions to their list, $top pixels down', async ({ top, scrolls }) => {
  const scroll = (Element.prototype.scrollIntoView = vi.fn());
  vi.spyOn(Element.prototype, 'getBoundingClientRect').mockReturnValue({ top });
  await show(
    <Routes>
      <Route index element={<SolverList solvers={solvers} />} />
      <Route path="users/7" element={card} />
    </Routes>,
  );
  await settle(() => document.querySelector('a[href*=solutions]').click());
  expect(document.querySelector('section')?.getAttribute('aria-label')).toBe('Solutions');
  expect(scroll).toHaveBeenCalledTimes(scrolls);
});
