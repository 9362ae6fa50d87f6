import { unique } from '../support/unique';

const searchBox = () => cy.findByRole('combobox', { name: 'Search' });

describe('search', () => {
  beforeEach(() => cy.useViewport('desktop'));

  it('finds a fault code in another notation, and opens at the reply', () => {
    const title = unique('Rack drops out ');
    cy.createMember().then((member) => {
      cy.createPost(member, { title }).then((post) => {
        const content = '<p>Status 16#8F3A means a &lt;b&gt;loose&lt;/b&gt; terminator.</p>';
        cy.createReply(member, post, { content }).then((reply) => {
          cy.visit('/about');
          searchBox().type('0x8f3a{enter}');
          cy.location('search').should('eq', '?search=0x8f3a');
          cy.get('mark').should('have.text', '16#8F3A');
          cy.get('mark').parent().should('contain.text', 'a <b>loose</b> terminator');
          cy.findByRole('link', { name: title }).click();
          cy.location('hash').should('eq', `#reply-${reply.id}`);
        });
      });
    });

    cy.go('back');
    searchBox().should('have.value', '0x8f3a');
    cy.findByRole('banner').findByRole('button', { name: 'Clear search' }).click();
    cy.location('search').should('eq', '');
    searchBox().should('have.value', '').and('have.focus');
  });

  it('narrows a search by its filters, all in the address, and leaves words out', () => {
    const word = unique('auger');
    const filters = () => cy.findByRole('group', { name: 'Search filters' });
    const filter = (name: string) => filters().findByRole('combobox', { name });
    const result = (title: string) => cy.findByRole('link', { name: `${word} ${title}` });
    cy.createMember(word).then((member) => {
      cy.createPost(member, { title: `${word} jams`, tags: [word], isQuestion: true });
    });
    cy.createMember().then((member) => cy.createPost(member, { title: `${word} squeals` }));

    cy.visit(`/home?search=${word} -jam`);
    result('squeals');
    result('jams').should('not.exist');

    cy.visit(`/home?search=${word}`);
    filter('Author').type(word);
    cy.findByRole('option', { name: new RegExp(word) }).click();
    result('jams');
    result('squeals').should('not.exist');
    filter('Tag').type(word);
    cy.findByRole('option', { name: word });
    filter('Tag').type('{enter}');
    cy.location('pathname').should('eq', `/tags/${word}`);
    filter('Tag').should('have.value', `#${word}`).and('have.focus');
    filter('Section').select('Ignition');
    cy.findByRole('navigation', { name: 'Filters' })
      .findByRole('link', { name: 'Unanswered' })
      .click();
    cy.location('search').should('contain', 'filter=unanswered');
    filter('Date').select('Past week');
    cy.location('search').should('contain', 'from=');

    cy.reload();
    filter('Author').should('contain.value', `@${word}`);
    filter('Date').select('Between…');
    filters().findByLabelText('From').type('2999-01-01');
    cy.contains('2 results in other posts');
    cy.checkScreen();

    filters().findByRole('link', { name: 'Clear filters' }).click();
    cy.location('search').should('eq', `?search=${word}`);
    filter('Date').should('have.value', '');
    cy.go('back');
    filters().findByLabelText('From').should('have.value', '2999-01-01');
    filters().findByRole('button', { name: 'Clear tag' }).click();
    cy.location('pathname').should('eq', '/home');
  });

  it('suggests posts, tags and users, by keyboard', () => {
    const name = unique('kiln');
    cy.createMember(name).then((member) => {
      cy.createPost(member, { title: `${name} runs hot`, tags: [name] });
    });
    cy.visit('/about');
    searchBox().type(name);
    for (const group of ['Posts', 'Tags', 'Users']) {
      cy.findByRole('group', { name: group }).should('contain.text', name);
    }
    cy.checkThemes('header');

    searchBox().type('{esc}');
    cy.findByRole('listbox').should('not.exist');
    searchBox().type('{downArrow}');
    cy.findByRole('listbox').should('be.visible');
    searchBox().type('{downArrow}{downArrow}');
    cy.findByRole('option', { selected: true }).should('have.text', name);
    searchBox().type('{enter}');
    cy.location('pathname').should('eq', `/tags/${name}`);
  });

  it('offers similar threads for a new title, and related ones beside a thread', () => {
    const subject = unique('Digester');
    cy.createMember().then((member) => {
      cy.createPost(member, { title: `${subject} foams`, isQuestion: true })
        .then((post) => cy.createReply(member, post))
        .then((reply) => cy.api(member, 'POST', `/api/comments/${reply.id}/solution`));
      cy.signIn(member);
      cy.createPost(member, { title: `${subject} mixer` }).then(({ id }) =>
        cy.visit(`/posts/${id}`),
      );
    });
    cy.findByRole('navigation', { name: 'Related threads' }).should(
      'contain.text',
      `${subject} foams`,
    );

    cy.findByRole('button', { name: /New\s*Post/ }).click();
    cy.findByRole('textbox', { name: /Title/ }).type(`Foaming ${subject}`);
    cy.findByRole('region', { name: 'Similar threads' })
      .find('a')
      .first()
      .should('contain.text', `${subject} foams`)
      .and('contain.text', 'ANSWERED');
    cy.checkThemes('[role=dialog] section');
  });
});
