export function VerifyEmailPage(): null {
  return null;
}
