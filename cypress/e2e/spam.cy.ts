import { unique } from '../support/unique';
import {
  button,
  card,
  dialog,
  editor,
  expectConnection,
  pressInDialog,
  reply,
  toast,
} from './helpers/forum';

const LINKS = Cypress._.times(10, (at) => `<a href="https://shop.example/${at}">deal</a>`).join(
  ' ',
);
const row = (text: string) => cy.contains('li', text);

describe('a forum that is open to the public', () => {
  before(() => cy.runForumWith({ RATE_LIMITS: 'on' }));
  beforeEach(() => cy.useViewport('desktop'));

  it('shows a reader none of a spam wave, which staff end in one step', () => {
    const title = unique('Cheap licence keys ');
    cy.visit('/home');
    expectConnection('websocket');
    cy.createMember('spammer').then((spammer) => {
      Cypress._.times(22, () => cy.createPost(spammer, { title, content: LINKS }));
    });
    // Events keep their order, so none of the wave is still on its way.
    cy.admin()
      .then((admin) => cy.createPost(admin))
      .then((honest) => {
        cy.contains(new RegExp(`^1 new post|${honest.title}`)).should('be.visible');
        cy.reload();
        card(honest.title);
      });
    cy.contains(title).should('not.exist');
    cy.request('/feed.xml').its('body').should('not.contain', title);

    cy.signInAsAdmin();
    cy.visit('/home');
    cy.findByRole('button', { name: /^Notifications/ }).click();
    cy.contains('a', title).click();
    cy.contains('1-20 of 22');
    row(title).should('contain', 'Many outside links').and('contain', 'shop.example');
    cy.checkScreen('main');
    row(title).contains('button', 'Ban Author').click();
    pressInDialog('Ban and Purge');
    cy.contains('Nothing is waiting');
  });

  it('does not delay an honest first question', () => {
    const title = unique('F0002 on ramp-down ');
    cy.signInAsNewMember();
    cy.visit('/home');
    cy.get('header').contains('button', 'Post').click();
    dialog().findByLabelText('Title').type(title, { delay: 0 });
    dialog().findByLabelText('Main section').should('be.enabled').select('Ignition');
    dialog().findByLabelText('Subsection').select(1);
    editor('Content').type('See https://support.example/manual.pdf', { delay: 0 });
    pressInDialog('Create Post');
    toast('Post created');
    card(title);

    cy.clearCookies();
    cy.visit('/home');
    card(title);
  });

  it('marks held writing to its author, and shows it live once it is approved', () => {
    cy.admin().then((admin) => {
      cy.signInAsNewMember().then((author) => {
        cy.createPost(author, { content: LINKS }).then((post) => {
          cy.visit('/home');
          cy.findByRole('region', { name: 'Waiting for review' }).contains(post.title).click();
          cy.contains('Only you and the staff can see it');
          cy.contains('takes no replies until it is approved');
          cy.checkScreen('main');
        });

        cy.createPost(admin).then(({ id }) => cy.visit(`/posts/${id}`));
        cy.intercept('POST', '/api/posts/*/comments').as('reply');
        editor('Reply').type('www.a.example www.b.example www.c.example www.d.example', {
          delay: 0,
        });
        button('Post Reply').click();
        toast('waiting for review');
        cy.wait('@reply').then(({ response }) => {
          const { id } = response.body;
          reply(id).should('contain', 'Waiting for review');
          cy.reload();
          reply(id).should('contain', 'Waiting for review');
          cy.contains('Replies (0)');
          expectConnection('websocket');
          cy.api(admin, 'POST', `/api/comments/${id}/approve`);
          reply(id).should('contain', '#1').and('not.contain', 'Waiting for review');
          cy.contains('Replies (1)');
        });
      });
    });
  });
});
