import { ACCOUNT_LIMITS, isUsername } from '@common/accounts';
import { MENTION, NAME_CHARACTER } from '@common/html/mention';
import { element, isTag, textOf, type HtmlNode } from '@common/html/tree';
import { LIMITS } from '@common/limits';
import { foldName } from '@common/names';
import { UNSPACED } from '@common/unspaced';
import { compose } from './analyser/fold';
import { parseHtml } from './parse';
import { readText } from './text';

/**
 * The names that one `@` may stand for, folded and longest first. The first that belongs to a
 * member is meant: only the list of members can tell where the name ends in `@王工你好` or `@kim.j.`.
 */
export type Mention = string[];

const MENTIONS = new RegExp(MENTION, 'gu');
const QUOTED_AUTHOR = new RegExp(String.raw`^\s*@(${NAME_CHARACTER}+)\s+wrote:\s*$`, 'u');
const ENDS_UNSPACED = new RegExp(`[${UNSPACED}]$`, 'u');
/** What may follow a name: dots and dashes, then nothing or a script written without spaces. */
const AFTER_NAME = new RegExp(`^[.-]*(?:$|[${UNSPACED}])`, 'u');
const MAIL_DOMAIN = /\.(?:com|net|org|edu|gov|cn|hk|tw|jp|kr|th)(?![a-z\d])/i;
const ENDS_IN_PATH = /(?:^|[\s:])[/\\][^\s，。、；：！？]*$/;
/** How much of the text on each side of an `@` is looked at. */
const CONTEXT = 200;

/** A quote mentions only its author. Members named inside it were notified by the original. */
function withoutQuotedText(nodes: HtmlNode[]): HtmlNode[] {
  return nodes.map((node) => {
    if (typeof node === 'string') return node;
    if (node.tag !== 'blockquote') return { ...node, children: withoutQuotedText(node.children) };
    const [first] = node.children;
    const hasAuthor = first && isTag(first, 'p') && QUOTED_AUTHOR.test(textOf(first));
    return element('p', hasAuthor ? [first] : []);
  });
}

/** After Chinese, an `@` may start a mention, or be part of `王工@example.com` or `/文档@2`. */
function isInAddress(before: string, written: string): boolean {
  return ENDS_UNSPACED.test(before) && (MAIL_DOMAIN.test(written) || ENDS_IN_PATH.test(before));
}

function possibleNames(written: string): Mention {
  const names: string[] = [];
  let name = '';
  for (const [at, character] of Array.from(written).entries()) {
    if (at === ACCOUNT_LIMITS.usernameLength) break;
    name += character;
    const rest = written.slice(name.length);
    const mayEnd = !/^\p{M}/u.test(rest) && (AFTER_NAME.test(rest) || ENDS_UNSPACED.test(name));
    if (mayEnd && isUsername(name)) names.unshift(foldName(name));
  }
  return names;
}

/** The mentions outside code and quoted text: each once, and no more than a text may have. */
export function findMentions(clean: string): Mention[] {
  if (!/[@＠]/.test(clean)) return [];
  const prose = compose(readText(withoutQuotedText(parseHtml(clean)), ['pre', 'code', 'kbd']));
  const mentions = new Map<string, Mention>();
  for (const { 1: run = '', index } of prose.matchAll(MENTIONS)) {
    const written = run.slice(0, CONTEXT);
    if (isInAddress(prose.slice(Math.max(0, index - CONTEXT), index), written)) continue;
    const names = possibleNames(written);
    if (names[0]) mentions.set(names.join(), names);
    if (mentions.size === LIMITS.mentionsPerText) break;
  }
  return [...mentions.values()];
}
