export const UNTOUCHED_TEMPLATE = 'Fill in the section’s template with your own details';

/** Cleaned HTML has no `<` but those that open tags. */
function substanceOf(clean: string): string {
  return clean.replace(/<(?!img )[^>]*>|&nbsp;|\s+/g, '');
}

/** Whether a text says no more than the template. Blank lines and formatting add nothing. */
export function isUntouched(clean: string, template: string | null): boolean {
  return template !== null && substanceOf(clean) === substanceOf(template);
}
