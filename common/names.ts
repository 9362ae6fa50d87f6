/** The form in which names are compared: letter case and Unicode form make no difference. */
export function foldName(name: string): string {
  // Through upper case, so that `ß` meets `ss` and both Greek sigmas meet.
  return name.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
}

const PLACEHOLDER = /^deleted-\d+$/;

/** The name that stays on what a deleted member wrote. */
export function placeholderName(id: number): string {
  return `deleted-${id}`;
}

export function isReservedName(name: string): boolean {
  return PLACEHOLDER.test(foldName(name));
}
