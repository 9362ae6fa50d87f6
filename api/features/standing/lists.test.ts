import { describe, expect, it } from 'vitest';
import { LIMITS } from '@common/limits';
import { CommentModel } from '@api/db/models/comment';
import { ok } from '@api/testing/client';
import { createPost, createReply, SECTION } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { createPrivateSection } from '@api/testing/private-sections';

const forum = withForum();

async function solve(asker, solver, fields = {}, createdAt = new Date()) {
  const reply = await createReply(solver, await createPost(asker, { isQuestion: true, ...fields }));
  await CommentModel.updateOne({ _id: reply.id }, { createdAt });
  return ok(asker.post(`/api/comments/${reply.id}/solution`));
}

const idsOf = (list) => list.map(({ id }) => id);

describe('a member’s replies', () => {
  it.each(['', '&accepted=true'])('come newest first, by cursor or offset %s', async (query) => {
    const [asker, helper, guest] = [await forum.member(), await forum.member(), forum.guest()];
    const [sameTime, ids] = [new Date(), []];
    for (const title of ['One', 'Two', 'Three', 'Four'])
      ids.unshift((await solve(asker, helper, { title }, sameTime)).id);
    const path = `/api/users/${helper.user.id}/comments?limit=2${query}`;

    const first = await guest.get(path);
    expect(first.body).toMatchObject([
      { id: ids[0], isAccepted: true, post: { title: 'Four', authorId: asker.user.id } },
      { id: ids[1] },
    ]);
    expect(first.headers.get('x-total-count')).toBe('4');
    expect(idsOf(await ok(guest.get(`${path}&offset=3`)))).toEqual([ids[3]]);
    await solve(asker, helper);
    const last = await guest.get(/<(.+)>/.exec(first.headers.get('link'))[1]);
    expect([idsOf(last.body), last.headers.get('link')]).toEqual([ids.slice(2), null]);
    expect((await guest.get(`${path}&cursor=x`)).status).toBe(400);
  });

  it('and their tags follow the reader’s sight, while the profile counts what is public', async () => {
    const [admin, helper, guest] = [await forum.admin(), await forum.member(), forum.guest()];
    const { section } = await createPrivateSection(admin, [helper]);
    const open = await solve(admin, helper, { tags: ['Modbus', 'RTU'] });
    const hidden = await solve(admin, helper, { tags: ['Kiln', 'RTU'], sectionId: section.id });
    const path = `/api/users/${helper.user.id}`;
    const tagsFor = async (client) =>
      (await ok(client.get(`${path}/solved-tags`))).map((tag) =>
        [tag.name, tag.solutionsCount].join(),
      );

    for (const list of [`${path}/comments?limit=1`, `${path}/comments?limit=1&accepted=true`]) {
      expect(idsOf(await ok(admin.get(list)))).toEqual([hidden.id]);
      expect(idsOf(await ok(guest.get(list)))).toEqual([open.id]);
    }
    expect(await ok(admin.get(path))).toMatchObject({ repliesCount: 1, solutionsCount: 1 });
    const [most, ...tied] = await tagsFor(admin);
    expect([most, tied.sort()]).toEqual(['RTU,2', ['Kiln,1', 'Modbus,1']]);
    expect((await tagsFor(guest)).sort()).toEqual(['Modbus,1', 'RTU,1']);
    await ok(admin.put(`/api/posts/${open.postId}`, { tags: ['RTU'] }));
    expect(await tagsFor(guest)).toEqual(['RTU,1']);
  });

  it('come whole and in order when they are as long as can be', async () => {
    const helper = await forum.member();
    const post = await createPost(helper);
    const content = `<p>${'x'.repeat(LIMITS.bodyLength - 7)}</p>`;
    const replies = [];
    for (let n = 0; n < 3; n++) replies.unshift(await createReply(helper, post, { content }));
    const listed = await ok(forum.guest().get(`/api/users/${helper.user.id}/comments`));
    expect(idsOf(listed)).toEqual(idsOf(replies));
    expect(listed.every((reply) => reply.content === content)).toBe(true);
  });

  it('are not found for a member who does not exist', async () => {
    expect((await forum.guest().get('/api/users/999999/comments')).status).toBe(404);
  });
});

describe('the solvers', () => {
  const ranking = async (client, query) =>
    (await ok(client.get(`/api/solvers?${query}`))).map(
      ({ member, solutionsCount }) => `${member.username} ${solutionsCount}`,
    );

  it('are ranked by period and section, within the reader’s sight', async () => {
    const [admin, guest] = [await forum.admin(), forum.guest()];
    const [ada, ben] = [await forum.member('ada'), await forum.member('ben')];
    const main = await ok(admin.post('/api/sections', { name: 'Drives' }));
    const { section: sub } = await createPrivateSection(admin, [ben], { parentId: main.id });
    const lastMonth = new Date(Date.parse(new Date().toISOString().slice(0, 7)) - 1);
    await solve(admin, ada, { sectionId: main.id }, lastMonth);
    await solve(admin, ada, { sectionId: main.id }, lastMonth);
    await solve(ada, ada, { sectionId: main.id });
    await solve(admin, ben, { sectionId: main.id });
    await solve(admin, ben, { sectionId: sub.id });
    await solve(admin, ben, { sectionId: sub.id });

    expect(await ranking(guest, `sectionId=${main.id}`)).toEqual(['ada 2', 'ben 1']);
    expect(await ranking(admin, `sectionId=${main.id}`)).toEqual(['ben 3', 'ada 2']);
    expect(await ranking(guest, `sectionId=${main.id}&period=month`)).toEqual(['ben 1']);
    expect(await ranking(admin, `sectionId=${sub.id}`)).toEqual(['ben 2']);
    expect(await ranking(guest, `sectionId=${sub.id}`)).toEqual([]);
    expect((await guest.get('/api/solvers?period=week')).status).toBe(400);
    expect((await guest.get('/solvers')).status).toBe(200);
  });

  it('leave out banned and deleted accounts, and give their places to others', async () => {
    const [admin, guest] = [await forum.admin(), forum.guest()];
    const [cy, di] = [await forum.member('cyd'), await forum.member('dia')];
    for (const solver of [cy, cy, di]) await solve(admin, solver, { sectionId: SECTION.inTouch });
    const best = () => ranking(guest, `sectionId=${SECTION.inTouch}&limit=1`);

    expect(await best()).toEqual(['cyd 2']);
    await ok(admin.put(`/api/users/${cy.user.id}/ban`, {}));
    expect(await best()).toEqual(['dia 1']);
    await ok(di.delete('/api/users/me'));
    expect(await best()).toEqual([]);
    await ok(admin.delete(`/api/users/${cy.user.id}/ban`));
    expect(await best()).toEqual(['cyd 2']);
  });
});
