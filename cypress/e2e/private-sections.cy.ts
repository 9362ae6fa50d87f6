import type { Group } from '../../common/schemas/groups';
import type { Section } from '../../common/schemas/sections';
import { unique } from '../support/unique';
import { button, card, dialog, editor, expectConnection, labelled, reply } from './helpers/forum';

const LOCK = '[role=img][aria-label=Private]';
const NOTE = 'This section is private.';

describe('a private section', () => {
  let admin, member, group, section, post;
  const membership = () => `/api/groups/${group.id}/members/${member.id}`;
  const sidebar = () => labelled('Forum Sections');

  before(() => {
    cy.admin().then((found) => (admin = found));
    cy.createMember().then((created) => (member = created));
    cy.then(() => cy.api<Group>(admin, 'POST', '/api/groups', { name: unique('Crew ') })).then(
      (created) => (group = created),
    );
    cy.then(() => {
      const fields = { name: unique('Waterworks '), readGroupIds: [group.id] };
      cy.api<Section>(admin, 'POST', '/api/sections', fields).then(
        (created) => (section = created),
      );
    });
  });
  beforeEach(() => {
    cy.api(admin, 'PUT', membership());
    cy.signIn(member);
    cy.createPost(member, { sectionId: section.id }).then((created) => (post = created));
  });

  it('shows its lock, and leaves and rejoins an open feed', () => {
    cy.visit(`/home?sectionId=${section.id}`);
    expectConnection('websocket');
    sidebar().contains('a', section.name).find(LOCK);
    card(post.title).find(LOCK);
    cy.contains(NOTE);
    cy.checkScreen();

    cy.api(admin, 'DELETE', membership());
    cy.contains('This section does not exist');
    cy.get('body').should('not.contain', post.title).and('not.contain', section.name);
    cy.api(admin, 'PUT', membership());
    card(post.title);

    button('New Post').click();
    dialog().should('contain', `${section.name} (private)`).and('contain', NOTE);
  });

  it('leaves an open thread and the bell, keeps the unsent reply, and comes back', () => {
    cy.visit(`/posts/${post.id}`);
    expectConnection('websocket');
    labelled('Post').should('contain', NOTE).find(LOCK);
    labelled('Your reply').should('contain', NOTE);
    editor('Reply').type('Half', { delay: 0 });
    // Once the member has read a reply it is no longer news, so the news is of another thread.
    cy.createPost(member, { sectionId: section.id }).then((other) => {
      cy.createReply(admin, other);
      labelled('Notifications, 1 unread').click();
      cy.get('ul[aria-label=Notifications]').should('contain', other.title);

      cy.api(admin, 'DELETE', membership());
      cy.contains('h1', 'Post not found');
      cy.contains('No notifications yet');
      cy.title().should('contain', 'Post not found').and('not.contain', '(1)');
      cy.get('body').should('not.contain', post.title).and('not.contain', other.title);
      labelled('Your unsent reply').should('contain', 'Half');
      cy.checkScreen();

      cy.api(admin, 'PUT', membership());
      cy.contains('h1', post.title);
      editor('Reply').should('contain', 'Half');
      labelled('Notifications, 1 unread');
      cy.get('ul[aria-label=Notifications]').should('contain', other.title);
    });
  });

  it('asks a moderator before a move lets more people read, and keeps them off staff', () => {
    cy.createPost(admin, { sectionId: section.id }).then((notice) => {
      cy.createReply(member, notice).then((own) => {
        cy.visit(`/posts/${notice.id}`);
        expectConnection('websocket');
        labelled('Post').should('contain', 'ADMIN');
        reply(own.id).should('not.contain', 'MODERATOR');
        cy.api(admin, 'PUT', `/api/users/${member.id}/moderator`);
        reply(own.id).should('contain', 'MODERATOR');
      });
    });
    labelled('Post').find('[aria-label$=" post"]:not([aria-label^=Flag])').should('not.exist');

    cy.visit(`/posts/${post.id}`);
    labelled('Pin post');
    labelled('Edit post').click();
    dialog().should('contain', NOTE).find('option').should('not.contain', 'Admin');
    dialog().findByLabelText('Section').select('2');
    button('Save').click();
    dialog().should('contain', 'Let More People Read This Thread?');
    cy.checkScreen();
    dialog().contains('button', 'Cancel').click();
    cy.api(member, 'GET', `/api/posts/${post.id}`).its('sectionId').should('equal', section.id);

    button('Save').click();
    button('Move Thread').click();
    cy.get('[role=dialog]').should('not.exist');
    labelled('Post').should('not.contain', NOTE);
    cy.api(null, 'GET', `/api/posts/${post.id}`).its('title').should('equal', post.title);
  });
});
