export function SignInPage(): null {
  return null;
}
