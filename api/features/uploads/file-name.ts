/** The name that a file downloads under: no folder, and nothing that could disguise its type. */
export function cleanFileName(name: string | null, extension: string | undefined): string {
  const cleaned = name
    ?.replace(/^.*[/\\]/s, '')
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, '')
    .trim();
  if (cleaned && !/^\.+$/.test(cleaned)) return cleaned;
  return extension ? `file.${extension}` : 'file';
}
