import { unique } from '../support/unique';
import { labelled, press, reply, toast } from './helpers/forum';

const lines = () => cy.get('ul[aria-label=Notifications] li');

describe('A member who is kept told', () => {
  it('watches a tag, hears of its next thread, and drops it on the page of tags', () => {
    const tag = unique('Hart');
    cy.admin().then((admin) => cy.createPost(admin, { tags: [tag] }));
    cy.signInAsNewMember();
    cy.visit(`/tags/${tag}`);
    press('Watch');
    cy.get('button[title="You are notified of new posts with this tag"]');
    cy.admin().then((admin) => cy.createPost(admin, { tags: [tag] }));
    labelled('Notifications, 1 unread');

    cy.visit('/tags');
    labelled(`Stop watching ${tag}`);
    cy.checkScreen();
    labelled(`Stop watching ${tag}`).click();
    cy.contains('None yet');
  });

  it('has one line for a thread’s replies, which grows and opens at the first', () => {
    cy.signInAsNewMember().then((asker) => cy.createPost(asker).as('post'));
    cy.admin().then(function (admin) {
      cy.createReply(admin, this.post).as('first');
      cy.visit('/about');
      labelled('Notifications, 1 unread').click();
      lines().should('contain', 'New reply');
      for (let n = 0; n < 3; n++) cy.createReply(admin, this.post);
    });
    lines().should('have.length', 1).and('contain', '4 new replies');
    cy.checkScreen();

    lines().find('a').click();
    cy.then(function () {
      reply(this.first.id).should('have.focus');
    });
    labelled('Notifications').click();
    lines().should('contain', '4 replies');
  });

  it('chooses a digest once their address is confirmed', () => {
    cy.signInAsNewMember().then((member) => {
      cy.visit('/profile/account');
      cy.contains('Confirm your address above to get one');
      cy.findByLabelText('Weekly').should('be.disabled');
      cy.readMail(member.email, /Confirm/).then(({ links }) => cy.visit(links[0]));
    });
    press('Confirm Address');
    cy.contains('Address Confirmed');
    cy.visit('/profile/account');
    cy.findByLabelText('Weekly').check();
    press('Save Preferences');
    toast('Mail preferences saved');
    cy.reload();
    cy.findByLabelText('Weekly').should('be.checked');
    cy.checkScreen();
  });
});
