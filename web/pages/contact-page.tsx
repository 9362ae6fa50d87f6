export function ContactPage(): null {
  return null;
}
