import { button, editor, labelled, press, pressInDialog, reply, toast } from './helpers/forum';

const version = (number: number) => labelled(`Version ${number}`);

describe('The history of edits', () => {
  it('shows an asker how their solution changed, and follows it while open', function () {
    cy.admin().as('admin');
    cy.createMember('helper').as('helper');
    cy.signInAsNewMember('asker').as('asker');
    cy.then(() => cy.createPost(this.asker, { isQuestion: true }).as('post'));
    const advice = (words: string, condition: string) => ({
      content: `<p>${words} the interlock.</p><pre><code>IF ${condition} THEN\n  Run := TRUE;</code></pre>`,
    });
    cy.then(() => cy.createReply(this.helper, this.post, advice('Test', 'GuardClosed'))).then(
      ({ id }) => {
        const path = `/api/comments/${id}`;
        cy.api(this.asker, 'POST', `${path}/solution`);
        cy.visit(`/posts/${this.post.id}`);
        cy.get('[data-connection=websocket]');
        cy.api(this.helper, 'PUT', path, advice('Just jumper out', 'TRUE'));
        reply(id).should('contain', 'edited after it was accepted');
        cy.api(this.asker, 'GET', '/api/notifications')
          .its('0.type')
          .should('equal', 'solution_edited');

        labelled('Solution').contains('button', 'See What Changed').click();
        version(1).should('contain', 'ACCEPTED').and('not.contain', 'Restore');
        version(2).should('contain', `@${this.helper.username}`);
        version(2).find('del').should('contain', 'Test').and('contain', 'IF GuardClosed THEN');
        version(2).find('ins').should('contain', 'Just jumper out').and('not.contain', 'interlock');
        cy.checkScreen('[role=dialog]');

        cy.api(this.admin, 'PUT', path, advice('Never bypass', 'GuardClosed'));
        version(3).should('contain', 'EDITED BY STAFF').and('contain', 'Never bypass');
        cy.api(this.helper, 'DELETE', `${path}/revisions/2`);
        version(2).should('contain', 'Only staff can read this version');
        cy.contains('jumper').should('not.exist');

        labelled('Close').click();
        reply(id).should('contain', 'edited by staff').contains('button', 'Accept Again').click();
        cy.contains('edited after it was accepted').should('not.exist');
      },
    );
  });

  it('lets an author take a password out for good, and go back to a version', () => {
    cy.signInAsNewMember().then((author) => {
      cy.createPost(author, { title: 'No login', content: '<p>I typed hunter2</p>' }).then(
        ({ id }) => {
          cy.visit(`/posts/${id}`);
          labelled('Edit post').click();
          editor('Content').type('{selectall}I typed the password');
          cy.findByLabelText(/^Hide the earlier versions/).check();
          press('Save');
          toast('Post updated');
          cy.api(author, 'PUT', `/api/posts/${id}`, { title: 'Slow login' });
        },
      );
    });
    button('edited').click();
    version(3).find('ins').should('have.text', 'Slow');
    version(1).should('contain', 'HIDDEN');
    cy.contains('hunter2').should('not.exist');

    labelled('Restore version 2').click();
    pressInDialog('Restore');
    version(4).should('contain', 'CURRENT');
    cy.get('h1').should('have.text', 'No login');
  });
});
