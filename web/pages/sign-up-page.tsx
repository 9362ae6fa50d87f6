export function SignUpPage(): null {
  return null;
}
