import type { User } from '../../common/schemas/users';
import { send } from './api';
import { unique } from './unique';

export type Member = User & { password: string; cookie: string };

function enter(path: string, account: { username: string; password: string; email?: string }) {
  return send<User>(null, 'POST', path, account).then(({ body, cookie }): Member => {
    return { ...body, password: account.password, cookie };
  });
}

export const membersCommands = {
  /** Registers a new member, whose name starts with `name`. The browser stays as it is. */
  createMember(name = 'member') {
    const username = unique(name);
    const email = `${username.toLowerCase()}@example.com`;
    return enter('/api/auth/register', { username, email, password: 'correct horse battery' });
  },

  /** The forum's first admin. The browser stays as it is. */
  admin() {
    const account = {
      username: Cypress.env('adminUsername'),
      password: Cypress.env('adminPassword'),
    };
    return enter('/api/auth/login', account);
  },

  /** Gives the browser a session of its own as this member, and yields the member. */
  signIn(member: Member) {
    const { username, password } = member;
    cy.request('POST', '/api/auth/login', { username, password });
    return cy.wrap(member, { log: false });
  },

  signInAsNewMember(name?: string): Cypress.Chainable<Member> {
    return cy.createMember(name).then((member) => cy.signIn(member));
  },

  signInAsAdmin(): Cypress.Chainable<Member> {
    return cy.admin().then((admin) => cy.signIn(admin));
  },
};
