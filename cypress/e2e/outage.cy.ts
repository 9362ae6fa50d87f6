import { button, editor, expectConnection, replies } from './helpers/forum';

describe('a page whose server goes away', () => {
  it('says so, keeps the reply, and sends it once when the server is back', () => {
    cy.signInAsNewMember().then((member) => {
      cy.createPost(member).then((post) => cy.visit(`/posts/${post.id}`));
    });
    expectConnection('websocket');
    editor('Reply').type('Fuse F3 had blown.');

    cy.stopForum();
    button('Post Reply').click();
    // Shown once the page has stopped repeating the request.
    cy.get('.Toastify__toast[role=alert]');
    cy.contains('The forum cannot be reached. Your text is kept');
    editor('Reply').should('contain', 'Fuse F3 had blown.');

    cy.runForumWith({});
    cy.contains('Your text is kept', { timeout: 40_000 }).should('not.exist');
    button('Post Reply').click();
    replies().should('have.length', 1).and('contain', 'Fuse F3 had blown.');
  });
});
