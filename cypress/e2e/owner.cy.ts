import { unique } from '../support/unique';
import { button, dialog, editor, labelled, press, pressInDialog, toast } from './helpers/forum';

describe('An owner', () => {
  beforeEach(() => cy.admin().as('admin'));

  // Other specs share this forum, and sign up with no consent.
  afterEach(function () {
    for (const path of ['logo', 'pages/about', 'pages/terms']) {
      cy.api(this.admin, 'DELETE', `/api/${path}`);
    }
    cy.api(this.admin, 'PUT', '/api/settings', { accentColor: null });
  });

  it('sets a logo and a colour that stays readable, and open pages follow', function () {
    cy.signInAsAdmin();
    cy.visit('/admin/settings');
    labelled('Logo').find('[type=file]').selectFile('fixtures/sample-screen.png', { force: true });
    cy.get('header img[src^="/api/logo"]').should('not.have.prop', 'naturalWidth', 0);
    cy.findByLabelText('Colour').type('{selectAll}FFFF00');
    press('Save Colour');
    toast('Accent colour saved');
    cy.checkScreen();

    cy.visit('/home');
    button('Post').should('not.have.css', 'background-color', 'rgb(26, 95, 196)');
    cy.api(this.admin, 'PUT', '/api/settings', { accentColor: null });
    button('Post').should('have.css', 'background-color', 'rgb(26, 95, 196)');
  });

  it('rewrites About, and goes back to the default', () => {
    cy.signInAsAdmin();
    cy.visit('/admin/settings');
    labelled('Edit About').click();
    editor('Page text').should('contain', 'Our mission').type('{selectAll}Run by North Water.');
    pressInDialog('Save Page');
    toast('Page saved');
    cy.contains('header a', 'About').click();
    cy.get('main').should('contain', 'Run by North Water.').and('not.contain', 'Our mission');

    cy.go('back');
    labelled('Restore the default of About').click();
    pressInDialog('Restore Default');
    toast('Default text restored');
    cy.go('forward');
    cy.contains('August 8, 2025');
  });

  it('has newcomers accept the terms', function () {
    const username = unique('newcomer');
    cy.api(this.admin, 'PUT', '/api/pages/terms', { content: '<p>Test advice offline.</p>' });
    cy.visit('/terms');
    cy.contains('Test advice offline.');
    cy.checkThemes();

    cy.visit('/sign-up');
    cy.findByLabelText('Username').type(username);
    cy.findByLabelText('E-mail address').type(`${username}@example.com`);
    cy.get('[name=password]').type('correct horse battery', { delay: 0 });
    cy.get('[name=acceptsTerms]:invalid').check();
    cy.contains('label a', 'Terms').should('have.attr', 'href', '/terms');
    press('Create Account');
    cy.location('pathname').should('equal', '/home');
    cy.request('/api/users/me/export').its('body.termsAcceptedAt').should('be.a', 'string');
  });

  it('gives a section a template, which never replaces what was typed', function () {
    const [drives, valves] = [unique('Drives '), unique('Valves ')];
    const choose = (name: string) => cy.findByLabelText('Main section').select(name);
    cy.api(this.admin, 'POST', '/api/sections', { name: valves, template: '<p>Valve size:</p>' });
    cy.signInAsAdmin();
    cy.visit('/admin');
    press('Add Section');
    cy.findByLabelText('Name').type(drives);
    cy.findByLabelText(/^Template for questions/).check();
    editor('Template').should('contain', 'What I tried:');
    pressInDialog('Create');
    toast('Section created');

    press('New Post');
    cy.findByLabelText('Title').type('Trips on start');
    choose(valves);
    editor('Content').should('have.text', 'Valve size:');
    choose(drives);
    editor('Content').should('contain', 'Product:').and('not.contain', 'Valve size:');
    pressInDialog('Create Post');
    toast('Fill in the section’s template');

    editor('Content').type('{moveToEnd} a restart');
    choose(valves);
    button('Add It Below My Text');
    cy.reload();
    press('New Post');
    press('Add It Below My Text');
    editor('Content').should('contain', 'a restart').and('contain', 'Valve size:');
    dialog().should('not.contain', 'This section has a template');
    pressInDialog('Create Post');
    cy.contains('article', 'a restart');
  });
});
