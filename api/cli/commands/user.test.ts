import { expect, it } from 'vitest';
import { config } from '@api/config/config';
import { isSignedIn, memberWithPassword, signInAgain } from '@api/testing/accounts';
import { withForum } from '@api/testing/forum';
import { startChild } from '@api/testing/services/child';
import { turnOnTwoStep } from '@api/testing/two-step';
import { watch } from '@api/testing/watcher';

const forum = withForum();

async function user(...args) {
  const env = { ...process.env, MONGODB_URI: config().mongodbUri, DATA_DIR: config().dataDir };
  const child = startChild(process.execPath, ['--import=tsx', 'api/cli/main.ts', 'user', ...args], {
    env,
  });
  return { code: await child.exitCode, output: child.output() };
}

it('grant-admin takes effect in a running forum', async () => {
  const member = await memberWithPassword(forum, { username: 'Søren_PLC' });
  const tab = await watch(member);
  expect(await user('grant-admin', 'søren_plc')).toEqual({
    code: 0,
    output: expect.stringContaining('now an admin'),
  });
  await tab.next('account:changed');
  expect(await tab.subscribe('admin')).toEqual({ ok: true });
});

it('reset-password prints a password that works, and ends the sessions', async () => {
  const member = await memberWithPassword(forum);
  const { output } = await user('reset-password', member.user.email);
  expect(await isSignedIn(member)).toBe(false);
  await signInAgain(forum, member, /: (\w{20})$/m.exec(output)[1]);
});

it('reset-two-step lets the password alone sign in, ends the sessions, and is logged', async () => {
  const member = await memberWithPassword(forum);
  await turnOnTwoStep(member);
  expect((await user('reset-two-step', member.user.username)).code).toBe(0);
  expect(await isSignedIn(member)).toBe(false);
  await signInAgain(forum, member);
  const [entry] = (await (await forum.admin()).get('/api/admin/log')).body;
  expect(entry).toMatchObject({
    action: 'member.reset-two-step',
    admin: null,
    member: { id: member.user.id },
  });
});

it('fails for an unknown name and for an imported author', async () => {
  await forum.member('imported', { importKey: 'sample:1' });
  expect(await user('grant-admin', 'nobody')).toEqual({
    code: 1,
    output: expect.stringContaining('"nobody"'),
  });
  expect(await user('reset-password', 'imported')).toEqual({
    code: 1,
    output: expect.stringContaining('imported author'),
  });
});
