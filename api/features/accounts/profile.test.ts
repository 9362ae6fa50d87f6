import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { memberWithPassword } from '@api/testing/accounts';
import { ok } from '@api/testing/client';
import { createPost } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { watch } from '@api/testing/watcher';

const forum = withForum();
const save = (member, fields) => member.put('/api/users/profile', fields);

describe('a member’s own profile', () => {
  it('is stored as typed; what is left out stays, and a blank clears', async () => {
    const member = await forum.member();
    const fields = {
      title: 'P&ID <lead>',
      location: '$Ørsted',
      experience: '15+',
      bio: 'PV<SP\n\n  always',
      expertise: 'C#, I/O',
    };
    expect((await save(member, { ...fields, isAdmin: true, usernameChangeCount: 5 })).body).toEqual(
      { ...member.user, ...fields },
    );
    await save(member, { location: ' ', experience: '', bio: null });
    expect((await member.get('/api/auth/user')).body).toMatchObject({
      ...fields,
      location: null,
      experience: null,
      bio: null,
    });
  });

  it('shows at once on open pages and in cached lists', async () => {
    const [member, guest] = [await forum.member(), forum.guest()];
    await createPost(member);
    await guest.get('/api/posts');
    const [reader, ownTab] = [await watch(guest), await watch(member)];
    await save(member, { bio: 'Not beside posts' });
    await save(member, { title: 'Controls Engineer' });

    await ownTab.next('account:changed');
    await reader.next('author:updated');
    expect(reader.received('author:updated')).toMatchObject([
      { id: member.user.id, title: 'Controls Engineer' },
    ]);
    expect((await guest.get('/api/posts')).body[0].author.title).toBe('Controls Engineer');
  });

  it('allows one change of username, even if two are sent at once', async () => {
    const member = await forum.member('Zoë');
    await forum.member('Taken');
    expect((await save(member, { username: 'Zoe\u0308' })).body.usernameChangeCount).toBe(0);
    expect((await save(member, { username: 'TAKEN' })).status).toBe(409);

    const answers = await Promise.all(
      ['first', 'second'].map((username) => save(member, { username })),
    );
    const [accepted, refused] = answers.sort((a, b) => a.status - b.status);
    expect(accepted.body.usernameChangeCount).toBe(1);
    expect([refused.status, refused.body.message]).toEqual([
      403,
      'Username has already been changed and cannot be modified again.',
    ]);
    expect(
      (await save(member, { username: accepted.body.username, bio: 'Same name' })).status,
    ).toBe(200);
  });

  it('takes the member’s own uploaded image as the avatar', async () => {
    const [member, other] = [await forum.member(), await forum.member()];
    const image = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } })
      .png()
      .toBuffer();
    const { uploadURL } = await ok(member.post('/api/objects/upload', { name: 'me.png' }));
    await fetch(new URL(uploadURL, forum.url), {
      method: 'PUT',
      body: image,
      headers: { cookie: member.cookie },
    });
    const { objectPath } = await ok(member.put('/api/uploads', { fileURL: uploadURL }));

    expect((await save(other, { profileImageUrl: objectPath })).status).toBeGreaterThanOrEqual(400);
    const { profileImageUrl } = await ok(save(member, { profileImageUrl: objectPath }));
    expect((await forum.guest().get(profileImageUrl)).status).toBe(200);
    expect((await save(member, { profileImageUrl: null })).body.profileImageUrl).toBeNull();
  });

  it.each([
    ['username', ''],
    ['username', null],
    ['title', 'x'.repeat(101)],
    ['bio', { $set: 1 }],
    ['experience', '20'],
    ['profileImageUrl', 'javascript:alert(1)'],
  ])('refuses a bad %s (case %#)', async (field, value) => {
    const { status, body } = await save(await forum.member(), { [field]: value });
    expect([status, Object.keys(body.errors)]).toEqual([400, [field]]);
  });

  it('needs a member', async () => {
    expect((await save(forum.guest(), {})).status).toBe(401);
  });
});

describe('public profiles', () => {
  it('hold no address', async () => {
    const { user } = await memberWithPassword(forum, { bio: 'Historians' });
    const { body } = await forum.guest().get(`/api/users/${user.id}`);
    expect(body).toMatchObject({ username: user.username, bio: 'Historians' });
    expect(JSON.stringify(body)).not.toContain('@');
    expect((await forum.guest().get('/api/users/9999')).status).toBe(404);
    expect((await forum.guest().get('/api/users/x')).status).toBe(400);
  });

  it('are found by the start of the username, taken literally', async () => {
    for (const name of ['Søren_PLC', 'sørine', 'a.b', 'axb']) await forum.member(name);
    await forum.member('Søren_spam', { isBanned: true });
    const find = async (text) =>
      (await forum.guest().get(`/api/users?search=${encodeURIComponent(text)}`)).body.map(
        ({ username }) => username,
      );
    expect(await find('@SØR')).toEqual(['Søren_PLC', 'sørine']);
    expect(await find('a.')).toEqual(['a.b']);
    for (const text of ['.*', '(', '\0', '\uFDFA'.repeat(1_000)])
      expect(await find(text)).toEqual([]);

    const { headers } = await forum.guest().get('/api/users?search=sør&limit=1');
    expect([headers.get('x-total-count'), headers.get('link')]).toEqual([
      '2',
      expect.stringContaining('offset=1'),
    ]);
    expect((await forum.guest().get('/api/users?limit=0')).status).toBe(400);
  });
});
