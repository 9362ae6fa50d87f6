import { fill, press, show, textOf } from '@web/shared/testing';
import { expect, it } from 'vitest';
import { ForgotPasswordPage } from './forgot-password-page';
import { SignUpPage } from './sign-up-page';

it.each([
  ['member', 'You Already Have an Account'],
  [null, 'Create an Account'],
])('shows an invitation to a viewer whose role is %s', async (role, heading) => {
  const answers = { 'GET /api/auth/link': { username: null, email: null } };
  await show(<SignUpPage />, { role, path: '/sign-up?invitation=secret', answers });
  expect(textOf('h1')).toEqual([heading]);
});

it('does not promise a reset mail that the server refused to send', async () => {
  const message = 'Too many reset mails. Try again in 40 minutes.';
  const refusal = Response.json({ message }, { status: 429 });
  await show(<ForgotPasswordPage />, {
    role: null,
    answers: { 'POST /api/auth/forgot-password': refusal },
  });
  await fill('E-mail address', 'fitter@example.com');
  await press('Send Reset Link');
  expect(textOf('[role=alert]')).toEqual([message]);
  expect(textOf('h1')).toEqual(['Reset Your Password']);
});
