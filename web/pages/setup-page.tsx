export function SetupPage(): null {
  return null;
}
