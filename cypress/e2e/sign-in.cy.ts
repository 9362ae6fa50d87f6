import { unique } from '../support/unique';

const PASSWORD = 'correct horse battery';

function fillInAccount(username: string) {
  cy.findByLabelText('Username').type(username);
  cy.findByLabelText('E-mail address').clear().type(`${username}@example.com`);
  cy.findByLabelText('Password').type(`${PASSWORD}{enter}`);
}

const accountMenu = (username: string) =>
  cy.findByRole('button', { name: `Account menu for @${username}` });

describe('signing up and in', () => {
  it('brings a newcomer back to the thread, and confirms their address by mail', () => {
    const username = unique('newcomer');
    cy.createMember().then((author) =>
      cy.createPost(author).then(({ id }) => {
        cy.visit(`/posts/${id}`);
        cy.findByRole('link', { name: 'Sign In / Create Account' }).click();
        cy.findByRole('link', { name: 'Create an account' }).click();
        cy.findByRole('heading', { name: 'Create an Account' });
        fillInAccount(author.username.toUpperCase());
        cy.findByText('That username is taken');
        cy.focused().should('have.attr', 'name', 'username');
        cy.checkScreen();

        cy.findByLabelText('Username').clear().type(username);
        cy.findByLabelText('E-mail address').clear().type(`${username}@example.com{enter}`);
        cy.location('pathname').should('equal', `/posts/${id}`);
      }),
    );
    accountMenu(username);

    cy.readMail(`${username}@example.com`, /Confirm/).then(({ links }) => cy.visit(links[0]));
    cy.findByRole('button', { name: 'Confirm Address' }).click();
    cy.findByRole('heading', { name: 'Address Confirmed' });
    cy.checkThemes();
  });

  it('says when the password is wrong, then signs in and out', () => {
    cy.createMember().then(({ username, email, password }) => {
      cy.visit('/api/login?returnTo=/about');
      cy.findByLabelText('Username or e-mail address').type(email);
      cy.findByLabelText('Password').type('wrong{enter}');
      cy.findByText('The username or password is wrong');
      cy.checkScreen();

      cy.focused().clear().type(`${password}{enter}`);
      cy.contains('August 8, 2025');
      accountMenu(username).click();
    });
    cy.contains('a', 'Logout').click();
    cy.location('pathname').should('equal', '/');
    cy.request({ url: '/api/auth/user', failOnStatusCode: false })
      .its('status')
      .should('equal', 401);
  });

  it('resets a forgotten password through real mail, with a link that survives a preview', () => {
    cy.createMember().then((member) => {
      cy.visit('/sign-in');
      cy.findByRole('link', { name: 'Forgot your password?' }).click();
      cy.findByLabelText('E-mail address').type(`${member.email}{enter}`);
      cy.findByRole('heading', { name: 'Check Your Mail' });
      cy.checkThemes();

      cy.readMail(member.email, /Reset/).then(({ links: [link] }) => {
        cy.visit(link);
        cy.findByLabelText('New password');
        cy.checkScreen();
        cy.reload();
        cy.findByLabelText('New password').type('a brand new password{enter}');
        accountMenu(member.username);
        cy.visit(link);
        cy.findByRole('heading', { name: 'This link no longer works' });
      });
      cy.signIn({ ...member, password: 'a brand new password' });
    });
  });

  it('sets up a private forum by the printed link, and admits someone by invitation', () => {
    const settings = {
      DATA_DIR: unique('d'),
      ADMIN_USERNAME: '',
      ADMIN_PASSWORD: '',
      PRIVATE_FORUM: 'on',
      SMTP_URL: '',
      MAIL_FROM: '',
    };
    cy.runForumWith(settings).then((output) => cy.visit(/\/setup\?token=[\w-]+/.exec(output)[0]));
    fillInAccount('founder');
    cy.location('pathname').should('equal', '/admin');
    cy.findByRole('link', { name: 'Invitations' }).click();
    cy.findByRole('button', { name: 'Create Invitation' }).click();
    cy.findByRole('button', { name: /^Revoke Invitation/ });
    cy.checkScreen();

    cy.findByLabelText('Invitation link')
      .invoke('val')
      .then((link) => {
        cy.clearCookies();
        cy.visit('/sign-up');
        cy.findByText(/Ask an admin for an invitation/);
        cy.visit(String(link));
      });
    fillInAccount('invited');
    accountMenu('invited');
  });
});
