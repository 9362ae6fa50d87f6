export function LandingPage(): null {
  return null;
}
