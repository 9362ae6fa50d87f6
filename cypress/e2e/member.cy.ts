import { unique } from '../support/unique';
import { button, card, dialog, editor, labelled, replies, reply, toast } from './helpers/forum';

describe('a member', () => {
  let author, member, post;

  before(() => {
    cy.createMember('author').then((created) => (author = created));
  });
  beforeEach(() => {
    cy.signInAsNewMember().then((created) => (member = created));
    cy.createPost(author, { tags: [unique('tag')] }).then((created) => (post = created));
  });

  for (const size of ['desktop', 'phone'] as const) {
    it(`answers a reply, then edits and deletes the answer on a ${size}`, () => {
      cy.useViewport(size);
      cy.createReply(author, post).then(({ id }) => {
        cy.visit(`/posts/${post.id}`);
        button('Post Reply').should('be.disabled');
        reply(id).contains('button', 'Reply').click();
      });
      editor('Reply').type('It was the relay.');
      button('Post Reply').dblclick();
      toast('Comment posted');
      replies().should('have.length', 2).last().as('mine');
      cy.get('@mine').should('contain', `In reply to @${author.username}`);
      editor('Reply').should('have.text', '');

      labelled('Edit reply').click();
      editor('Edit reply').type('{end} Replaced.');
      button('Save').click();
      toast('Comment updated');
      cy.get('@mine').should('contain', 'It was the relay. Replaced.').and('contain', 'edited');

      labelled('Delete reply').click();
      dialog()
        .contains('button', /^Delete$/)
        .click();
      cy.contains('Replies (1)');
      cy.checkNoSidewaysScroll();
    });
  }

  it('sees a like at once, and undone if it fails', () => {
    let fail;
    const failure = new Promise((resolve) => (fail = resolve));
    cy.intercept({ method: 'PUT', url: '/api/posts/*/like', times: 1 }, (request) =>
      failure.then(() => request.reply(500)),
    );
    cy.visit(`/tags/${post.tags[0].name}`);
    labelled('Like, 0 so far').click();
    labelled('Like, 1 so far').then(() => fail());
    toast('Failed to toggle like');
    cy.intercept('PUT', '/api/posts/*/like').as('like');
    labelled('Like, 0 so far').click();
    cy.wait('@like').its('response.body.likesCount').should('eq', 1);
    labelled('Like, 1 so far').should('have.attr', 'aria-pressed', 'true');
    cy.checkScreen();
  });

  it('keeps a quote and its answer through a refusal and the end of the session', () => {
    const message = 'Too many replies. Try again in 20 seconds.';
    const send = { method: 'POST', url: '/api/posts/*/comments', times: 1 };
    cy.intercept(send, { statusCode: 429, body: { message } });
    cy.visit(`/posts/${post.id}`);
    editor('Reply');
    cy.contains('p', 'It ran yesterday.').then(([text]) => {
      text.ownerDocument.getSelection().selectAllChildren(text);
    });
    cy.contains('button', /^Quote$/).click();
    labelled('Your reply').should('contain', 'It ran yesterday.');
    button('Post Reply').click();
    toast(message);

    cy.clearCookies();
    button('Post Reply').click();
    cy.location('pathname').should('eq', '/sign-in');
    cy.then(() => cy.signIn(member));
    cy.visit(`/posts/${post.id}`);
    button('Post Reply').click();
    replies().find('blockquote').should('contain', 'It ran yesterday.');
  });

  it('is told of a mention, and the notification opens at that reply', () => {
    cy.visit(`/tags/${post.tags[0].name}`);
    labelled('Notifications').click();
    cy.contains('No notifications yet');
    const content = `<p>Ask @${member.username} about it.</p>`;
    cy.createReply(author, post, { content }).then(({ id }) => {
      labelled('Notifications, 1 unread');
      cy.checkThemes('header');
      cy.get('ul[aria-label=Notifications] a').should('contain', author.username).click();
      cy.location('hash').should('eq', `#reply-${id}`);
      reply(id).should('have.focus');
      cy.title().should('eq', `${post.title} · Setpoint`);
    });
  });

  it('finds a long thread at its first unread reply, and can reach both ends', () => {
    for (let number = 1; number <= 85; number++) {
      cy.createReply(author, post, { content: `<p>Reading ${number}.</p>` });
    }
    cy.api(member, 'PUT', `/api/posts/${post.id}/read`, { position: 41 });
    cy.visit(`/tags/${post.tags[0].name}`);
    card(post.title).should('contain', '44 unread').contains(post.title).click();
    cy.focused().should('contain', 'New since your last visit').and('contain', 'Reading 42.');
    replies().should('have.length', 50);
    button('Show earlier replies').click();
    replies().first().should('contain', 'Reading 1.');

    button('Newest').click();
    cy.focused().should('contain', 'Reading 85.');
    cy.contains('Unread replies from').parent().contains('button', 'Mark all read').click();
    toast('All replies marked as read');
    cy.contains('a', `#${post.tags[0].name}`).click();
    cy.contains('Showing posts');
    card(post.title).should('not.contain', 'unread');
  });
});
