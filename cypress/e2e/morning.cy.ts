import { unique } from '../support/unique';
import { button, card, dialog, labelled, toast } from './helpers/forum';

const list = (name: string) => labelled('Lists').contains('a', name);
const key = (text: string) =>
  cy.document().then((page) => {
    const event = new page.defaultView.KeyboardEvent('keydown', { key: text, bubbles: true });
    page.activeElement.dispatchEvent(event);
  });

function expectOnFirstScreen(least: number) {
  cy.get('main article').should(($threads) => {
    const bottoms = [...$threads].map((thread) => thread.getBoundingClientRect().bottom);
    expect(bottoms.filter((bottom) => bottom <= 900)).to.have.length.at.least(least);
  });
}

describe('a returning member’s morning', () => {
  let colleague, removeAd;

  before(() => {
    cy.createMember('colleague').then((member) => {
      colleague = member;
      const content = `<p>${'The pump trips some seconds after each start. '.repeat(12)}</p>`;
      for (let count = 0; count < 12; count++)
        cy.createPost(colleague, { content, isQuestion: true, tags: ['morning', 'pumps'] });
    });
    cy.admin().then((admin) => {
      const ad = {
        title: 'Sample banner',
        position: 'leaderboard',
        imageUrl: `${Cypress.config('baseUrl')}/favicon.svg`,
        targetUrl: 'https://example.com/',
      };
      cy.api<{ id: number }>(admin, 'POST', '/api/advertisements', ad).then(({ id }) => {
        removeAd = () => cy.api(admin, 'DELETE', `/api/advertisements/${id}`);
      });
    });
  });
  after(() => removeAd());

  it('has threads first, as cards or in a list that is remembered', () => {
    cy.signInAsNewMember();
    cy.useViewport('phone');
    cy.visit('/home');
    labelled('Advertisement').should('be.visible');
    for (const label of ['Total Posts', 'Members', 'Tags', 'Total Views'])
      cy.contains('dt', label).should('be.visible');
    cy.get('main article').should(([first]) => {
      expect(first.getBoundingClientRect().top).to.be.at.most(330);
    });

    cy.useViewport('desktop');
    expectOnFirstScreen(4);
    labelled('Compact list').click({ scrollBehavior: false });
    cy.reload();
    labelled('Compact list').should('have.attr', 'aria-pressed', 'true');
    expectOnFirstScreen(10);
    cy.checkScreen();
  });

  for (const size of ['desktop', 'phone'] as const) {
    it(`catches up on a ${size}`, () => {
      const [asked, watched, noisy] = ['Asked ', 'Watched ', 'Noisy '].map(unique);
      const posts = {};
      cy.signInAsNewMember().then((member) => {
        cy.createPost(member, { title: asked, isQuestion: true }).then((post) => {
          posts[asked] = post;
          for (let count = 0; count < 4; count++) cy.createReply(colleague, post);
        });
        for (const title of [watched, noisy]) {
          cy.createPost(colleague, { title }).then((post) => {
            posts[title] = post;
            cy.api(member, 'PUT', `/api/posts/${post.id}/watch`);
          });
        }
      });
      cy.useViewport(size);
      cy.visit('/home');
      list('Unread').should('have.text', 'Unread 1');
      cy.get('[aria-label^=Notifications]').click();
      cy.contains('4 new replies');
      cy.get('body').type('{esc}');

      cy.then(() => cy.createReply(colleague, posts[watched]));
      cy.then(() => cy.createReply(colleague, posts[noisy]));
      list('Unread').should('have.text', 'Unread 3').click();
      cy.get('main article').should('have.length', 3);
      card(asked).should('contain', '4 unread').and('contain', `@${colleague.username}`);
      card(asked).find('[aria-label=Bookmark]').click().should('have.attr', 'aria-pressed', 'true');
      cy.checkNoSidewaysScroll();
      cy.checkThemes();

      cy.contains('a', noisy).click();
      button('Mute').click();
      button('Muted');
      cy.go('back');
      cy.get('main article').should('have.length', 2);
      list('Unread').should('have.text', 'Unread 2');

      button('Mark all read').click();
      toast('All threads marked as read');
      cy.contains('You are all caught up');
      list('Unread').should('have.text', 'Unread');
      cy.then(() => cy.createReply(colleague, posts[asked]));
      card(asked).should('contain', '1 unread');

      for (const [name, titles] of [
        ['Watching', [asked, watched]],
        ['Bookmarks', [asked]],
        ['Mine', [asked]],
        ['Muted', [noisy]],
      ] as const) {
        list(name).click();
        cy.contains('h1', name);
        cy.get('main article h2').should(($titles) => {
          expect([...$titles].map(({ textContent }) => textContent)).to.eql(titles);
        });
      }
      cy.api(colleague, 'GET', '/api/tags?tag=morning').then(([{ id }]) => {
        cy.request('PUT', `/api/tags/${id}/watch`);
      });
      if (size === 'phone') button('You could answer').click();
      cy.contains('section', 'Questions you could answer')
        .contains('You watch')
        .and('contain', '#morning');
      list('No replies yet').click();
      cy.contains('main article', 'Pump trips');
      cy.get('main').should('not.contain', asked);
    });
  }

  it('mutes a section, and finds it there again', () => {
    const title = unique('InTouch ');
    cy.signInAsNewMember();
    cy.createPost(colleague, { title, sectionId: 6 });
    cy.visit('/home?sectionId=6');
    button('Mute').click();
    button('Muted');
    card(title);
    cy.contains('a', 'View All Sections').click();
    cy.contains('main article', 'Pump trips');
    cy.get('main').should('not.contain', title);
    labelled('Forum Sections').find('[aria-label=Muted]').click();
    button('Muted').click();
    button('Watch');
    cy.contains('a', 'View All Sections').click();
    card(title);
  });

  it('goes by keys, which can be turned off', () => {
    cy.visit('/tags/morning');
    cy.get('main article h2 a').then(($titles) => {
      const expectFocusOn = (at: number) =>
        cy.focused().should('have.text', $titles[at].textContent);
      for (const text of 'jjjk') key(text);
      expectFocusOn(1).click();
      cy.contains('h1', $titles[1].textContent);
      cy.go('back');
      cy.contains('Showing posts');
      key('j');
      expectFocusOn(2);
    });
    key('/');
    cy.focused()
      .should('have.attr', 'aria-label', 'Search')
      .type('j?')
      .should('have.value', 'j?')
      .blur();

    key('?');
    dialog().contains('Use these keys').click();
    cy.checkThemes();
    cy.reload();
    cy.contains('Showing posts');
    for (const text of 'j/?') key(text);
    cy.focused().should('not.exist');
    button('Keyboard shortcuts').click();
    dialog().find('input').should('not.be.checked');
  });

  it('asks a guest to sign in for a member’s list', () => {
    cy.visit('/home?list=unread');
    cy.contains('This list is your own');
    labelled('Lists').should('not.contain', 'Watching').and('contain', 'No replies yet');
  });
});
