import MarkdownIt from 'markdown-it';

const markdown = new MarkdownIt({ linkify: true });
// Bare names such as `main.py` are files far more often than they are web sites.
markdown.linkify.set({ fuzzyLink: false, fuzzyEmail: false });

/** Comments are stored as one line of Markdown, with `[tag:name]` for a link to a tag. */
export function commentHtml(text: string): string {
  const withTagLinks = text.replace(
    /\[tag:([^\]\s]+)\]/g,
    (_, name: string) => `[${name}](/questions/tagged/${encodeURIComponent(name)})`,
  );
  return `<p>${markdown.renderInline(withTagLinks)}</p>`;
}

/** Points links to tags at this forum, and other relative links at the site that they came from. */
export function withWorkingLinks(html: string, host: string | undefined): string {
  return html.replace(/(<(?:a|img)\b[^<>]*?\s)(href|src)="(\/[^"]*)"/g, (_, ...parts: string[]) => {
    const [opening = '', attribute = '', path = ''] = parts;
    const tag = /^\/questions\/tagged\/(.+)/.exec(path)?.[1];
    if (tag) return `${opening}${attribute}="/tags/${tag}"`;
    if (path.startsWith('//')) return `${opening}${attribute}="https:${path}"`;
    return host ? `${opening}${attribute}="https://${host}${path}"` : opening;
  });
}
