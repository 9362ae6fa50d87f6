const format = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function describeExpiry({ expiresAt }: { expiresAt: string }): string {
  return `Works once, until ${format.format(Date.parse(expiresAt))}`;
}
