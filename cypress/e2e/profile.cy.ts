import { unique } from '../support/unique';

const card = (name: string) => cy.findByRole('region', { name });
const press = (name: string) => cy.findByRole('button', { name }).click();

describe('the profile', () => {
  it('is edited on a phone, with one change of username and an avatar', () => {
    const username = unique('Søren_');
    cy.useViewport('phone');
    cy.signInAsNewMember();
    cy.visit('/profile');
    cy.findByRole('link', { name: 'Create Your First Post' }).should('have.attr', 'href', '/home');
    cy.findByLabelText('Location').type('Nowhere');
    press('Cancel');
    cy.findByLabelText('Location').should('have.value', '');

    cy.findByLabelText('Username').clear().type(username);
    cy.findByLabelText('Professional title').type('P&ID <lead>');
    cy.findByLabelText('Years of experience').select('15+');
    press('Save Changes');
    cy.findByText('Profile updated successfully');
    cy.findByRole('heading', { name: `@${username}` })
      .parent()
      .should('contain', 'P&ID <lead>');
    cy.findByLabelText('Username').should('be.disabled');
    cy.findByText('Username has already been changed and cannot be modified again.');

    cy.get('main input[type=file]').selectFile('fixtures/sample-screen.png', { force: true });
    cy.get('main img[src^="/objects/"]');
    cy.checkScreen();
  });

  it('lists posts ten at a time, for guests too', () => {
    cy.createMember().then((member) => {
      Cypress._.times(11, () =>
        cy.createPost(member, { title: 'Site/Area/'.repeat(12), isQuestion: true }),
      );
      cy.api(member, 'PUT', '/api/users/profile', { bio: 'Historians, mostly.' });
      cy.visit(`/users/${member.id}`);
    });
    card('About').should('contain', 'Historians, mostly.');
    card('Stats').should('contain', 'Posts11');
    card('Posts').find('li').should('have.length', 10);
    cy.checkScreen();
    press('Load More Posts');
    card('Posts').find('li').should('have.length', 11);
    cy.findByRole('button', { name: 'Load More Posts' }).should('not.exist');
  });

  it('makes and revokes an API token', () => {
    cy.signInAsNewMember();
    cy.visit('/profile/tokens');
    cy.findByLabelText('Token name').type('Alarm bridge{enter}');
    cy.findByLabelText('Your new token')
      .invoke('val')
      .should('match', /^setpoint_/);
    cy.findByText(/never used/);
    cy.checkScreen();
    press('Revoke Alarm bridge');
    press('Revoke');
    cy.findByText('No tokens yet');
  });

  it('changes the password and mail preferences, and deletes the account', () => {
    cy.signInAsNewMember().then((member) => {
      cy.createPost(member).as('post');
      cy.visit('/profile/account');
      cy.findByLabelText('Current password').type(member.password);
      cy.findByLabelText('New password').type('a brand new password{enter}');
      cy.findByText(/^Password changed/);
      cy.findByLabelText('Likes on my posts').check();
      cy.intercept('PUT', '/api/mail/preferences').as('save');
      press('Save Preferences');
      cy.wait('@save').its('response.body.mailTypes').should('include', 'post_like');
      cy.findByRole('link', { name: 'Export Data' }).should(
        'have.attr',
        'href',
        '/api/users/me/export',
      );
      cy.checkScreen();

      press('Delete Account');
      cy.findByRole('button', { name: 'Delete My Account' }).should('be.disabled');
      cy.findByLabelText('Type your username to confirm').type(`${member.username}{enter}`);
      cy.location('pathname').should('not.contain', 'profile');
      cy.get<{ id: number }>('@post').then(({ id }) => cy.visit(`/posts/${id}`));
      cy.contains(`@deleted-${member.id}`);
    });
  });
});
