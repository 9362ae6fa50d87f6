import type { Heading } from '@api/content/passages';
import type { Topic } from '@api/db/models/event';

const MOST_SUBJECTS = 24;

/** The topics for the words of a title and its tags. Threads that share one may be related. */
export function subjectsOf(...headings: Heading[]): Topic[] {
  const terms = new Set(headings.flatMap(({ subjectTerms }) => subjectTerms));
  return [...terms].slice(0, MOST_SUBJECTS).map((term): Topic => `subject:${term}`);
}
