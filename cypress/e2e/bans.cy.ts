import { dialog, labelled, press, pressInDialog, toast } from './helpers/forum';

const REASON = 'Selling licence keys';

describe('A ban', () => {
  it('tells the member why and until when, and bars their address', function () {
    cy.admin().as('admin');
    cy.signInAsNewMember('seller').as('seller');
    cy.then(() => {
      const { id, username, email, password } = this.seller;
      cy.visit('/profile/account');
      cy.get('[data-connection=websocket]');
      cy.api(this.admin, 'PUT', `/api/users/${id}/ban`, { reason: 'Spam' });
      cy.location('pathname').should('equal', '/sign-in');
      toast('This account has been banned. Reason: Spam');

      cy.signIn(this.admin);
      cy.visit('/admin/members');
      labelled(`Manage @${username}`).click();
      press('Change Ban');
      cy.focused().should('have.value', 'Spam').type(`{selectAll}${REASON}`);
      dialog().find('select').select('7 days from now');
      pressInDialog('Change Ban');
      cy.contains('main li', `@${username}`)
        .should('contain', 'Banned until')
        .and('contain', REASON);

      cy.clearCookies();
      cy.visit('/sign-in');
      cy.findByLabelText('Username or e-mail address').type(username);
      cy.findByLabelText('Password').type(`${password}{enter}`);
      cy.contains('[role=alert]', 'banned until').should('contain', REASON);

      cy.contains('a', 'Create an account').click();
      cy.findByLabelText('Username').type(`${username}2`);
      cy.findByLabelText('E-mail address').type(email.replace('@', '+2@'));
      cy.findByLabelText('Password').type(`${password}{enter}`);
      cy.contains('That e-mail address belongs to a banned account');
    });
  });
});
