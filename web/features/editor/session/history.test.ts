import { expect, it } from 'vitest';
import { paragraph } from '../blocks/block';
import { History } from './history';

const state = (text) => ({ blocks: [paragraph(text)], caret: { index: 0, offset: text.length } });

it('undoes a burst of typing as one step, and redoes it', () => {
  const history = new History(state(''));
  history.record(state('a'), 0);
  history.record(state('ab'), 100);
  history.record(state('abc'), 5_000);

  expect([history.undo(), history.undo(), history.undo()]).toEqual([state('ab'), state(''), null]);
  expect(history.redo()).toEqual(state('ab'));
});

it('keeps a paste apart from what was typed just before', () => {
  const history = new History(state(''));
  history.record(state('typed'), 0);
  history.endStep(state('typed').caret);
  history.record(state('typed pasted'), 1);

  expect(history.undo()).toEqual(state('typed'));
});

it('forgets what was undone once something else is typed', () => {
  const history = new History(state(''));
  history.record(state('a'), 0);
  history.undo();
  history.record(state('b'), 1);

  expect(history.redo()).toBeNull();
});

it('rewrites the past too', () => {
  const history = new History(state('old'));
  history.record(state('other'), 0);
  history.rewrite((blocks) => blocks.map(({ data }) => paragraph(data.html.replace('old', 'new'))));

  expect(history.undo()).toEqual(state('new'));
});
