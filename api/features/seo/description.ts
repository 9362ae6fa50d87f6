import { cutText } from '@common/cut-text';
import { config } from '@api/config/config';
import type { PageParts } from '@api/http/web-client';
import { markup, type Markup } from './markup';

const SUMMARY_LENGTH = 160;

/** What a search engine or a chat's link preview should learn about a page. */
export interface PageDescription {
  /** Null on the front page, which the forum's name describes. */
  title: string | null;
  summary: string;
  /** The page's canonical address. */
  path: string;
  text: Markup;
  imageUrl?: string;
  feedPath?: string;
  /** Schema.org data. Only posts have it. */
  structuredData?: object;
}

export function absolute(address: string): string {
  return address.startsWith('/') ? config().publicUrl + address : address;
}

export function presentPage(page: PageDescription): PageParts {
  const { forumName, privateForum } = config();
  const { title, path, imageUrl, structuredData } = page;
  const summary = shorten(page.summary);
  const head = markup`<meta name="description" content="${summary}">
<link rel="canonical" href="${absolute(path)}">
<link rel="alternate" type="application/atom+xml" title="${forumName}" href="${absolute(page.feedPath ?? '/feed.xml')}">
<meta property="og:site_name" content="${forumName}">
<meta property="og:type" content="${structuredData ? 'article' : 'website'}">
<meta property="og:title" content="${title ?? forumName}">
<meta property="og:description" content="${summary}">
<meta property="og:url" content="${absolute(path)}">
<meta name="twitter:card" content="${imageUrl ? 'summary_large_image' : 'summary'}">
${imageUrl && markup`<meta property="og:image" content="${absolute(imageUrl)}">`}
${structuredData && jsonScript(structuredData)}`;
  return {
    status: 200,
    title: tabTitle(title),
    head: privateForum ? NO_INDEX : head.safe,
    text: page.text.safe,
  };
}

const NO_INDEX = '<meta name="robots" content="noindex">';

/** A page about which the server says nothing but its title. */
export function presentBarePage(status: number, title: string | null = null): PageParts {
  const text = title ? markup`<h1>${title}</h1>`.safe : '';
  return { status, title: tabTitle(title), head: NO_INDEX, text };
}

function tabTitle(title: string | null): string {
  return markup`${title && `${title} · `}${config().forumName}`.safe;
}

function shorten(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  if (line.length <= SUMMARY_LENGTH) return line;
  return `${cutText(line, SUMMARY_LENGTH - 1).replace(/ \S{0,20}$/, '')}…`;
}

/** Entities mean nothing in a script, so `</script>` is kept out by JSON's own escape. */
function jsonScript(data: object): Markup {
  const json = JSON.stringify({ '@context': 'https://schema.org', ...data });
  return { safe: `<script type="application/ld+json">${json.replaceAll('<', '\\u003c')}</script>` };
}
