import { loginSchema } from '@common/schemas/auth';
import { ApiError } from '@web/data/api-error';
import { TextField } from '@web/ui/fields';
import { toastError } from '@web/ui/toast';
import { act } from 'react';
import { createRoot } from 'react-dom/client';
import { afterEach, expect, it, vi } from 'vitest';
import { Refusal } from './refusal';
import { useForm } from './use-form';

vi.mock('@web/ui/toast');
vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);

function SignIn(options) {
  const defaultValues = { username: 'anna', password: 'secret' };
  const form = useForm({ schema: loginSchema, defaultValues, failure: 'Failed', ...options });
  return (
    <form onSubmit={form.onSubmit}>
      <TextField label="Username" {...form.field('username')} />
      <TextField label="Password" {...form.field('password')} />
      <Refusal message={form.refusal} />
      <output>{form.dirtyFields.join()}</output>
    </form>
  );
}

const root = createRoot(document.body.appendChild(document.createElement('div')));
afterEach(() => act(() => root.render(null)));

const show = (options) => act(() => root.render(<SignIn {...options} />));
const input = (name) => document.querySelector(`[name=${name}]`);
const submit = () => act(async () => document.querySelector('form').requestSubmit());
const alerts = () => [...document.querySelectorAll('[role=alert]')].map((at) => at.textContent);
const dirty = () => document.querySelector('output').textContent;
const refusing = (status, body) => () => Promise.reject(new ApiError(status, JSON.stringify(body)));

function type(name, text) {
  // React ignores a value that is set through the element's own property.
  Reflect.set(HTMLInputElement.prototype, 'value', text, input(name));
  return act(async () => input(name).dispatchEvent(new Event('input', { bubbles: true })));
}

it('sends nothing that the schema refuses, and keeps the error until the next try', async () => {
  const send = vi.fn();
  show({ send });
  await type('username', ' ');
  await submit();
  expect(send).not.toHaveBeenCalled();
  expect(document.activeElement).toBe(input('username'));

  await type('username', 'bo');
  expect(alerts()).toEqual(['Username is required']);
  await submit();
  expect(send.mock.calls).toEqual([[{ username: 'bo', password: 'secret' }]]);
  expect(alerts()).toEqual([]);
});

it('puts the server’s errors on their fields, and focuses the first on screen', async () => {
  show({ send: refusing(400, { errors: { password: 'Too common', username: 'Taken' } }) });
  await submit();
  expect(alerts()).toEqual(['Taken', 'Too common']);
  expect(document.activeElement).toBe(input('username'));
});

it('shows a refusal that is about no field beside the form', async () => {
  show({ send: refusing(400, { message: 'The link has expired', errors: { token: 'Expired' } }) });
  await submit();
  expect(alerts()).toEqual(['The link has expired']);
});

it('can refuse in a toast, and then leaves the focus alone', async () => {
  const send = refusing(400, { message: 'Taken', errors: { username: 'Taken' } });
  show({ send, refusesInToast: true });
  input('password').focus();
  await submit();
  expect(toastError).toHaveBeenLastCalledWith('Taken');
  expect(alerts()).toEqual(['Taken']);
  expect(document.activeElement).toBe(input('password'));
});

it('sends once on a double click', async () => {
  const send = vi.fn();
  show({ send });
  await act(async () => [1, 2].forEach(() => document.querySelector('form').requestSubmit()));
  expect(send).toHaveBeenCalledOnce();
});

it('names the fields that differ from their start, and can start again once sent', async () => {
  show({ send: vi.fn(), resetsOnSuccess: true });
  await type('username', 'bo');
  await type('password', 'another');
  await type('username', 'anna');
  expect(dirty()).toBe('password');

  await submit();
  expect(input('password').value).toBe('secret');
  expect(dirty()).toBe('');
});
