import type { Comment } from '../../../common/schemas/comments';
import { button, editor } from './forum';

/** Opens a new thread as its author, with the caret in the reply box. */
export function startReply() {
  cy.signInAsNewMember().then((member) => {
    cy.createPost(member).then((post) => cy.visit(`/posts/${post.id}`));
  });
  editor('Reply').click();
}

/** Types wherever the caret is. It moves into and out of code, so one call each. */
export function type(...strokes: string[]) {
  for (const keys of strokes) cy.focused().type(keys, { delay: 0 });
}

export function paste(flavours: Record<string, string>, image?: Blob) {
  cy.focused().then(([field]) => {
    const { ClipboardEvent, DataTransfer, File } = field.ownerDocument.defaultView;
    const clipboardData = new DataTransfer();
    for (const [flavour, data] of Object.entries(flavours)) clipboardData.setData(flavour, data);
    if (image) clipboardData.items.add(new File([image], 'image.png', { type: 'image/png' }));
    field.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  });
}

/** Posts the reply and yields it as the server stored it. */
export function postReply(send: () => void = () => button('Post Reply').click()) {
  cy.intercept('POST', '/api/posts/*/comments').as('reply');
  send();
  return cy.wait('@reply').then(({ response }) => response.body as Comment);
}
