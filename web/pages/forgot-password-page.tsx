export function ForgotPasswordPage(): null {
  return null;
}
