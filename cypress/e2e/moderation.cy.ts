import { unique } from '../support/unique';

describe('A reader', () => {
  beforeEach(() => {
    cy.admin().as('admin');
  });

  it('flags spam, and watches it go when its author is banned and purged', function () {
    const spam = unique('Cheap licence keys ');
    cy.createMember('spammer').as('spammer');
    cy.signInAsNewMember('reader').then((reader) => cy.createPost(reader).as('post'));
    cy.then(() => {
      cy.createReply(this.spammer, this.post, { content: `<p>${spam}</p>` });
      cy.createReply(this.admin, this.post, { content: '<p>An honest answer</p>' });
      cy.visit(`/posts/${this.post.id}`);
    });
    cy.get('[data-connection=websocket]');
    cy.contains('Replies (2)');

    cy.contains('[id^=reply-]', spam).findByLabelText('Flag reply').click();
    cy.findByLabelText('Details (optional)').type('in every thread');
    cy.checkScreen('[role=dialog]');
    cy.contains('button', 'Send Flag').click();
    cy.contains('The staff have been told');

    cy.api(this.admin, 'GET', '/api/flags').then((flags) => {
      const flag = flags.at(-1);
      expect(flag).to.include({ reason: 'Spam or advertising: in every thread', excerpt: spam });
      cy.api(this.admin, 'PUT', `/api/users/${flag.author.id}/ban`, { purge: true });
    });
    cy.contains('Replies (1)');
    cy.contains(spam).should('not.exist');
    cy.contains('An honest answer');
  });

  it('sees ads come and go with no reload, and a click is counted', function () {
    const targetUrl = `${Cypress.config('baseUrl')}/about`;
    const positions = ['sidebar', 'leaderboard', 'inline'];
    Cypress._.times(6, () => cy.createPost(this.admin));
    cy.useViewport('desktop');
    cy.visit('/home');
    cy.get('[data-connection=websocket]');
    for (const position of positions) {
      const title = `A course for the ${position}`;
      cy.api(this.admin, 'POST', '/api/advertisements', { title, position, targetUrl }).as(
        position,
      );
      cy.get(`[data-ad-slot=${position}]`).should('contain', title).and('contain', 'Advertisement');
    }
    cy.checkScreen('[data-ad-slot]');

    cy.intercept('POST', '/api/advertisements/*/click').as('click');
    cy.contains('[data-ad-slot=leaderboard] a', 'Learn More')
      .should('have.attr', 'href', targetUrl)
      .and('have.attr', 'target', '_blank')
      // Cypress drives one tab, so the second is not opened.
      .invoke('on', 'click', (event) => event.preventDefault())
      .click();
    cy.wait('@click').its('response.statusCode').should('equal', 204);

    for (const position of positions) {
      cy.then(() => cy.api(this.admin, 'DELETE', `/api/advertisements/${this[position].id}`));
    }
    cy.get('[data-ad-slot]').should('not.exist');
  });
});
