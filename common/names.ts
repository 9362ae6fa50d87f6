/** The form in which names are compared: letter case and Unicode form make no difference. */
export function foldName(name: string): string {
  // Through upper case, so that `ß` meets `ss` and both Greek sigmas meet.
  return name.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
}
