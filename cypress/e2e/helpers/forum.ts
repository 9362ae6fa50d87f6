export const card = (title: string) => cy.contains('article', title);
export const reply = (id: number) => cy.get(`#reply-${id}`);
export const replies = () => cy.get('section[aria-label=Replies] article');

// By text and label, not by role: a role query takes seconds on a page with many buttons.
export const button = (text: string) => cy.contains('button', text);
export const labelled = (label: string) => cy.get(`[aria-label="${label}"]`);
export const dialog = () => cy.get('[role=dialog]').last();
export const press = (name: string) => cy.contains('button', new RegExp(`^${name}$`)).click();
export const pressInDialog = (name: string) => dialog().within(() => press(name));
export const toast = (text: string) => cy.contains('.Toastify__toast', text);

export const editor = (name: string) =>
  cy.get(`[aria-label="${name} editor"][aria-busy=false] [contenteditable=true]`).first();

export function expectConnection(state: 'websocket' | 'long-polling' | 'disconnected') {
  cy.get(`[data-connection=${state}]`).should('exist');
}

/** Stands in for a plant's proxy, which can refuse WebSockets or every kind of socket. */
export function visitBehindProxy(path: string, blocks: 'nothing' | 'websockets' | 'sockets') {
  const open: WebSocket[] = [];
  const proxy = {
    blocks,
    /** Drops events while the connection stays open, as a frozen tab does. */
    isDeaf: false,
    cut() {
      proxy.blocks = 'sockets';
      for (const socket of open) socket.close();
    },
  };
  cy.intercept('/socket.io/?*transport=polling*', (request) => {
    if (proxy.blocks === 'sockets') request.reply(403);
  });
  cy.visit(path, {
    onBeforeLoad(window) {
      window.WebSocket = class extends window.WebSocket {
        constructor(url: string) {
          super(url);
          open.push(this);
          this.addEventListener('message', (event) => {
            if (proxy.isDeaf && event.data.startsWith('42')) event.stopImmediatePropagation();
          });
          if (proxy.blocks !== 'nothing') this.close();
        }
      };
    },
  });
  return proxy;
}
