export function AboutPage(): null {
  return null;
}
