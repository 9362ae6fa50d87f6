/** The fields to send of an edit, so that it leaves alone what someone else has saved meanwhile. */
export function changesIn<Input extends object>(
  input: Input,
  dirtyFields: PropertyKey[],
): Partial<Input> {
  const changed = Object.entries(input).filter(([name]) => dirtyFields.includes(name));
  return Object.fromEntries(changed) as Partial<Input>;
}
