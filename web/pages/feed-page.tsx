export function FeedPage(): null {
  return null;
}
