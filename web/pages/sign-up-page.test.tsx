import { control, fill, press, show, textOf, tick } from '@web/shared/testing';
import { expect, it } from 'vitest';
import { SignUpPage } from './sign-up-page';

const account = { username: 'anna', email: 'anna@example.com', password: 'correct horse battery' };

it('asks for consent once the server says that terms have been written meanwhile', async () => {
  const site = { name: 'Setpoint', localAccounts: true, pages: [] };
  const errors = { acceptsTerms: 'You must accept the terms' };
  const answers = {
    'GET /api/config': site,
    'POST /api/auth/register': Response.json({ message: 'Refused', errors }, { status: 400 }),
  };
  const writes = await show(<SignUpPage />, { role: null, answers });
  expect(() => control('I accept')).toThrow();
  await fill('Username', account.username);
  await fill('E-mail address', account.email);
  await fill('Password', account.password);

  site.pages = ['terms'];
  await press('Create Account');
  await expect.poll(() => textOf('[role=alert]')).toContain(errors.acceptsTerms);
  await tick('I accept');
  await press('Create Account');
  expect(writes.map(([, body]) => body)).toEqual([account, { ...account, acceptsTerms: true }]);
});

it('takes an invitation along to the provider', async () => {
  const answers = {
    'GET /api/config': { name: 'Setpoint', localAccounts: true, oidcLabel: 'Works', pages: [] },
    'GET /api/auth/link': { email: null },
  };
  await show(<SignUpPage />, { role: null, path: '/sign-up?invitation=s3cret', answers });
  const { searchParams } = new URL(document.querySelector('a[href^="/api/login/provider"]').href);
  expect(searchParams.get('invitation')).toBe('s3cret');
});
