import { button, dialog, editor, labelled, reply, toast } from './helpers/forum';
import { paste, postReply, startReply, type } from './helpers/writing';

describe('writing', () => {
  it('formats text from the toolbar and the keyboard, and previews it', () => {
    startReply();
    labelled('Heading 2').click();
    type('Steps{enter}', 'Read ', '{ctrl+e}', 'N7:0', '{ctrl+e}', '{enter}');
    labelled('Numbered list').click();
    type('Stop{enter}', 'Wait');
    labelled('Increase indent').click();
    type('{enter}', '{enter}', '{enter}', '```st{enter}', 'a := 16#80C8;');
    cy.checkScreen('.rich-editor');

    button('Preview').click();
    cy.get('.rich-editor .hljs-number').should('have.text', '16#80C8');
    postReply()
      .its('content')
      .should(
        'equal',
        '<h2>Steps</h2><p>Read <code>N7:0</code></p><ol><li>Stop<ol><li>Wait</li></ol></li></ol>' +
          '<pre><code class="language-iecst">a := 16#80C8;</code></pre>',
      );
    editor('Reply').should('be.visible').and('have.text', '');
  });

  it('keeps paths, addresses and line breaks as typed, and sends on Ctrl+Enter', () => {
    const addresses = 'opc.tcp://plc1:4840 and \\\\PISRV\\FIC101.PV';
    startReply();
    type('/Tank1/Level I/O?{enter}', `${addresses}{enter}`, 'IP', '{shift+enter}', 'Mask');
    postReply(() => type('{ctrl+enter}'))
      .its('content')
      .should('equal', `<p>/Tank1/Level I/O?</p><p>${addresses}</p><p>IP<br>Mask</p>`);
  });

  it('changes nothing else when a reply is edited and saved three times', () => {
    const content =
      '<pre><code class="language-iecst">\n\tIF a &lt; 5 &amp;&amp; b &gt; 2 THEN\n\n\t\tc := 1;\n</code></pre>' +
      '<ul><li><strong>a</strong><pre><code>\tb</code></pre></li></ul><hr><blockquote>c</blockquote>' +
      '<table><tbody><tr><td colspan="2">d</td></tr></tbody></table><p>IP<br>Mask</p>';
    cy.intercept('PUT', '/api/comments/*').as('save');
    cy.signInAsNewMember().then((member) => {
      cy.createPost(member).then((post) => {
        cy.createReply(member, post, { content });
        cy.visit(`/posts/${post.id}`);
      });
    });

    for (const added of ['!', '!!', '!!!']) {
      cy.get('button[aria-label="Edit reply"]').click();
      cy.focused().should('contain.text', 'Mask');
      type('!');
      button('Save').click();
      cy.wait('@save')
        .its('response.body.content')
        .should('equal', content.replace('Mask', `Mask${added}`));
    }
  });

  it('lets the Tab key pass through a list and code to the submit button', () => {
    startReply();
    labelled('Bulleted list').click();
    type('a{enter}', '{enter}');
    labelled('Code block').click();
    type('b');
    editor('Reply').focus();

    const visited: string[] = [];
    Cypress._.times(6, () => {
      cy.press(Cypress.Keyboard.Keys.TAB);
      cy.document().then(({ activeElement }) => void visited.push(activeElement.textContent));
    });
    cy.wrap(visited).should('include', 'Post Reply');
  });

  it('writes above leading code, and keeps steps counting around pasted code', () => {
    startReply();
    labelled('Code block').click();
    type('{upArrow}', 'Stop', '{shift+enter}', 'Read', '{shift+enter}', 'Start');
    labelled('Numbered list').click();
    cy.focused()
      .contains('li', 'Read')
      .then(([item]) => item.ownerDocument.getSelection().collapse(item, 1));
    paste({ 'text/plain': '```\na := 1;\n```' });
    cy.get('.rich-editor textarea').last().type('b');
    postReply()
      .its('content')
      .should(
        'equal',
        '<ol><li>Stop</li><li>Read</li></ol><pre><code>a := 1;</code></pre><ol start="3"><li>Start</li></ol><pre><code>b</code></pre>',
      );
  });

  it('sends a draft once when the answer was lost and the page reloaded', () => {
    startReply();
    type('Once');
    const lost = { method: 'POST', url: '/api/posts/*/comments', times: 1 };
    cy.intercept(lost, (request) => request.continue((response) => response.send(500, {})));
    button('Post Reply').click();
    toast('Failed to post comment');
    cy.reload();
    editor('Reply').should('have.text', 'Once');
    postReply().its('position').should('equal', 1);
  });

  it('completes a mention, but not in code', () => {
    cy.createMember('soren_').then(({ username }) => {
      startReply();
      type(`@${username.slice(0, -1)}`);
      cy.contains('[role=option][aria-selected=true]', username);
      type('{enter}', 'see');
      labelled('Code block').click();
      type(`DECLARE @${username}`);
      cy.get('[role=listbox]').should('not.exist');
      postReply()
        .its('content')
        .should('equal', `<p>@${username} see</p><pre><code>DECLARE @${username}</code></pre>`);
    });
  });

  it('quotes a selection into the reply', () => {
    startReply();
    cy.contains('.rich-text p', 'It ran yesterday.').then(([{ firstChild, ownerDocument }]) => {
      ownerDocument.getSelection().setBaseAndExtent(firstChild, 3, firstChild, 16);
    });
    button('Quote').click();
    type('And today?');
    postReply().then(({ id }) => {
      reply(id).find('blockquote p').last().should('have.text', 'ran yesterday');
      reply(id).find('blockquote + p').should('have.text', 'And today?');
    });
  });

  it('keeps a draft through a reload and an ended session, until it is discarded', () => {
    cy.signInAsNewMember().then((member) => {
      cy.visit('/home');
      button('New Post').click();
      editor('Content').type('Half a thought');
      cy.clearCookies();
      cy.reload();
      cy.contains('Sign In');
      cy.signIn(member);
      cy.reload();
    });
    button('New Post').click();
    editor('Content').should('have.text', 'Half a thought');

    button('Cancel').click();
    dialog().contains('button', 'Discard').click();
    button('New Post').click();
    editor('Content').should('have.text', '');
  });

  it('leaves the caret in the title when the editor arrives late', () => {
    let arrive;
    const arrival = new Promise((resolve) => (arrive = resolve));
    cy.clearBrowserCache();
    cy.intercept(/\/assets\/editor-panel-.*\.js$/, () => arrival);
    cy.signInAsNewMember();
    cy.visit('/home');
    button('New Post').click();
    cy.findByLabelText('Title')
      .type('Pump')
      .then(() => arrive());
    editor('Content');
    cy.focused().should('have.value', 'Pump').and('have.prop', 'selectionStart', 4);
    cy.document().invoke('getSelection').its('type').should('equal', 'Caret');
  });

  it('has one editor and no error after the dialog is opened and closed fast', () => {
    cy.signInAsNewMember();
    cy.visit('/home', { onBeforeLoad: (window) => cy.spy(window.console, 'error').as('error') });
    Cypress._.times(3, () => {
      button('New Post').click();
      labelled('Close').click();
    });
    button('New Post').click();
    editor('Content').type('a');
    cy.get('.codex-editor').should('have.length', 1);
    cy.get('@error').should('not.have.been.called');
  });
});
