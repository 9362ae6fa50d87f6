import { Button, IconButton } from '@web/ui/button';
import { Moon, Sun } from 'lucide-react';
import type { ReactElement } from 'react';
import { toggleTheme, useTheme } from './theme';

const OFFERS = {
  light: { icon: Moon, title: 'Switch to dark mode', text: 'Dark Mode' },
  dark: { icon: Sun, title: 'Switch to light mode', text: 'Light Mode' },
};

export function ThemeToggle({ hasText = false }: { hasText?: boolean }): ReactElement {
  const { icon, title, text } = OFFERS[useTheme()];
  return hasText ? (
    <Button icon={icon} title={title} onClick={toggleTheme}>
      {text}
    </Button>
  ) : (
    <IconButton icon={icon} label={title} onClick={toggleTheme} />
  );
}
