export function ProfilePage(): null {
  return null;
}
