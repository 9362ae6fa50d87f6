import { unique } from '../support/unique';

describe('one answer in one place', () => {
  beforeEach(() => cy.useViewport('desktop'));

  it('closes a duplicate, which shows the solution live and leads searchers to it', () => {
    const [subject, word] = [unique('Historian'), unique('quarantine')];
    cy.signInAsNewMember().then((asker) => {
      cy.createPost(asker, { title: `${subject} backlog`, isQuestion: true }).then((original) => {
        cy.createPost(asker, { title: `Full ${word}`, isQuestion: true }).then(({ id }) =>
          cy.visit(`/posts/${id}`),
        );
        cy.findByRole('button', { name: 'Close as duplicate' }).click();
        cy.findByRole('searchbox', { name: 'Search, or paste a link' }).type(subject);
        cy.findByRole('radio', { name: new RegExp(`${subject} backlog`) }).check();
        cy.checkThemes('[role=dialog] form');
        cy.findByRole('dialog').findByRole('button', { name: 'Close as Duplicate' }).click();
        cy.findByRole('region', { name: 'Duplicate' }).should('contain.text', original.title);
        cy.contains('closed as a duplicate and takes no new replies');

        cy.createReply(asker, original).then(({ id }) =>
          cy.api(asker, 'POST', `/api/comments/${id}/solution`),
        );
        cy.findByRole('region', { name: 'Solution in the original' }).should(
          'contain.text',
          'overload relay',
        );
        cy.checkScreen('main');

        cy.visit(`/home?search=${word}`);
        cy.contains(`In a duplicate: Full ${word}`);
        cy.findByRole('link', { name: original.title }).click();
        cy.findByRole('navigation', { name: 'Linked from' }).findByRole('link').click();
        cy.findByRole('button', { name: 'Reopen' }).click();
        cy.findByRole('article', { name: 'Post' }).should('contain.text', 'UNANSWERED');
      });
    });
  });

  it('shows a linked thread’s title and state, and the link on that thread', () => {
    cy.createMember().then((member) => {
      cy.createPost(member).then((target) => {
        const address = `${Cypress.config('baseUrl')}/posts/${target.id}`;
        cy.createPost(member, { content: `<p>See ${address}.</p>` }).then((source) => {
          cy.visit(`/posts/${source.id}`);
          const post = () => cy.findByRole('article', { name: 'Post' });
          post().findByRole('link', { name: target.title });
          cy.admin().then((admin) => cy.api(admin, 'PUT', `/api/posts/${target.id}/lock`));
          post().should('contain.text', 'LOCKED');

          post().findByRole('link', { name: target.title }).click();
          cy.findByRole('navigation', { name: 'Linked from' }).should('contain.text', source.title);
          cy.api(member, 'DELETE', `/api/posts/${source.id}`);
          cy.findByRole('navigation', { name: 'Linked from' }).should('not.exist');
        });
      });
    });
  });
});
