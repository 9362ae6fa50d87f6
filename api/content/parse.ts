import { Parser } from 'htmlparser2';
import { VOID_TAGS } from '@common/html/allowed';
import { element, type HtmlNode } from '@common/html/tree';
import { LIMITS } from '@common/limits';
import { badRequest } from '@api/system/http-errors';

/** Stops at the first element past the nesting limit, before deep input can cost anything. */
export function parseHtml(html: string): HtmlNode[] {
  const root = element('body');
  const open = [root];

  new Parser({
    onopentag(tag, attributes) {
      if (open.length > LIMITS.nestingDepth && !VOID_TAGS.includes(tag)) {
        throw badRequest(`Content can be nested at most ${LIMITS.nestingDepth} deep`, 'content');
      }
      const child = element(tag, [], attributes);
      open.at(-1)?.children.push(child);
      open.push(child);
    },
    onclosetag() {
      if (open.length > 1) open.pop();
    },
    ontext(text) {
      const { tag, children } = open.at(-1) ?? root;
      const last = children.at(-1);
      if (typeof last === 'string') children.splice(-1, 1, last + text);
      // HTML ignores a line break straight after <pre>.
      else children.push(tag === 'pre' && !last ? text.replace(/^\r?\n/, '') : text);
    },
  }).end(html);

  return root.children;
}
