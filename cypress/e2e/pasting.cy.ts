import { labelled, reply, toast } from './helpers/forum';
import { paste, postReply, startReply, type } from './helpers/writing';

const CODE = 'IF a < 5 && b > 2 THEN\n\tRun := TRUE;\n\nEND_IF;';

function screenshot() {
  const canvas = new OffscreenCanvas(320, 120);
  canvas.getContext('2d').fillRect(10, 10, 100, 50);
  return canvas.convertToBlob();
}

describe('pasting', () => {
  beforeEach(startReply);

  it('makes one exact block of code, which can be undone, and copied on plain HTTP', () => {
    type('Before');
    paste({ 'text/plain': CODE });
    type('{ctrl+z}');
    cy.get('.rich-editor textarea').should('not.exist');
    cy.focused().should('have.text', 'Before');
    type('{ctrl+y}');

    postReply().then(({ id }) => {
      reply(id).contains('Structured Text');
      reply(id).find('pre').should('have.text', CODE);
    });
    const copied = new DataTransfer();
    cy.window().then((window) => {
      Object.defineProperty(window.navigator, 'clipboard', { value: undefined });
      // A browser copies only after a real click, which Cypress cannot make.
      cy.stub(window.document, 'execCommand').callsFake(() =>
        window.dispatchEvent(new ClipboardEvent('copy', { clipboardData: copied })),
      );
    });
    labelled('Copy code').click();
    toast('Code copied to clipboard!').then(() =>
      expect(copied.getData('text/plain')).to.equal(CODE),
    );
  });

  it('reads fences and spreadsheet cells, and draws rungs', () => {
    paste({ 'text/plain': 'Try:\n```\nXIC(Start)OTE(Run);\n```' });
    paste({ 'text/plain': 'Tag\tValue', 'text/html': '<table><tr><td>Tag<td>Value</table>' });

    postReply().then(({ id }) => {
      reply(id).find('td').should('have.length', 2);
      reply(id).find('[data-rungs] svg').should('contain.text', 'Start');
      cy.checkScreen(`#reply-${id}`);
      reply(id).contains('button', 'Show text').click();
      reply(id).find('pre').should('have.text', 'XIC(Start)OTE(Run);');
    });
  });

  it('uploads a screenshot in place, even when the reply is sent at once', () => {
    type('Before');
    cy.then(screenshot).then((image) => paste({}, image));
    postReply(() => type('After', '{ctrl+enter}')).then(({ id, content }) => {
      expect(content).to.match(/^<p>Before<\/p><p><img src="\/objects\/[^"]+"><\/p><p>After<\/p>$/);
      reply(id).find('[aria-label="Zoom image"]').click();
    });
    cy.get('[role=dialog] img').should('have.prop', 'naturalWidth', 320);
  });

  it('says why a picture was refused, and keeps the text', () => {
    type('Before');
    paste({}, new Blob(['not a picture']));
    cy.contains('.rich-editor [role=status]', 'image.png');
    labelled('Remove image').click();
    postReply().its('content').should('equal', '<p>Before</p>');
  });
});
