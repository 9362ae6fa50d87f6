import '@testing-library/cypress/add-commands';
import 'cypress-axe';
import { apiCommands } from './api';
import { contentCommands } from './content';
import { forumCommands } from './forum';
import { mailCommands } from './mail';
import { membersCommands } from './members';
import { screensCommands } from './screens';

const commands = {
  ...apiCommands,
  ...contentCommands,
  ...forumCommands,
  ...mailCommands,
  ...membersCommands,
  ...screensCommands,
};
Cypress.Commands.addAll(commands);

type Commands = typeof commands;
declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Cypress is extended in no other way
  namespace Cypress {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merged into Cypress's own
    interface Chainable extends Commands {}
  }
}

before(() => {
  // By default a failed query prints the whole page, which buries the message.
  cy.configureCypressTestingLibrary({
    getElementError: (message) => new Error(message?.split('\n\n')[0]),
  });
  // Undoes whatever the spec before this one did to the server.
  cy.runForumWith({});
});
