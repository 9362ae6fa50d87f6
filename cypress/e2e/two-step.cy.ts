import { TOTP } from 'otpauth';
import type { Member } from '../support/members';
import { button, labelled, press, toast } from './helpers/forum';

const APP_CODE = 'Code from your authenticator app';

/** Sends what an authenticator app shows this many 30-second steps after the field is found. */
function enterAppCode(key: string, steps = 0) {
  cy.findByLabelText(APP_CODE).then((field) => {
    const code = new TOTP({ secret: key }).generate({ timestamp: Date.now() + steps * 30_000 });
    cy.wrap(field).type(`{selectAll}${code}{enter}`);
  });
}

/** From the profile's tab. Leaves the key and the recovery codes as aliases. */
function setUp({ password }: Member) {
  press('Set Up');
  cy.findByRole('img', { name: /QR code/ });
  cy.findByLabelText('Your password').type(password);
  cy.get('main code').then((shown) => {
    const key = shown.text().replaceAll(' ', '');
    cy.wrap(key).as('key');
    enterAppCode(key);
  });
  cy.get('[aria-label="Recovery Codes"] li')
    .should('have.length', 10)
    .then((items) => cy.wrap([...items].map(({ textContent }) => textContent)).as('codes'));
}

function passFirstStep({ username, password }: Member) {
  cy.clearCookies();
  cy.visit('/sign-in?returnTo=/profile/two-step');
  cy.findByLabelText('Username or e-mail address').type(username);
  cy.findByLabelText('Password').type(`${password}{enter}`);
  cy.findByLabelText(APP_CODE).should('have.focus');
}

describe('Two-step sign-in', () => {
  it('is set up, and then asked for at sign-in and by a reset link', function () {
    cy.signInAsNewMember().as('member');
    cy.visit('/profile/two-step');
    cy.then(() => setUp(this.member));
    cy.checkThemes('main');
    press('I Have Saved Them');

    cy.then(() => {
      const { member, key, codes } = this;
      passFirstStep(member);
      enterAppCode(key, -5);
      cy.contains('That code is wrong');
      cy.checkScreen();
      enterAppCode(key, 1);
      cy.contains('You have 10 recovery codes left');

      passFirstStep(member);
      press('Use a recovery code');
      cy.findByLabelText('Recovery code').type(`${codes[0]}{enter}`);
      toast('You have 9 recovery codes left');

      cy.clearCookies();
      cy.api(null, 'POST', '/api/auth/forgot-password', { email: member.email });
      cy.readMail(member.email, /Reset/).then(({ links }) => cy.visit(links[0]));
      cy.findByLabelText('New password').type('a brand new password');
      press('Use a recovery code');
      cy.focused().type(`${codes[0]}{enter}`);
      cy.contains('already used');
      cy.focused().type(`{selectAll}${codes[1]}{enter}`);
      labelled(`Account menu for @${member.username}`);
    });
  });

  it('is required of staff by an admin, who is then held to it too', function () {
    cy.admin().as('owner');
    cy.signInAsNewMember('deputy').as('deputy');
    cy.then(() => cy.api(this.owner, 'PUT', `/api/users/${this.deputy.id}/admin`));
    const flipRequirement = () => {
      cy.contains('label', 'Require two-step sign-in of staff').click();
      press('Save Sign-In Settings');
    };
    cy.visit('/admin/settings');
    flipRequirement();
    cy.contains('[role=alert]', 'Set up two-step sign-in for yourself');
    cy.contains('a', 'set it up for yourself').click();
    cy.then(() => setUp(this.deputy));
    cy.go('back');
    flipRequirement();
    toast('Sign-in settings saved');

    cy.visit('/profile/two-step');
    press('Turn Off');
    cy.then(() => {
      cy.focused().type(this.deputy.password);
      enterAppCode(this.key, 1);
    });
    button('Set Up');
    cy.visit('/admin/settings');
    cy.location('pathname').should('equal', '/profile/two-step');
    cy.contains('Your rights are paused');
    cy.checkThemes();
    cy.then(() => setUp(this.deputy));
    cy.contains('Your rights are paused').should('not.exist');
    cy.visit('/admin/settings');
    flipRequirement();
    toast('Sign-in settings saved');
    cy.then(() => cy.api(this.owner, 'DELETE', `/api/users/${this.deputy.id}/admin`));
  });
});
