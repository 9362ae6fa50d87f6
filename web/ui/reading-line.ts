/** The lower edge of the top bar, and a margin: where the page puts what is scrolled to. */
export function readingLine(): number {
  return parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
}
