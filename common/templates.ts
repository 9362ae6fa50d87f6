export const UNTOUCHED_TEMPLATE = 'Fill in the section’s template with your own details';

/** Cleaned HTML has no `<` but those that open tags. */
function substanceOf(clean: string): string {
  return clean.replace(/<(?!img )[^>]*>|&nbsp;|\s+/g, '');
}

/** Whether a text says no more than the template. Blank lines and formatting add nothing. */
export function isUntouched(clean: string, template: string | null): boolean {
  return template !== null && substanceOf(clean) === substanceOf(template);
}

/** Whether a text has at least half of the template's lines. A writer may drop those that do not apply. */
export function followsTemplate(clean: string, template: string): boolean {
  const text = substanceOf(clean);
  const lines = template
    .split(/<br ?\/?>|<\/(?:p|li|h\d|t[dh]|pre)>|\n/)
    .map(substanceOf)
    .filter(Boolean);
  return 2 * lines.filter((line) => text.includes(line)).length >= lines.length;
}
