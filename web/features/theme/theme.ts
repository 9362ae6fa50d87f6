import { readStored, writeStored } from '@web/data/storage';
import { create } from 'zustand';

type Theme = 'light' | 'dark';

// public/theme.js makes the same choice before the first paint.
const KEY = 'theme';
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

function preferredTheme(): Theme {
  const stored = readStored(KEY);
  if (stored === 'light' || stored === 'dark') return stored;
  return systemIsDark.matches ? 'dark' : 'light';
}

export const useTheme = create<Theme>(preferredTheme);

function show(theme: Theme): void {
  document.documentElement.classList.remove('light', 'dark');
  document.documentElement.classList.add(theme);
  useTheme.setState(theme, true);
}

export function toggleTheme(): void {
  const theme = useTheme.getState() === 'dark' ? 'light' : 'dark';
  writeStored(KEY, theme);
  show(theme);
}

systemIsDark.addEventListener('change', () => show(preferredTheme()));
// A choice made in another tab.
window.addEventListener('storage', ({ key }) => {
  if (key === KEY) show(preferredTheme());
});
