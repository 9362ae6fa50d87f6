import { unique } from '../support/unique';
import { dialog, labelled, press, pressInDialog, toast } from './helpers/forum';

const row = (text: string) => cy.contains('main li', text);
const tab = (name: string) => cy.contains('nav[aria-label=Admin] a', name);

describe('Staff', () => {
  beforeEach(() => {
    cy.admin().as('admin');
  });

  it('a moderator handles a flag, restores, bans, and loses the role live', function () {
    const title = unique('Cheap licence keys ');
    cy.createMember('seller').as('seller');
    cy.signInAsNewMember('volunteer').as('moderator');
    cy.visit('/home');
    cy.get('[data-connection=websocket]');
    cy.get('[aria-label^="Account menu"]').click();
    cy.then(() => cy.api(this.admin, 'PUT', `/api/users/${this.moderator.id}/moderator`));
    cy.contains('a', 'Moderator Dashboard').click();
    cy.location('pathname').should('equal', '/admin/flags');
    cy.get('nav[aria-label=Admin] a').should((tabs) => {
      const names = [...tabs].map(({ textContent }) => textContent.split(' ')[0]);
      expect(names).to.eql(['Flags', 'Review', 'Members', 'Deleted', 'Log']);
    });
    cy.get('main [aria-label=Loading]').should('not.exist');

    cy.then(() => cy.createPost(this.seller, { title })).then(({ id }) => {
      cy.api(this.admin, 'POST', `/api/posts/${id}/flag`, { reason: 'Spam' });
    });
    row(title);
    cy.checkScreen();
    row(title).within(() => press('Delete'));
    pressInDialog('Delete');
    row(title).should('not.exist');

    tab('Deleted').click();
    row(title)
      .should('not.contain', 'Erase')
      .within(() => press('Restore'));
    row(title).should('not.exist');

    tab('Members').click();
    cy.then(() => {
      const name = `@${this.seller.username}`;
      row(`@${this.moderator.username}`)
        .should('contain', 'MODERATOR')
        .find('button')
        .should('not.exist');
      cy.get('main').should('not.contain', '@example.com');
      labelled(`Manage ${name}`).click();
      press('Ban');
      dialog().find(':checkbox').should('not.exist');
      pressInDialog('Ban');
      row(name).should('contain', 'Banned');

      tab('Log').click();
      row(`@${this.moderator.username} banned ${name}`);
      cy.get('main').should('contain', `restored ${title}`).and('not.contain', 'moderator rights');
      cy.api(this.admin, 'DELETE', `/api/users/${this.moderator.id}/moderator`);
    });
    toast('You are no longer a moderator');
    cy.location('pathname').should('equal', '/home');
  });

  it('an admin gives a group a private section, and is asked before opening it', function () {
    const group = unique('Customer ');
    const section = unique('Line upgrade ');
    const sectionsOf = (member) =>
      cy.api(member, 'GET', '/api/sections').then((all) => all.map(({ name }) => name));
    cy.createMember('customer').as('customer');
    cy.signIn(this.admin);
    cy.visit('/admin/groups');
    press('Add Group');
    cy.focused().type(`${group}{enter}`);
    cy.get('[role=dialog]').should('not.exist');
    cy.checkThemes('main');
    cy.contains('main a', group).click();
    press('Add Members');
    cy.then(() => {
      const name = `@${this.customer.username}`;
      cy.focused().type(this.customer.username);
      labelled(`Add ${name}`).click();
      cy.checkScreen('[role=dialog]');
      pressInDialog('Done');
      row(name);
    });
    cy.checkScreen('main');

    tab('Overview').click();
    press('Add Section');
    cy.focused().type(section);
    cy.contains('label', 'Admins and chosen groups').click();
    cy.contains('label', group).click();
    cy.checkScreen('[role=dialog]');
    pressInDialog('Create');
    row(section).should('contain', group).find('[aria-label=Private]');
    cy.then(() => sectionsOf(this.customer)).should('include', section);
    sectionsOf(null).should('not.include', section);

    labelled(`Edit ${section}`).click();
    cy.contains('label', /^Everyone/).click();
    pressInDialog('Save');
    dialog().should('contain', 'Let More People Read It?').and('contain', group);
    cy.checkThemes('[role=dialog]');
    sectionsOf(null).should('not.include', section);
    pressInDialog('Open and Save');
    row(section).should('not.contain', group);
    sectionsOf(null).should('include', section);

    labelled(`Delete ${section}`).click();
    pressInDialog('Delete');
    row(section).should('not.exist');
  });
});
