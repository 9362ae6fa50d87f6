import { unique } from '../support/unique';
import { card, dialog, labelled, press, pressInDialog, toast } from './helpers/forum';

const option = (name: string) => cy.contains('[role=option]', name);

describe('Tags', () => {
  it('complete while a member types, by keyboard and by touch', () => {
    const word = unique('Bus');
    cy.signInAsNewMember().then((member) => {
      cy.createPost(member, { tags: [`${word}-TCP`, `${word}-RTU`] });
    });
    cy.visit('/home');
    press('New Post');
    dialog().findByLabelText('Tags').as('field').type(`${word} tcp`.toLowerCase(), { delay: 0 });
    option(`${word}-TCP`);
    cy.checkScreen('[role=dialog]');
    cy.get('@field').type('{downArrow}{enter}').should('have.value', `${word}-TCP, `);

    cy.get('@field').type(word, { delay: 0 });
    option(`${word}-RTU`);
    cy.get('[role=option]').should('have.length', 1);
    cy.get('@field').type('{esc}');
    cy.get('[role=option]').should('not.exist');
    cy.get('@field').type('r');
    option(`${word}-RTU`).click();
    cy.get('@field').should('have.value', `${word}-TCP, ${word}-RTU, `).and('have.focus');
  });

  it('are renamed and merged on their page, and old addresses follow', () => {
    const word = unique('drive');
    const [first, second, renamed] = ['a', 'b', 'c'].map((end) => word + end);
    cy.signInAsAdmin();
    cy.admin().then((admin) => {
      cy.createPost(admin, { title: `Both ${word}`, tags: [first, second] });
      cy.createPost(admin, { tags: [second] });
    });
    cy.visit('/home');
    cy.contains('a', 'All Tags').click();
    cy.findByLabelText('Filter tags').type(word, { delay: 0 });
    cy.get('main li').should('have.length', 2).first().should('contain', `#${second} 2 posts`);
    cy.checkScreen();

    labelled(`Rename or merge ${first}`).click();
    cy.findByLabelText('New name').type('{backspace}');
    option(second).click();
    pressInDialog('Save');
    cy.contains('This cannot be undone');
    pressInDialog('Merge');
    toast('Tags merged successfully');
    cy.get('main li').should('have.length', 1).and('contain', `#${second} 2 posts`);

    labelled(`Rename or merge ${second}`).click();
    cy.findByLabelText('New name').type('{backspace}c{enter}');
    cy.get('main li').should('have.length', 1).and('contain', `#${renamed} 2 posts`);

    cy.visit(`/tags/${first}?sortBy=newest`);
    cy.location('href').should('contain', `/tags/${renamed}?sortBy=newest`);
    cy.get('[data-connection=websocket]');
    cy.admin().then((admin) => {
      cy.api(admin, 'GET', `/api/tags?tag=${renamed}`).then(([{ id }]) => {
        cy.api(admin, 'PUT', `/api/tags/${id}`, { name: word });
      });
    });
    cy.location('pathname').should('equal', `/tags/${word}`);
    card(`Both ${word}`).find('[aria-label=Tags]').should('have.text', `#${word}`);
  });
});
