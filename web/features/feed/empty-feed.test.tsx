import { applyEvents } from '@web/data/forum-store';
import { show, textOf } from '@web/shared/testing';
import { expect, it } from 'vitest';
import { EmptyFeed } from './empty-feed';

const sections = [{ id: 1, name: 'Ignition', subsections: [] }];

it.each([
  ['member', sections, 1, 'Be the first', ['Create Post']],
  ['member', sections, 2, 'you may not have access', []],
  [null, sections, 2, 'you may need to sign in', []],
  ['member', [], undefined, 'No section is open to you', []],
  [null, [], undefined, 'No section is open to guests', []],
])(
  'invites a post only where one can be made: %s, %j, %s',
  async (role, payload, sectionId, words, buttons) => {
    applyEvents([{ name: 'sections:changed', payload }]);
    await show(<EmptyFeed view={{ page: 1, sectionId }} />, { role });
    expect(textOf().join()).toContain(words);
    expect(textOf('button')).toEqual(buttons);
  },
);
