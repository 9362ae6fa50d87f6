/** The card of a profile that lists what the member has written. */
export const ACTIVITY = '#activity';

export function solutionsPath(memberId: number): string {
  return `/users/${memberId}?tab=solutions${ACTIVITY}`;
}
