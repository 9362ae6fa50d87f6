import { unique } from '../support/unique';
import { dialog, press, pressInDialog } from './helpers/forum';

const figure = (label: string) => cy.contains('dt', label).next();

for (const viewport of ['desktop', 'phone'] as const) {
  describe(`An admin on a ${viewport}`, () => {
    function checkScreen(selector?: string) {
      cy.checkNoSidewaysScroll();
      cy.checkThemes(selector);
    }

    beforeEach(() => {
      cy.useViewport(viewport);
      cy.signInAsAdmin().as('admin');
    });

    it('watches the totals move, and deletes a section without losing its post', function () {
      const name = unique('P&ID <review> ');
      cy.visit('/admin');
      figure('Members Online').should('have.text', '1');
      press('Add Section');
      dialog().within(() => {
        cy.findByLabelText('Name').type(name);
        cy.findByLabelText('Parent section').select('PI System');
        cy.findByLabelText('wrench').check();
      });
      checkScreen('[role=dialog]');
      cy.intercept('POST', '/api/sections').as('create');
      pressInDialog('Create');
      cy.contains('Section created successfully');

      cy.wait('@create').then(({ response: { body: section } }) => {
        expect(section.icon).to.equal('fas fa-wrench');
        cy.createPost(this.admin, { sectionId: section.id }).as('post');
      });
      cy.api(null, 'GET', '/api/stats').then(({ totalPosts }) => {
        figure('Total Posts').should('have.text', String(totalPosts));
      });
      cy.get('svg[role=img]')
        .should('have.attr', 'aria-label')
        .and('match', /\d posts?,/);
      checkScreen();

      cy.findByLabelText(`Delete ${name}`).click();
      dialog()
        .should('contain', `Are you sure you want to delete "${name}"?`)
        .and('contain', 'It has 1 post.');
      cy.findByLabelText('Move its posts to').select('Ignition › Scripting');
      pressInDialog('Delete');
      cy.contains('Section deleted successfully');
      cy.contains(name).should('not.exist');
      cy.then(() => cy.api(null, 'GET', `/api/posts/${this.post.id}`))
        .its('section.name')
        .should('equal', 'Scripting');
    });

    it('creates, edits and deletes an advertisement, and sees its clicks arrive', () => {
      const title = unique('Loop calibrators ');
      const row = () => cy.contains('li', title);
      cy.visit('/admin');
      press('Add Advertisement');
      cy.findByLabelText('Title').type(title);
      cy.findByLabelText('Price per month ($)').type('19.99');
      cy.findByLabelText('Start date').type('2025-08-08');
      cy.findByLabelText('End date').type('2025-08-07');
      pressInDialog('Create');
      dialog().should('contain', 'End date must not be before the start date');
      checkScreen('[role=dialog]');
      cy.findByLabelText('End date').clear();
      dialog().find('[type=file]').selectFile('fixtures/sample-screen.png', { force: true });
      cy.findByAltText('Preview').should('have.prop', 'naturalWidth', 640);
      cy.intercept('POST', '/api/advertisements').as('create');
      pressInDialog('Create');
      row()
        .should('contain', 'Active')
        .and('contain', 'Sidebar · $19.99/month · 0 clicks · From Aug 8, 2025');

      cy.wait('@create').then(({ response }) =>
        cy.api(null, 'POST', `/api/advertisements/${response.body.id}/click`),
      );
      row().should('contain', '1 click');

      cy.findByLabelText(`Edit ${title}`).click();
      dialog().find(':checkbox').uncheck();
      pressInDialog('Save');
      row().should('contain', 'Inactive').and('contain', '$19.99');

      cy.findByLabelText(`Delete ${title}`).click();
      pressInDialog('Delete');
      cy.contains('Advertisement deleted successfully');
      row().should('not.exist');
    });

    it('bans a flagged author, restores their post, lifts the ban, and finds it all logged', function () {
      const title = unique('Area1/Line2/Filler/Valve_XV201/'.repeat(4));
      cy.visit('/admin/flags');
      cy.createMember('seller').then((seller) => {
        const name = `@${seller.username}`;
        cy.createPost(seller, { title }).then((post) => {
          cy.api(this.admin, 'POST', `/api/posts/${post.id}/flag`, { reason: 'Spam' });
        });
        cy.contains('li', title).should('contain', name);
        checkScreen();
        cy.contains('li', title).within(() => press('Ban Author'));
        dialog().find(':checkbox').check();
        pressInDialog('Ban and Purge');
        cy.contains('li', title).should('not.exist');

        cy.contains('a', 'Deleted').click();
        cy.contains('li', title).should('contain', 'can be restored until');
        checkScreen();
        cy.contains('li', title).within(() => press('Restore'));
        cy.contains('li', title).should('not.exist');

        cy.contains('a', 'Members').click();
        cy.findByLabelText('Search members').type(seller.username);
        cy.get('main li')
          .should('have.length', 1)
          .and('contain', 'Banned')
          .and('contain', '1 post');
        checkScreen();
        cy.findByLabelText(`Manage ${name}`).click();
        press('Lift Ban');
        cy.get('main li').should('not.contain', 'Banned');

        cy.contains('a', /^Log$/).click();
        cy.get('main li').should((lines) => {
          expect(lines.eq(0)).to.contain(`lifted the ban on ${name}`);
          expect(lines.eq(1)).to.contain(`restored ${title}`);
          expect(lines.eq(2)).to.contain(`banned and purged ${name}`);
        });
        checkScreen();
      });
    });
  });
}

describe('The dashboard', () => {
  it('pages through a long list, and keeps the focus on its button', () => {
    cy.signInAsAdmin().then((admin) => {
      cy.createPost(admin).then(({ id }) => {
        Cypress._.times(42, (turn) =>
          cy.api(admin, turn % 2 ? 'DELETE' : 'PUT', `/api/posts/${id}/lock`),
        );
      });
    });
    cy.visit('/admin/log');
    cy.get('main li').first().should('contain', 'unlocked').invoke('attr', 'data-first-page', '');
    press('Next');
    cy.get('[data-first-page]').should('not.exist');
    cy.contains('21-40 of');
    cy.focused().should('have.text', 'Next');
  });

  it('sends a guest to sign in', () => {
    cy.visit('/admin');
    cy.location('pathname').should('equal', '/sign-in');
  });

  it('closes on an admin whose rights are taken', () => {
    cy.admin().then((admin) => {
      cy.signInAsNewMember().then(({ id }) => {
        cy.api(admin, 'PUT', `/api/users/${id}/admin`);
        cy.visit('/admin');
        figure('Members Online').should('have.text', '1');
        cy.api(admin, 'DELETE', `/api/users/${id}/admin`);
      });
    });
    cy.contains('[role=alert]', 'Access Denied').should('contain', 'Admin access required');
    cy.location('pathname').should('equal', '/home');
  });
});

describe('Failing mail', () => {
  it('is shown on the dashboard until mail flows again', () => {
    cy.useViewport('phone');
    cy.runForumWith({ SMTP_URL: 'smtp://forum:hunter2@127.0.0.1:1?requireTLS=true' });
    cy.signInAsAdmin().then((admin) => {
      cy.visit('/admin');
      cy.contains('h1', 'Admin Dashboard');
      cy.api(admin, 'POST', '/api/invitations', { email: `${unique('guest')}@example.com` });
    });
    cy.contains('section', 'Mail is failing')
      .should('contain', 'ECONNREFUSED')
      .and('contain', 'waiting')
      .and('not.contain', 'hunter2');
    cy.checkNoSidewaysScroll();
    cy.checkThemes();

    cy.runForumWith({});
    cy.contains('Mail is failing', { timeout: 90_000 }).should('not.exist');
  });
});
