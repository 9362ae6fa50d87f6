import { scrypt } from 'node:crypto';
import { afterEach, expect, it, vi } from 'vitest';
import { config } from '@api/config/config';
import { AllowanceModel } from '@api/db/models/allowance';
import { FairQueue } from '@api/features/credentials/fair-queue';
import { memberWithPassword } from '@api/testing/accounts';
import { PASSWORD, withForum } from '@api/testing/forum';

// Hashes are held back, so that the order of a line can be seen with no regard to time.
vi.mock('node:crypto', async (load) => {
  const real = await load();
  return { ...real, scrypt: vi.fn(real.scrypt) };
});

const forum = withForum({ trustProxy: true });
const asked = vi.spyOn(FairQueue.prototype, 'run');
const [PLANT, ELSEWHERE] = ['203.0.113.7', '198.51.100.9'];
const WRONG = 'a wrong password';

afterEach(() => {
  vi.mocked(scrypt).mockReset();
  config().rateLimits = false;
});

/** Until `release`, no hash ends. `started` has the passwords in the order of their turns. */
function holdHashes() {
  const real = vi.mocked(scrypt).getMockImplementation();
  const { promise, resolve } = withResolvers();
  const started = [];
  vi.mocked(scrypt).mockImplementation((password, salt, length, options, done) => {
    started.push(password);
    void promise.then(() =>
      password === WRONG
        ? done(null, Buffer.alloc(length))
        : real(password, salt, length, options, done),
    );
  });
  asked.mockClear();
  return { started, release: resolve };
}

function withResolvers() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve };
}

const from = (address) => ({ 'x-forwarded-for': address });
const logIn = (address, username, password = WRONG) =>
  forum.guest().post('/api/auth/login', { username, password }, from(address));
const signUp = (address, username, password = WRONG) =>
  forum
    .guest()
    .post(
      '/api/auth/register',
      { username, email: `${username}@example.com`, password },
      from(address),
    );
const inLine = (count) => expect.poll(() => asked.mock.calls.length).toBe(count);
const many = (count, send) => Array.from({ length: count }, (_, at) => send(at));

it.each([
  ['guesses at many accounts', ELSEWHERE, (at) => logIn(PLANT, `name${at}`)],
  ['guesses at one account, at the same address', PLANT, () => logIn(PLANT, 'victim')],
  ['sign-ups, at the same address', PLANT, (at) => signUp(PLANT, `newcomer${at}`)],
])('lets a sign-in pass 20 %s', async (_name, address, send) => {
  const { user } = await memberWithPassword(forum);
  const { started, release } = holdHashes();
  const flood = many(20, send);
  await inLine(20);
  const signIn = logIn(address, user.username, PASSWORD);
  await inLine(21);
  expect(started).toHaveLength(2);

  release();
  expect((await signIn).status).toBe(200);
  await Promise.all(flood);
  expect(started.indexOf(PASSWORD)).toBe(3);
});

it('gives a sign-up and a change of password their turns too', async () => {
  const member = await memberWithPassword(forum);
  const { started, release } = holdHashes();
  const flood = many(20, (at) => logIn(PLANT, `name${at}`));
  await inLine(20);
  const change = { currentPassword: PASSWORD, password: 'a changed password' };
  const answers = [
    member.put('/api/auth/password', change, from(ELSEWHERE)),
    signUp(ELSEWHERE, 'late', 'a new password'),
  ];
  await inLine(22);

  release();
  expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([200, 201]);
  await Promise.all(flood);
  expect(started.slice(0, 6)).toEqual(expect.arrayContaining([PASSWORD, 'a new password']));
});

it('makes room for others when one account has filled the line', async () => {
  const { user } = await memberWithPassword(forum);
  const { release } = holdHashes();
  const flood = many(510, () => logIn(PLANT, 'victim'));
  await inLine(510);
  const others = [PLANT, ELSEWHERE].map((address) => logIn(address, user.username, PASSWORD));
  await inLine(512);

  release();
  expect((await Promise.all(others)).map(({ status }) => status)).toEqual([200, 200]);
  const refused = (await Promise.all(flood)).filter(({ status }) => status === 429);
  expect(refused).toHaveLength(10);
});

it('refuses the address that has filled the line, and counts no guess for that', async () => {
  const { user } = await memberWithPassword(forum);
  const { release } = holdHashes();
  const flood = many(502, (at) => logIn(PLANT, `name${at}`));
  await inLine(502);
  config().rateLimits = true;
  expect((await logIn(PLANT, user.username)).status).toBe(429);
  expect(await AllowanceModel.distinct('points')).toEqual([0]);
  const other = logIn(ELSEWHERE, user.username, PASSWORD);
  await inLine(504);

  release();
  expect((await other).status).toBe(200);
  await Promise.all(flood);
});
