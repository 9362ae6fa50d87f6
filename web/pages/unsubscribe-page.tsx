export function UnsubscribePage(): null {
  return null;
}
