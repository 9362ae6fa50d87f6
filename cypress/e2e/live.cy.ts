import { unique } from '../support/unique';
import {
  button,
  card,
  expectConnection,
  labelled,
  replies,
  reply,
  visitBehindProxy,
} from './helpers/forum';

describe('an open page', () => {
  let other, post;

  before(() => {
    cy.createMember('other').then((created) => (other = created));
  });
  beforeEach(() => {
    cy.signInAsNewMember().then((member) => {
      cy.createPost(member, { tags: [unique('tag')] }).then((created) => (post = created));
    });
  });

  it('holds new posts back, and shows edits, counts and deletions as they happen', () => {
    const tags = [post.tags[0].name];
    cy.visit(`/tags/${tags[0]}`);
    expectConnection('websocket');
    card(post.title);
    cy.createPost(other, { tags });
    cy.createPost(other, { tags }).then((newest) => {
      button('2 new posts');
      cy.get('article').should('have.length', 1);
      button('2 new posts').click();
      cy.get('article').should('have.length', 3).first().should('contain', newest.title);

      cy.api(other, 'PUT', `/api/posts/${newest.id}`, { title: 'Renamed live' });
      cy.createReply(other, newest);
      card('Renamed live').find('[aria-label="1 reply"]');
      cy.api(other, 'DELETE', `/api/posts/${newest.id}`);
      cy.get('article').should('have.length', 2);
    });
  });

  it('catches up after its connection was cut, and is live again', () => {
    cy.createReply(other, post).then((edited) => {
      cy.createReply(other, post).then((deleted) => {
        const proxy = visitBehindProxy(`/posts/${post.id}`, 'nothing');
        expectConnection('websocket');
        replies().should('have.length', 2).then(proxy.cut);
        expectConnection('disconnected');

        cy.createReply(other, post, { content: '<p>Missed.</p>' });
        cy.api(other, 'PUT', `/api/comments/${edited.id}`, { content: '<p>Edited.</p>' });
        cy.api(other, 'DELETE', `/api/comments/${deleted.id}`);
        reply(deleted.id).then(() => (proxy.blocks = 'nothing'));

        reply(edited.id).should('contain', 'Edited.');
        replies().should('have.length', 2).last().should('contain', 'Missed.');
        cy.createReply(other, post, { content: '<p>Live again.</p>' });
        replies().last().should('contain', 'Live again.');
      });
    });
  });

  it('is right on waking from a sleep in which it heard nothing, and is still live', () => {
    cy.createReply(other, post).then((edited) => {
      cy.createReply(other, post).then((deleted) => {
        cy.clock(Date.now(), ['Date']);
        const proxy = visitBehindProxy(`/posts/${post.id}`, 'nothing');
        expectConnection('websocket');
        replies()
          .should('have.length', 2)
          .then(() => (proxy.isDeaf = true));

        Cypress._.times(3, () => cy.createReply(other, post));
        cy.api(other, 'PUT', `/api/comments/${edited.id}`, { content: '<p>Edited.</p>' });
        cy.api(other, 'DELETE', `/api/comments/${deleted.id}`);
        replies()
          .should('have.length', 2)
          .then(() => (proxy.isDeaf = false));

        cy.tick(60_000);
        cy.document().trigger('visibilitychange');
        reply(edited.id).should('contain', 'Edited.');
        replies().should('have.length', 4);
        cy.createReply(other, post);
        replies().should('have.length', 5);
      });
    });
  });

  it('long-polls where WebSockets are blocked', () => {
    visitBehindProxy(`/posts/${post.id}`, 'websockets');
    expectConnection('long-polling');
    cy.contains('No replies yet');
    cy.createReply(other, post);
    replies()
      .should('have.length', 1)
      .scrollIntoView({ offset: { top: -100, left: 0 } });
    cy.api(other, 'PUT', `/api/posts/${post.id}/like`);
    labelled('Notifications, 1 unread');
  });

  it('polls every 30 seconds with no socket at all, and says so', () => {
    cy.clock(Date.now(), ['setInterval', 'clearInterval']);
    visitBehindProxy(`/posts/${post.id}`, 'sockets');
    cy.contains('No live connection. Checking every 30 seconds.');
    cy.contains('No replies yet');
    cy.createReply(other, post);
    cy.api(other, 'PUT', `/api/posts/${post.id}/like`);
    cy.contains('No replies yet');
    cy.tick(30_000);
    replies()
      .should('have.length', 1)
      .scrollIntoView({ offset: { top: -100, left: 0 } });
    // The like stays unread. The reply is read on screen.
    labelled('Notifications, 1 unread');
  });

  it('reloads itself when an upgrade has removed a file that it needs', () => {
    cy.clearBrowserCache();
    cy.intercept({ url: /\/assets\/about-page-.*\.js$/, times: 1 }, { statusCode: 404 }).as('gone');
    cy.visit(`/tags/${post.tags[0].name}`);
    cy.contains('a', 'About').click();
    cy.wait('@gone');
    cy.contains('August 8, 2025');
  });
});
