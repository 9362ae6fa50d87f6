export function MemberPage(): null {
  return null;
}
