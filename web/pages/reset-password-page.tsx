export function ResetPasswordPage(): null {
  return null;
}
