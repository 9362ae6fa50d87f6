import { findLinkedPostIds } from '@common/html/thread-links';
import { cleanHtml } from './clean-html';
import { findMentions, type Mention } from './mentions';
import { analyseText, splitText, type Passage } from './passages';
import { previewHtml } from './preview';
import { isBlankHtml } from './text';

/** The part of a text that is indexed as it is saved. Later passages are indexed afterwards. */
export interface Opening {
  firstPassage: Passage;
  isLong: boolean;
}

/** All that a write needs to know of a text, so that its transaction reads no HTML. */
export interface PreparedText extends Opening {
  content: string;
  isBlank: boolean;
  preview: string;
  isTruncated: boolean;
  mentions: Mention[];
  linkedPostIds: number[];
}

export function analyseOpening(clean: string): Opening {
  const [first = '', ...later] = splitText(clean);
  return { firstPassage: analyseText(first), isLong: later.length > 0 };
}

export function prepareText(html: string, forumUrl: string): PreparedText {
  const content = cleanHtml(html);
  const { html: preview, isTruncated } = previewHtml(content);
  return {
    content,
    isBlank: isBlankHtml(content),
    preview,
    isTruncated,
    mentions: findMentions(content),
    linkedPostIds: findLinkedPostIds(content, forumUrl),
    ...analyseOpening(content),
  };
}
