import { unique } from '../support/unique';
import { button, card, dialog, labelled } from './helpers/forum';

describe('a guest', () => {
  const tag = unique('I/O #');
  const title = `P&ID for PV<SP ${'Plant/Area1/Tank1/'.repeat(7)}`;
  const posts = [];

  before(() => {
    cy.createMember().then((author) => {
      for (let count = 0; count < 21; count++) {
        const input = count === 20 ? { title, isQuestion: true } : {};
        cy.createPost(author, { tags: [tag], ...input }).then((post) => posts.push(post));
      }
    });
  });

  for (const size of ['desktop', 'phone'] as const) {
    it(`browses, pages and comes back to the same place on a ${size}`, () => {
      cy.useViewport(size);
      cy.visit(`/tags/${encodeURIComponent(tag)}`);
      cy.contains('h1', `#${tag}`);
      cy.contains('Showing posts 1-20 of 21');
      cy.checkNoSidewaysScroll();

      card(posts[3].title).scrollIntoView();
      cy.window()
        .its('scrollY')
        .should('be.above', 1000)
        .then((left) => {
          card(posts[3].title)
            .contains('It ran yesterday')
            .click({ force: true, scrollBehavior: false });
          cy.contains('h1', posts[3].title);
          cy.contains('No replies yet. Be the first to respond!');
          cy.contains('a', 'Sign In / Create Account');
          cy.go('back');
          cy.window().its('scrollY').should('be.closeTo', left, 2);
        });

      cy.contains('a', 'Next').click();
      cy.contains('Showing posts 21-21 of 21');
      cy.contains('a', 'Unanswered').click();
      cy.location('search').should('eq', '?filter=unanswered');
      cy.get('article').should('have.length', 1).and('contain', title);

      if (size === 'phone') button('Forum Sections').click();
      labelled('Forum Sections').contains('a', 'PI System').click();
      cy.contains('Viewing posts in: PI System');
      cy.contains('No posts found');
    });
  }

  it('may open five posts, and those again', () => {
    cy.visit(`/tags/${encodeURIComponent(tag)}`);
    for (const post of posts.slice(-5)) {
      cy.contains('a', post.title).click();
      cy.title().should('eq', `${post.title} · Setpoint`);
      cy.go('back');
    }
    cy.contains('a', posts[1].title).click();
    dialog().should('contain', 'Create an Account to Continue');
    cy.checkThemes();
    dialog().contains('Back to Forum').click();
    cy.visit(`/posts/${posts[20].id}`);
    cy.contains('h1', title);
    cy.contains('Join the Discussion');
    cy.checkScreen();
  });

  it('is told what does not exist, and keeps a chosen theme', () => {
    cy.visit('/posts/99999999', { failOnStatusCode: false });
    cy.contains('h1', 'Post not found');
    cy.get('html').then(($html) => {
      const other = $html.hasClass('dark') ? 'light' : 'dark';
      labelled(`Switch to ${other} mode`).click();
      cy.visit('/nowhere', { failOnStatusCode: false });
      cy.get('html').should('have.class', other);
    });
    cy.contains('h1', '404 Page Not Found');
    cy.useViewport('phone');
    labelled('Menu').click();
    cy.checkThemes();
    cy.contains('a:visible', 'Home').click();
    cy.contains('h1', 'Discussions');
  });
});
