describe('The public pages', () => {
  it('lead a guest from the landing page through About and Contact', () => {
    cy.visit('/');
    for (const name of ['Get Started', 'Join Now']) {
      cy.contains('a', name).should('have.attr', 'href', '/api/login?returnTo=%2Fhome');
    }
    for (const name of ['Preview Forum', 'Browse Posts']) {
      cy.contains('a', name).should('have.attr', 'href', '/home');
    }
    cy.checkScreen();

    cy.contains('footer a', 'About').click();
    cy.contains('August 8, 2025');
    cy.contains(`@${Cypress.env('adminUsername')}`);
    cy.checkScreen();

    cy.contains('footer a', 'Contact').click();
    cy.get('a[href="mailto:support@example.com"]');
    cy.get('main').should('contain', '24-48 hours').and('contain', 'URGENT');
    cy.checkScreen();
  });

  it('take a member straight to the forum', () => {
    cy.signInAsNewMember();
    cy.visit('/landing');
    cy.contains('a', 'Visit Forum').should('have.attr', 'href', '/home');
    cy.contains('Get Started').should('not.exist');
    cy.contains('a', 'Go to Forum').click();
    cy.location('pathname').should('equal', '/home');
  });
});
