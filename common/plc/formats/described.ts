/** To spread into a tag, type, unit or routine. */
export function described(...paragraphs: (string | undefined)[]): { description?: string } {
  const description = paragraphs
    .map((paragraph) => paragraph?.trim())
    .filter(Boolean)
    .join('\n');
  return description ? { description } : {};
}
