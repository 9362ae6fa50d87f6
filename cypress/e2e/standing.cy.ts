import { unique } from '../support/unique';
import { press, reply } from './helpers/forum';

const card = (name: string) => cy.findByRole('region', { name });
const follow = (name: string) => cy.findByRole('link', { name }).click();

describe('standing', () => {
  beforeEach(function () {
    this.tag = unique('kiln');
    cy.createMember().as('helper');
    cy.createMember().as('asker');
    cy.then(() => cy.createPost(this.asker, { isQuestion: true, tags: [this.tag] })).as('post');
    cy.then(() => cy.createReply(this.helper, this.post)).as('answer');
  });

  it('prompts the asker after some days, and shows the solution beside the name', function () {
    cy.createReply(this.asker, this.post).as('thanks');
    cy.signIn(this.asker);
    cy.clock(Date.now() + 4 * 24 * 60 * 60 * 1000, ['Date']);
    cy.visit(`/posts/${this.post.id}#top`);
    cy.contains('Did one of the replies solve it?');
    cy.then(() => reply(this.thanks.id).should('contain', 'ASKER'));
    reply(this.answer.id).should('not.contain', 'ASKER').and('not.contain', '1 solution');

    reply(this.answer.id).within(() => press('Mark as Solution'));
    reply(this.answer.id).should('contain', '1 solution');
    cy.contains('Did one of the replies solve it?').should('not.exist');

    cy.createPost(this.asker, { isQuestion: true })
      .then((other) => cy.createReply(this.helper, other))
      .then(({ id }) => cy.api(this.asker, 'POST', `/api/comments/${id}/solution`));
    reply(this.answer.id).should('contain', '2 solutions');
    cy.checkScreen();
  });

  it('shows the answers of a member who has no posts, and their place among solvers', function () {
    cy.api(this.asker, 'POST', `/api/comments/${this.answer.id}/solution`);
    Cypress._.times(10, () => cy.createReply(this.helper, this.post));
    cy.signIn(this.helper);
    cy.visit('/profile');
    card('Answers').should('contain', 'Replies written11').and('contain', `#${this.tag}`);
    card('My Replies').find('li').should('have.length', 10);
    press('Load More Replies');
    card('My Replies').find('li').should('have.length', 11);
    cy.checkScreen();

    follow('Solutions');
    card('My Solutions').find('li').should('have.length', 1).and('contain', this.post.title);
    cy.go('back');
    card('My Replies').find('li').should('have.length', 11);

    follow('Top Solvers');
    card('Solvers').contains('li', this.helper.username).should('contain', '1 solution');
    cy.checkScreen();
    follow('All Time');
    cy.findByLabelText('Section').select('PI System');
    cy.location('search').should('match', /^\?period=all&sectionId=\d+$/);
    cy.findByText('No solutions yet');
  });
});
