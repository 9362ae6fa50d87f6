import { inlineAttributes } from '@common/html/attributes';
import { element, isTag, type HtmlNode } from '@common/html/tree';
import { UNSPACED } from '@common/unspaced';

// Not linkify-it, which misses `请看https://…` and hosts such as `plc_1`, takes the full stop in
// `(https://….)`, and cuts the addresses of articles at a dash.

/** All other punctuation, of any script, ends an address. So do emoji and invisible characters. */
const INNER_PUNCTUATION = String.raw`[!#%&'*,./:;?@\\_–’·・\u200c-]`;
const NOT_PUNCTUATION = String.raw`[^\s<>｜～\p{P}\p{Cf}\p{Extended_Pictographic}]`;

/**
 * Patterns that end an address where the sentence goes on with no space: after the host, at a
 * Japanese or Korean particle, or if no space came before the address either. `/wiki/PID控制器` stays
 * whole.
 */
const SENTENCE_GOES_ON = [
  String.raw`[${UNSPACED}](?<=:\/\/[\w.:-]*[a-z\d].)`,
  String.raw`[\p{sc=Hiragana}\p{sc=Hangul}](?<=[a-z\d].)`,
  String.raw`[${UNSPACED}](?<=[${UNSPACED}]https?:[!-~]*[a-z\d].)`,
].join('|');

const CHARACTER = `(?!${SENTENCE_GOES_ON})(?:${NOT_PUNCTUATION}|${INNER_PUNCTUATION})`;

/** A bracket belongs to an address only together with its partner. */
const inBrackets = (inner: string): string =>
  String.raw`\((?:${inner})*\)|\[(?:${inner})*\]|\{(?:${inner})*\}`;
const PART = `${CHARACTER}|${inBrackets(`${CHARACTER}|${inBrackets(CHARACTER)}`)}`;

/**
 * At the end of an address, these characters are the sentence's punctuation and not part of the
 * link.
 */
const NOT_LAST = String.raw`[!'*,.:;?–’·・\u200c\x60]`;
const ADDRESS = new RegExp(String.raw`\b(https?:\/\/(?:${PART})+(?<!${NOT_LAST}))`, 'iu');

/** Makes links of the web addresses in prose. They are stored as typed. */
export function linkBareAddresses(nodes: HtmlNode[]): HtmlNode[] {
  return nodes.flatMap((node): HtmlNode[] => {
    if (isTag(node, 'a', 'code', 'pre')) return [node];
    if (typeof node !== 'string') return [{ ...node, children: linkBareAddresses(node.children) }];
    if (!node.includes('://')) return [node];
    return node.split(ADDRESS).map((part, index) => {
      const attributes = index % 2 === 1 && inlineAttributes('a', { href: part });
      return attributes ? element('a', [part], attributes) : part;
    });
  });
}
