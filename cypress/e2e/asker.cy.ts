import { unique } from '../support/unique';
import {
  button,
  card,
  dialog,
  editor,
  expectConnection,
  labelled,
  reply,
  toast,
} from './helpers/forum';

describe('a member with a question', () => {
  for (const size of ['desktop', 'phone'] as const) {
    it(`asks, is answered live and marks the solution on a ${size}`, () => {
      const title = unique('P&ID for PV<SP alarm ');
      cy.useViewport(size);
      cy.signInAsNewMember();
      cy.intercept('POST', '/api/posts').as('create');
      cy.visit('/home');
      cy.get('header').contains('button', 'Post').click();

      dialog().findByLabelText('Title').type(title, { delay: 0 });
      dialog().contains('button', 'Create Post').click();
      toast('Please fill in all required fields including section and subsection');
      dialog().findByLabelText('Main section').should('be.enabled').select('Admin (admins only)');
      button('Admin Access Required').should('be.disabled');
      dialog().findByLabelText('Main section').select('Ignition');
      dialog().findByLabelText('Subsection').select(1);
      editor('Content').type('It chatters.');
      dialog().findByLabelText('Tags').type('alarms, , PID ', { delay: 0 });
      dialog()
        .findByLabelText(/This is a question/)
        .check();
      cy.checkThemes('[role=dialog]');
      dialog().contains('button', 'Create Post').click();
      toast('Post created');
      card(title).should('contain', 'UNANSWERED').and('contain', '#PID').contains(title).click();
      cy.contains('No replies yet');
      expectConnection('websocket');

      cy.wait('@create').then(({ request, response: { body: post } }) => {
        expect(request.headers).to.have.property('idempotency-key');
        cy.createMember('helper').then((helper) => {
          cy.api(helper, 'POST', `/api/posts/${post.id}/typing`);
          cy.contains(`@${helper.username} is replying…`);
          cy.createReply(helper, post, { content: '<p>Add a deadband.</p>' }).then(({ id }) => {
            reply(id).should('contain', 'Add a deadband.');
            reply(id).scrollIntoView({ offset: { top: -100, left: 0 } });
            cy.api(helper, 'PUT', `/api/posts/${post.id}/like`);
            labelled('Like, 1 so far');
            // The like stays unread. The reply is read on screen.
            labelled('Notifications, 1 unread');
            cy.title().should('eq', `(1) ${title} · Setpoint`);

            reply(id).contains('Mark as Solution').click();
            labelled('Solution').should('contain', 'Add a deadband.');
            reply(id).should('contain', 'ACCEPTED');
            labelled('Post').should('not.contain', 'UNANSWERED');
            cy.checkThemes();

            cy.api(helper, 'DELETE', `/api/comments/${id}`);
            labelled('Solution').should('not.exist');
            labelled('Post').should('contain', 'UNANSWERED');
            labelled('Notifications, 1 unread');
          });
        });
      });
    });
  }

  it('edits from a card, is warned of another edit, and deletes', () => {
    const ending = 'The last line survives.';
    cy.signInAsNewMember().then((author) => {
      const content = `${'<p>A long description of the fault.</p>'.repeat(40)}<p>${ending}</p>`;
      cy.createPost(author, { content }).then((post) => {
        cy.visit('/home');
        card(post.title).find('[aria-label="Edit post"]').click();
        dialog().should('contain', ending);
        dialog().findByLabelText('Title').clear();
        button('Save').click();
        toast('Title and content are required');

        dialog().findByLabelText('Title').type(`${post.title} again`, { delay: 0 });
        cy.api(author, 'PUT', `/api/posts/${post.id}`, { title: 'From another tab' });
        button('Save').click();
        dialog().should('contain', 'This was edited elsewhere');
        button('Save').click();
        toast('Post updated successfully');

        cy.contains('a', `${post.title} again`).click();
        labelled('Post').should('contain', ending);
        labelled('Delete post').click();
        dialog()
          .contains('button', /^Delete$/)
          .click();
        toast('Post deleted successfully');
        cy.contains('Showing posts');
        card(post.title).should('not.exist');
      });
    });
  });
});
