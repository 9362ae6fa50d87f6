import { storedChoice } from '@web/data/stored-choice';
import { create } from 'zustand';

export const [useKeysChoice, setKeysChoice] = storedChoice('keys', ['on', 'off']);

export const useIsKeysHelpOpen = create(() => false);

export function showKeysHelp(isOpen: boolean): void {
  useIsKeysHelpOpen.setState(isOpen, true);
}
