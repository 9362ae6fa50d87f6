import { createHash } from 'node:crypto';
import { BlockList, isIPv4 } from 'node:net';
import { isWebAddress } from '@common/html/addresses';
import { findAll, type HtmlNode } from '@common/html/tree';
import { findMentions, type Mention } from './mentions';
import { parseHtml } from './parse';
import { readText } from './text';

export interface SpamSigns {
  /** For each site on the internet, how many links to it the text counts as having. */
  links: Map<string, number>;
  mentions: Mention[];
  /** The same for texts that differ only in case, spacing and punctuation. */
  fingerprint: string;
  letterCount: number;
}

const WRITTEN_ADDRESS = /\b(?:https?:\/\/|www\.)[^\s<>"]+/gi;
const TRAILING_PUNCTUATION = /[.,;:!?)\]]{1,5}$/;
const LOCAL_NAME =
  /^[^.]*$|\.(?:local|localdomain|localhost|lan|internal|intranet|corp|home|arpa)$/;
/** Far more than any rule counts. */
const MOST_SITES = 50;
/** An engineer may name one manual a few times. */
const REPEATS_PER_LINK = 3;

const privateNetworks = new BlockList();
privateNetworks.addSubnet('10.0.0.0', 8);
privateNetworks.addSubnet('127.0.0.0', 8);
privateNetworks.addSubnet('169.254.0.0', 16);
privateNetworks.addSubnet('172.16.0.0', 12);
privateNetworks.addSubnet('192.168.0.0', 16);

/** Engineers name the web pages of their own PLCs and gateways, which advertise nothing. */
function isInPlant(host: string): boolean {
  return isIPv4(host) ? privateNetworks.check(host) : LOCAL_NAME.test(host);
}

/** Links, images and addresses written out, but none from code or a pasted log. */
function addressesIn(nodes: HtmlNode[]): string[] {
  const written = readText(nodes, ['a', 'pre', 'code', 'kbd']).match(WRITTEN_ADDRESS) ?? [];
  return [
    ...findAll(nodes, 'a').map(({ attributes }) => attributes.href ?? ''),
    ...findAll(nodes, 'img').map(({ attributes }) => attributes.src ?? ''),
    ...written.map((text) =>
      text.replace(/^www\./i, 'https://www.').replace(TRAILING_PUNCTUATION, ''),
    ),
  ].filter((address) => isWebAddress(address) && URL.canParse(address));
}

export function countLinks(nodes: HtmlNode[]): SpamSigns['links'] {
  const links = new Map<string, number>();
  const uses = new Map<string, number>();
  for (const address of addressesIn(nodes)) {
    const earlier = uses.get(address) ?? 0;
    uses.set(address, earlier + 1);
    if (earlier % REPEATS_PER_LINK !== 0) continue;
    const { hostname } = new URL(address);
    if (!isInPlant(hostname)) links.set(hostname, (links.get(hostname) ?? 0) + 1);
    if (links.size === MOST_SITES) break;
  }
  return links;
}

export function findSpamSigns(clean: string): SpamSigns {
  const nodes = parseHtml(clean);
  const letters = readText(nodes)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');
  return {
    links: countLinks(nodes),
    mentions: findMentions(clean),
    fingerprint: createHash('sha256').update(letters).digest('base64url'),
    letterCount: letters.length,
  };
}
