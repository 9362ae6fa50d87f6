export function ThreadPage(): null {
  return null;
}
