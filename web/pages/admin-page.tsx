export function AdminPage(): null {
  return null;
}
