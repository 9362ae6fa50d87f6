import { button, press, settle, show, textOf } from '@web/shared/testing';
import { toastError } from '@web/ui/toast';
import { expect, it, vi } from 'vitest';
import { AdminLog } from './admin-log';
import { BanDialog } from './ban-dialog';
import { DeletedPosts } from './deleted-posts';
import { FlagQueue } from './flag-queue';
import { MemberMenu } from './member-menu';

vi.mock('@web/ui/toast');

const someone = (role) => ({ id: 9, username: 'someone', role });
const date = '2026-01-01T00:00:00Z';
const flagOn = (author) => ({
  id: 3,
  postId: 1,
  reason: 'Spam',
  postTitle: 'Keys',
  excerpt: '',
  reporter: someone('member'),
  author,
  createdAt: date,
});

it.each([
  ['admin', 'moderator', ['Dismiss', 'Delete', 'Warn', 'Ban Author'], ['Restore', 'Erase']],
  ['moderator', 'member', ['Dismiss', 'Delete', 'Warn', 'Ban Author'], ['Restore']],
  ['moderator', 'moderator', ['Dismiss'], []],
])(
  'offers an %s only what they may do to what a %s wrote',
  async (role, authorRole, onFlag, onDeleted) => {
    const author = someone(authorRole);
    const post = {
      id: 1,
      title: 'Gone',
      excerpt: '',
      author,
      repliesCount: 0,
      deletedAt: date,
      restorableUntil: date,
    };
    const answers = { 'GET /api/flags': [flagOn(author)], 'GET /api/admin/deleted-posts': [post] };
    await show(
      <>
        <FlagQueue />
        <DeletedPosts />
      </>,
      { role, answers },
    );
    expect(textOf('button')).toEqual([...onFlag, ...onDeleted]);
  },
);

it.each([
  [
    'admin',
    someone('member'),
    ['Make Moderator', 'Make Admin', 'Password Reset Link', 'Send Warning', 'Ban'],
  ],
  [
    'admin',
    someone('moderator'),
    ['Remove Moderator', 'Make Admin', 'Password Reset Link', 'Send Warning', 'Ban'],
  ],
  ['admin', someone('admin'), ['Remove Admin', 'Password Reset Link', 'Send Warning', 'Ban']],
  ['admin', { ...someone('member'), isBanned: true }, ['Lift Ban', 'Change Ban', 'Purge']],
  ['moderator', someone('member'), ['Send Warning', 'Ban']],
  ['moderator', { ...someone('member'), isBanned: true }, ['Lift Ban', 'Change Ban']],
])('gives the %s a menu for %j', async (role, member, actions) => {
  await show(<MemberMenu member={member} onChange={vi.fn()} />, { role });
  await press('Manage @someone');
  expect(textOf('[role=menuitem]')).toEqual(actions);
});

it('gives a moderator no menu for staff', async () => {
  await show(<MemberMenu member={someone('moderator')} onChange={vi.fn()} />, {
    role: 'moderator',
  });
  expect(textOf('button')).toEqual([]);
});

it.each([
  [someone('member'), []],
  [someone('moderator'), [expect.stringContaining('They lose their role as moderator')]],
  [{ ...someone('admin'), id: 1 }, [expect.stringContaining('This is your own account')]],
])('says what else a ban takes from %j', async (author, warnings) => {
  await show(<FlagQueue />, { answers: { 'GET /api/flags': [flagOn(author)] } });
  await press('Ban Author');
  expect(textOf('[role=alert]')).toEqual(warnings);
});

it.each([
  ['admin', {}, 'Ban', { until: null, purge: false }],
  [
    'admin',
    { defaultPurge: true, defaultReason: 'Spam' },
    'Ban and Purge',
    { reason: 'Spam', until: null, purge: true },
  ],
  ['moderator', { defaultPurge: true }, 'Ban', { until: null, purge: false }],
  ['admin', { ban: { reason: 'Ads', until: date } }, 'Change Ban', { reason: 'Ads', purge: false }],
])('sends an %s’s ban as it was started, with %j', async (role, props, action, sent) => {
  const writes = await show(
    <BanDialog member={someone('member')} onBanned={vi.fn()} onClose={vi.fn()} {...props} />,
    { role },
  );
  await press(action);
  expect(writes).toEqual([['PUT /api/users/9/ban', sent]]);
});

it('dismisses once on a slow double click, and takes a flag that is gone as dismissed', async () => {
  const answers = {
    'GET /api/flags': [flagOn(someone('member'))],
    'DELETE /api/flags/3': Response.json({ message: 'Flag not found' }, { status: 404 }),
  };
  const writes = await show(<FlagQueue />, { answers });
  for (const detail of [1, 2]) {
    await settle(() =>
      button('Dismiss').dispatchEvent(new MouseEvent('click', { bubbles: true, detail })),
    );
  }
  expect(writes).toHaveLength(1);
  expect(toastError).not.toHaveBeenCalled();
});

it('names the group in the log', async () => {
  const entries = ['group.add-member', 'group.remove-member'].map((action, id) => ({
    id,
    action,
    admin: { id: 1, username: 'owner' },
    member: someone('member'),
    subject: 'Vendors',
    createdAt: date,
  }));
  await show(<AdminLog />, { answers: { 'GET /api/admin/log': entries } });
  expect(textOf('li p')).toEqual([
    '@owner added @someone to the group Vendors',
    '@owner removed @someone from the group Vendors',
  ]);
});
