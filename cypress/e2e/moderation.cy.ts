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

  it('sees ads come and go with no reload, and views and a click are counted', function () {
    const targetUrl = `${Cypress.config('baseUrl')}/about`;
    const positions = ['sidebar', 'leaderboard', 'inline'];
    const tag = unique('short');
    Cypress._.times(2, () => cy.createPost(this.admin, { tags: [tag] }));
    cy.intercept('POST', '/api/advertisements/views').as('views');
    cy.viewport(1366, 768);
    cy.visit(`/tags/${tag}`);
    cy.get('[data-connection=websocket]');
    for (const position of positions) {
      const title = `A course for the ${position}`;
      cy.api(this.admin, 'POST', '/api/advertisements', { title, position, targetUrl }).as(
        position,
      );
      cy.get(`[data-ad-slot=${position}]`).should('contain', title).and('contain', 'Advertisement');
    }
    cy.get('[data-ad-slot=sidebar]').should(([ad]) => {
      expect(ad.getBoundingClientRect().bottom).to.be.below(768);
    });
    cy.checkScreen('[data-ad-slot]');

    cy.then(() => {
      const imageUrl = `${Cypress.config('baseUrl')}/favicon.svg`;
      cy.api(this.admin, 'PUT', `/api/advertisements/${this.leaderboard.id}`, { imageUrl });
    });
    cy.intercept('POST', '/api/advertisements/*/click').as('click');
    cy.contains('[data-ad-slot=leaderboard] a', 'Learn More').should(
      'have.prop',
      'href',
      targetUrl,
    );
    cy.get('[data-ad-slot=leaderboard] a:has(img)')
      .should('have.attr', 'href', targetUrl)
      .and('have.attr', 'target', '_blank')
      // Cypress drives one tab, so the second is not opened.
      .invoke('on', 'click', (event) => event.preventDefault())
      .click();
    cy.wait('@click').its('response.statusCode').should('equal', 204);
    cy.get('@views.all').should((calls) => {
      const seen = calls.flatMap(({ request, response }) => (response ? request.body.adIds : []));
      expect(seen).to.include(this.leaderboard.id);
    });

    cy.then(() => {
      cy.signIn(this.admin);
      cy.visit('/admin');
    });
    cy.findByLabelText('Views and clicks of A course for the leaderboard').click();
    // A second view counts if the hour has turned meanwhile.
    cy.contains('[role=dialog] h3', /^[12] views?$/);
    cy.contains('[role=dialog] h3', '1 click');
    cy.contains('a', 'Download CSV')
      .then(([link]) => cy.request(link.href))
      .its('body')
      .should('match', /A course for the leaderboard",[\d-]+,[12],1\r\n/);
    cy.checkScreen('[role=dialog]');

    cy.visit('/home');
    cy.get('[data-ad-slot=leaderboard]');
    for (const position of positions) {
      cy.then(() => cy.api(this.admin, 'DELETE', `/api/advertisements/${this[position].id}`));
    }
    cy.get('[data-ad-slot]').should('not.exist');
  });
});
