import { scryptSync } from 'node:crypto';
import { URI } from 'otpauth';
import { afterEach, beforeAll, describe, expect, it } from 'vitest';
import { TWO_STEP_NEEDED } from '@common/accounts';
import { config } from '@api/config/config';
import { AllowanceModel } from '@api/db/models/allowance';
import { EventModel } from '@api/db/models/event';
import { NotificationModel } from '@api/db/models/notification';
import { UserModel } from '@api/db/models/user';
import {
  bearerOf,
  isSignedIn,
  memberWithPassword,
  secretIn,
  signInAgain,
} from '@api/testing/accounts';
import { ok } from '@api/testing/client';
import { createPost } from '@api/testing/content';
import { PASSWORD, withForum } from '@api/testing/forum';
import { createPrivateThread } from '@api/testing/private-sections';
import { appCode, turnOnTwoStep } from '@api/testing/two-step';
import { watch } from '@api/testing/watcher';

const forum = withForum();
const PATH = '/api/auth/two-step';

/** A hash carries its cost, and a low one keeps these many sign-ins quick. */
const QUICK_KEY = scryptSync(PASSWORD, '', 32, { N: 1024, r: 1, p: 1 });
const passwordHash = `scrypt$1024$1$1$$${QUICK_KEY.toString('base64')}`;
const newMember = (fields) => memberWithPassword(forum, { passwordHash, ...fields });

async function guarded(fields) {
  const member = await newMember(fields);
  return { member, ...(await turnOnTwoStep(member)) };
}

async function logIn({ user }, code, password = PASSWORD) {
  const browser = forum.guest();
  const answer = await browser.post('/api/auth/login', { username: user.username, password, code });
  expect(await isSignedIn(browser)).toBe(answer.status === 200);
  return answer;
}

const proof = (code, currentPassword = PASSWORD) => ({ code, currentPassword });
const faultsOf = ({ status, body }) => [status, ...Object.keys(body.errors ?? {})];

async function resetTokenFor({ user }) {
  const link = await ok((await forum.admin()).post(`/api/users/${user.id}/reset-link`));
  return secretIn(link.url);
}

describe('setting up', () => {
  it('needs the password and a code of the key, and changes nothing before', async () => {
    const member = await newMember({ username: 'Søren_PLC' });
    const { key, uri } = await ok(member.post(`${PATH}/key`));
    const app = URI.parse(uri);
    expect([app.issuer, app.label, app.secret.base32]).toEqual(['Setpoint', 'Søren_PLC', key]);

    const turnOn = async (body) => faultsOf(await member.post(`${PATH}/on`, { key, ...body }));
    expect(await turnOn(proof(app.generate(), 'not it'))).toEqual([400, 'currentPassword']);
    expect(await turnOn(proof(appCode(key, -5)))).toEqual([400, 'code']);
    expect(await turnOn(proof('١٢٣٤٥٦'))).toEqual([400, 'code']);
    expect(await turnOn({ ...proof(appCode('AAAA')), key: 'AAAA' })).toEqual([400, 'key']);
    expect((await logIn(member)).body.hasTwoStep).toBe(false);

    expect(await turnOn(proof(app.generate()))).toEqual([200]);
    expect(await turnOn(proof(appCode(key, 1)))).toEqual([409]);
  });

  it('ends other sessions, their sockets and earlier tokens', async () => {
    const member = await newMember();
    const [other, token] = [await signInAgain(forum, member), await bearerOf(member)];
    const [ownTab, otherTab] = [await watch(member), await watch(other)];
    await turnOnTwoStep(member);

    expect(await isSignedIn(member)).toBe(true);
    expect(await isSignedIn(other)).toBe(false);
    expect(await isSignedIn(forum.guest(), token)).toBe(false);
    await ownTab.next('account:changed');
    await expect.poll(() => otherTab.socket.connected).toBe(false);
  });

  it('keeps tokens when asked, which can change nothing of it', async () => {
    const member = await newMember();
    const token = await bearerOf(member);
    const { key, code } = await turnOnTwoStep(member, { keepTokens: true });
    expect(await isSignedIn(forum.guest(), token)).toBe(true);
    for (const path of ['key', 'on', 'off', 'recovery-codes']) {
      const answer = await forum.guest().post(`${PATH}/${path}`, { key, ...proof(code) }, token);
      expect([path, answer.status]).toEqual([path, 403]);
    }
  });

  it('is not for an account without a password', async () => {
    const member = await forum.member(undefined, { providerKey: 'issuer 1' });
    expect((await member.post(`${PATH}/key`)).status).toBe(409);
  });

  it('leaves no secret in an answer, export or event, and no recovery code stored', async () => {
    const { member, key, recoveryCodes } = await guarded({ isAdmin: true });
    const record = await UserModel.findById(member.user.id).lean();
    const told = [await logIn(member, recoveryCodes[0]), await EventModel.find().lean()];
    for (const path of ['auth/user', 'users/me/export', 'users', 'admin/members', 'admin/log']) {
      told.push(await ok(member.get(`/api/${path}`)));
    }
    const codes = [...recoveryCodes, ...recoveryCodes.map((code) => code.replaceAll('-', ''))];
    for (const secret of [key, ...codes, ...record.recoveryDigests]) {
      expect(JSON.stringify(told)).not.toContain(secret);
    }
    for (const code of codes) expect(JSON.stringify(record)).not.toContain(code);
  });
});

describe('signing in', () => {
  it('needs the password and a fresh code, and tells of the code only after the password', async () => {
    const { member, key, used, code } = await guarded();
    expect(faultsOf(await logIn(member, code, 'not it'))).toEqual([401, 'password']);
    for (const wrong of [undefined, used, appCode(key, 5)]) {
      expect(faultsOf(await logIn(member, wrong))).toEqual([401, 'code']);
    }
    expect((await logIn(member, `${code.slice(0, 3)} ${code.slice(3)}`)).status).toBe(200);
  });

  it('takes a recovery code however it is typed, and only the member’s own', async () => {
    const { member, recoveryCodes } = await guarded();
    expect((await logIn(member, (await guarded()).recoveryCodes[0])).status).toBe(401);
    const typed = recoveryCodes
      .find((code) => /[OI]/.test(code))
      .replaceAll('O', '0')
      .replaceAll('I', '1')
      .replaceAll('-', ' ')
      .toLowerCase();
    expect((await logIn(member, typed)).body.recoveryCodesLeft).toBe(9);
  });

  it('lets each code in once, also when it is sent several times at once', async () => {
    const { member, code, recoveryCodes } = await guarded();
    for (const once of [code, recoveryCodes[0]]) {
      const answers = await Promise.all([1, 2, 3].map(() => logIn(member, once)));
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 401, 401]);
    }
  });

  it('spends no code on a banned account, and gives the reason only for a right one', async () => {
    const { member, recoveryCodes } = await guarded();
    const [admin, ban] = [await forum.admin(), `/api/users/${member.user.id}/ban`];
    await ok(admin.put(ban, { reason: 'Spam' }));
    expect((await logIn(member)).status).toBe(401);
    expect((await logIn(member, recoveryCodes[0])).body.message).toContain('Spam');
    await ok(admin.delete(ban));
    expect((await logIn(member, recoveryCodes[0])).status).toBe(200);
  });
});

describe('a reset link', () => {
  it('changes nothing without a code, and leaves two-step sign-in on', async () => {
    const { member, used, code } = await guarded();
    const token = await resetTokenFor(member);
    const browser = forum.guest();
    const reset = (code) =>
      browser.post('/api/auth/reset-password', { token, password: 'a new password', code });
    const owner = await ok(browser.get(`/api/auth/link?purpose=reset&token=${token}`));
    expect(owner.hasTwoStep).toBe(true);

    for (const wrong of [undefined, used])
      expect(faultsOf(await reset(wrong))).toEqual([400, 'code']);
    expect([await isSignedIn(browser), await isSignedIn(member)]).toEqual([false, true]);

    expect(await ok(reset(code))).toMatchObject({ hasTwoStep: true });
    expect(faultsOf(await logIn(member, code, 'a new password'))).toEqual([401, 'code']);
  });
});

describe('wrong codes', () => {
  /** By a reset link, which shares the count and hashes nothing before it. */
  async function tryCodes(token, code, times) {
    const body = { token, password: 'a new password', code };
    const answers = await Promise.all(
      Array.from({ length: times }, () => forum.guest().post('/api/auth/reset-password', body)),
    );
    return answers.filter(({ status }) => status === 400).length;
  }

  it('are limited for the account, by the quarter hour and by the day', async () => {
    const { member, key, code, recoveryCodes } = await guarded();
    const token = await resetTokenFor(member);
    const checked = [];
    for (let quarter = 0; quarter < 4; quarter++) {
      await AllowanceModel.deleteOne({ key: `appCode:${member.user.id}` });
      checked.push(await tryCodes(token, appCode(key, -5), 12));
    }
    expect(checked).toEqual([10, 10, 10, 0]);
    expect((await logIn(member, code)).status).toBe(429);
    expect((await member.post(`${PATH}/off`, proof(code))).status).toBe(429);
    expect((await logIn(member, recoveryCodes[0])).status).toBe(200);
  });

  it('are not forgiven by a right one', async () => {
    const { member, recoveryCodes } = await guarded();
    const token = await resetTokenFor(member);
    expect(await tryCodes(token, 'AAAA-AAAA-AAAA-AAAA', 9)).toBe(9);
    expect((await logIn(member, recoveryCodes[0])).status).toBe(200);
    expect(await tryCodes(token, 'AAAA-AAAA-AAAA-AAAA', 3)).toBe(1);
  });
});

describe('changing it', () => {
  it.each(['off', 'recovery-codes'])('%s needs the password and a fresh code', async (path) => {
    const { member, used, code } = await guarded();
    const send = async (body) => faultsOf(await member.post(`${PATH}/${path}`, body));
    expect(await send(proof(code, 'not it'))).toEqual([400, 'currentPassword']);
    expect(await send(proof(used))).toEqual([400, 'code']);
    expect(await ok(member.get('/api/auth/user'))).toMatchObject({ hasTwoStep: true });
  });

  it('new recovery codes replace the old, and one of them turns it off', async () => {
    const { member, recoveryCodes: old } = await guarded();
    const { recoveryCodes } = await ok(member.post(`${PATH}/recovery-codes`, proof(old[0])));
    expect(new Set([...old, ...recoveryCodes]).size).toBe(20);
    expect((await logIn(member, old[1])).status).toBe(401);

    await ok(member.post(`${PATH}/off`, proof(recoveryCodes[0])));
    expect((await logIn(member)).body).toMatchObject({ hasTwoStep: false, recoveryCodesLeft: 0 });
  });
});

describe('required of staff', () => {
  let owner;
  const setRequired = (staffNeedTwoStep, by = owner) =>
    by.put('/api/settings', { staffNeedTwoStep });
  beforeAll(async () => {
    owner = (await guarded({ isAdmin: true })).member;
  });
  afterEach(async () => {
    config().localAccounts = true;
    await ok(setRequired(false));
  });

  it('cannot be switched on by an admin whom it would stop', async () => {
    const admin = await newMember({ isAdmin: true });
    expect((await setRequired(true, admin)).status).toBe(409);
    expect((await ok(admin.get('/api/settings'))).staffNeedTwoStep).toBe(false);
  });

  it('leaves staff without it a member’s rights, by session, token and socket', async () => {
    const admin = await newMember({ isAdmin: true });
    const author = await forum.member();
    const { post: secret } = await createPrivateThread(owner, author);
    const post = await createPost(author);
    const [token, tab] = [await bearerOf(admin), await watch(admin, ['feed', 'admin'])];
    await ok(setRequired(true));

    for (const headers of [undefined, token]) {
      const { status, body } = await admin.get('/api/admin/members', headers);
      expect([status, body.message]).toEqual([403, TWO_STEP_NEEDED]);
      expect((await admin.get(`/api/posts/${secret.id}`, headers)).status).toBe(404);
      expect((await admin.delete(`/api/posts/${post.id}`, undefined, headers)).status).toBe(403);
    }
    await tab.next('account:changed');
    expect((await tab.next('access:changed')).lostSectionIds).toEqual([secret.sectionId]);
    expect((await tab.subscribe('moderation')).ok).toBe(false);
    expect((await logIn(admin)).body).toMatchObject({ role: 'admin', needsTwoStep: true });
    await createPost(admin);

    await turnOnTwoStep(admin);
    await ok(admin.get(`/api/posts/${secret.id}`));
    await expect.poll(async () => (await tab.subscribe('admin')).ok).toBe(true);
  });

  it('holds for someone who is made a moderator, or turns it off, later', async () => {
    await ok(setRequired(true));
    const member = await newMember();
    const mayModerate = async () => (await member.get('/api/admin/log')).status === 200;
    expect((await ok(member.get('/api/auth/user'))).needsTwoStep).toBe(false);
    await ok(owner.put(`/api/users/${member.user.id}/moderator`));
    expect(await mayModerate()).toBe(false);
    const { code } = await turnOnTwoStep(member);
    expect(await mayModerate()).toBe(true);
    await ok(member.post(`${PATH}/off`, proof(code)));
    expect(await mayModerate()).toBe(false);
  });

  it('keeps flags and private threads out of the notifications of staff without it', async () => {
    const [admin, leaver] = [await newMember({ isAdmin: true }), await guarded({ isAdmin: true })];
    const [author, reporter] = [await forum.member(), await forum.member()];
    const flagOne = async () =>
      ok(reporter.post(`/api/posts/${(await createPost(author)).id}/flag`, { reason: 'Unsafe' }));
    const inbox = (member) => ok(member.get('/api/notifications'));
    await flagOne();
    expect(await inbox(admin)).toHaveLength(1);

    await ok(setRequired(true));
    await flagOne();
    await createPrivateThread(owner, author, { content: `<p>@${admin.user.username}</p>` });
    expect(await NotificationModel.countDocuments({ userId: admin.user.id })).toBe(0);

    expect(await inbox(leaver.member)).toHaveLength(2);
    await ok(leaver.member.post(`${PATH}/off`, proof(leaver.code)));
    expect(await inbox(leaver.member)).toEqual([]);
  });

  it('does not hold for staff whom no password can sign in', async () => {
    const byProvider = await forum.member(undefined, { isAdmin: true, providerKey: 'issuer 2' });
    await ok(setRequired(true, byProvider));
    await ok(byProvider.get('/api/settings'));

    const admin = await newMember({ isAdmin: true });
    config().localAccounts = false;
    await ok(admin.get('/api/settings'));
  });
});
