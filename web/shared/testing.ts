import type { Role } from '@common/abilities';
import type { User } from '@common/schemas/users';
import { requestResync } from '@web/data/events';
import { setUser } from '@web/data/session';
import { loadSite } from '@web/data/site';
import { socket } from '@web/data/socket';
import { act, createElement, type ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { MemoryRouter } from 'react-router-dom';
import { onTestFinished, vi } from 'vitest';

// For tests of a screen in jsdom, with a table of answers in place of the server.

vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
// Dialogs and menus need one, and jsdom has none.
vi.stubGlobal(
  'ResizeObserver',
  class {
    observe = vi.fn();
    unobserve = vi.fn();
    disconnect = vi.fn();
  },
);
vi.spyOn(socket, 'connect').mockReturnThis();

const SITE = { name: 'Setpoint', localAccounts: true, hasMail: true, pages: [] };

interface Scene {
  /** Null for a guest. */
  role?: Role | null;
  path?: string;
  /** By method and path, such as `GET /api/flags`. Anything else is answered with an empty list. */
  answers?: Record<string, unknown>;
}

/** Draws the element. Returns the list of the writes that it sends, each as its call and body. */
export async function show(
  element: ReactElement,
  { role = 'admin', path = '/', answers }: Scene = {},
): Promise<[string, unknown][]> {
  const writes: [string, unknown][] = [];
  const table: Record<string, unknown> = { 'GET /api/config': SITE, ...answers };
  vi.stubGlobal('fetch', (url: string, { method, body }: { method: string; body?: string }) => {
    if (method !== 'GET') writes.push([`${method} ${url}`, body && JSON.parse(body)]);
    const answer = table[`${method} ${url.split('?')[0] ?? ''}`] ?? [];
    return Promise.resolve(answer instanceof Response ? answer.clone() : Response.json(answer));
  });
  await loadSite();
  const mutes = { mutedSectionIds: [], mutedPostIds: [] };
  setUser(role && ({ id: 1, username: 'viewer', role, ...mutes } as unknown as User));

  const root = createRoot(document.body.appendChild(document.createElement('div')));
  onTestFinished(() => act(() => root.unmount()));
  await settle(() => root.render(createElement(MemoryRouter, { initialEntries: [path] }, element)));
  // Otherwise the first reads would wait a while for the socket. The second round is for the lists
  // that are drawn only once the first has been answered.
  await settle(requestResync);
  await settle(requestResync);
  return writes;
}

/** Does something, and lets the requests that it starts be answered. */
export function settle(action: () => void): Promise<void> {
  return act(async () => {
    action();
    await new Promise((resolve) => setTimeout(resolve));
  });
}

/** Without the invisible marks that isolate a name's direction. */
export function textOf(selector = 'body'): string[] {
  return [...document.querySelectorAll(selector)].map(({ textContent }) =>
    textContent.replace(/[\u2066-\u2069]/g, ''),
  );
}

/** The last button of that name, which is the one in the topmost dialog. */
export function button(name: string): HTMLElement {
  const found = [...document.querySelectorAll('button')].findLast(
    (each) => (each.getAttribute('aria-label') ?? each.textContent) === name,
  );
  if (!found) throw new Error(`There is no button "${name}"`);
  return found;
}

/** The control whose label starts with this. */
export function control(label: string): HTMLElement {
  const labels = [...document.querySelectorAll('label')];
  const found = labels.find(({ textContent }) => textContent.startsWith(label))?.control;
  if (!found) throw new Error(`There is no control "${label}"`);
  return found;
}

export const press = (name: string): Promise<void> => settle(() => button(name).click());
export const tick = (label: string): Promise<void> => settle(() => control(label).click());

export function fill(label: string, value: string): Promise<void> {
  const element = control(label);
  // React ignores a value that is set through the element's own property.
  Reflect.set(Object.getPrototypeOf(element) as object, 'value', value, element);
  return settle(() => element.dispatchEvent(new Event('change', { bubbles: true })));
}
