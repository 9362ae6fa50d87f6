import { create } from 'zustand';
import { readStored, writeStored } from './storage';

type StoredChoice<T> = [useChoice: () => T, choose: (option: T) => void];

/** A choice that this browser remembers, and its other tabs follow. The first option is the default. */
export function storedChoice<const T extends string>(
  key: string,
  options: [T, ...T[]],
): StoredChoice<T> {
  const read = (): T => options.find((option) => option === readStored(key)) ?? options[0];
  const useChoice = create<T>(read);
  window.addEventListener('storage', (event) => {
    if (event.key === key) useChoice.setState(read(), true);
  });
  function choose(option: T): void {
    writeStored(key, option);
    useChoice.setState(option, true);
  }
  return [useChoice, choose];
}
