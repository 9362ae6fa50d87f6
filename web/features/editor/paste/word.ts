// Word marks its lists and code with styles on plain paragraphs.

const LIST_STYLE = /mso-list:\s*l(\d+)\s+level(\d)/i;
const NUMBER_MARKER = /^\(?(?:\d+(?:\.\d+)*[.)]?|[a-z]{1,4}[.)])$/i;
const CODE_STYLE = 'p.SourceCode, p.Code, p.MsoPlainText, p.HTMLPreformatted';

interface OpenList {
  list: HTMLElement;
  level: number;
}

function takeMarker(paragraph: Element): string {
  const marker = [...paragraph.querySelectorAll('span[style]')].find((span) =>
    /mso-list:\s*ignore/i.test(span.getAttribute('style') ?? ''),
  );
  marker?.remove();
  return marker?.textContent.trim() ?? '';
}

function createList(page: Document, marker: string): HTMLElement {
  const list = page.createElement(NUMBER_MARKER.test(marker) ? 'ol' : 'ul');
  const start = /^(\d+)[.)]?$/.exec(marker)?.[1];
  if (start && start !== '1') list.setAttribute('start', start);
  return list;
}

function buildLists(page: Document): void {
  let open: OpenList[] = [];
  for (const paragraph of page.querySelectorAll('p[style]')) {
    const level = Number(LIST_STYLE.exec(paragraph.getAttribute('style') ?? '')?.[2]);
    if (!level) continue;
    const fresh = createList(page, takeMarker(paragraph));
    if (paragraph.previousElementSibling !== open[0]?.list) open = [];
    open = open.filter(
      (each) => each.level < level || (each.level === level && each.list.tagName === fresh.tagName),
    );

    const parent = open.at(-1);
    if (parent?.level !== level) {
      if (parent) parent.list.lastElementChild?.append(fresh);
      else paragraph.before(fresh);
      open.push({ list: fresh, level });
    }
    const item = page.createElement('li');
    item.append(...paragraph.childNodes);
    open.at(-1)?.list.append(item);
    paragraph.remove();
  }
}

function buildCode(page: Document): void {
  for (const paragraph of page.querySelectorAll(CODE_STYLE)) {
    // Line breaks in Word's source mean nothing; its real ones are <br>, its indentation &nbsp;.
    for (const lineBreak of paragraph.querySelectorAll('br')) lineBreak.replaceWith('\u2028');
    const code = paragraph.textContent
      .split('\u2028')
      .map((line) => line.replace(/[ \t\n]+/g, ' ').replace(/^ | $/g, ''))
      .join('\n')
      .replaceAll('\u00a0', ' ');
    const previous = paragraph.previousElementSibling;
    if (previous?.tagName === 'PRE') previous.append(`\n${code}`);
    else paragraph.before(Object.assign(page.createElement('pre'), { textContent: code }));
    paragraph.remove();
  }
}

export function restoreWordStructure(page: Document): void {
  buildLists(page);
  buildCode(page);
}
