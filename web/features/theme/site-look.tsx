import type { AccentShades } from '@common/schemas/site';
import { useSite } from '@web/data/site';
import { useEffect, type ReactElement } from 'react';
import { accentVariables } from './accent-variables';
import { isWide } from './brand';

function rule(selector: string, shades: AccentShades): string {
  const lines = Object.entries(accentVariables(shades)).map((pair) => pair.join(':'));
  return `${selector}{${lines.join(';')}}`;
}

function useTabIcon(address: string | undefined): void {
  useEffect(() => {
    const builtIn = document.querySelector('link[rel="icon"]');
    if (!address || !builtIn) return;
    const own = Object.assign(document.createElement('link'), { rel: 'icon', href: address });
    builtIn.replaceWith(own);
    return () => own.replaceWith(builtIn);
  }, [address]);
}

/**
 * Applies the admin's accent colour and tab icon. It is drawn together with the first page, so the
 * built-in colour never shows.
 */
export function SiteLook(): ReactElement | null {
  const { accent, logo } = useSite();
  useTabIcon(logo && !isWide(logo) ? logo.url : undefined);
  return accent && <style>{rule(':root', accent.light) + rule(':root.dark', accent.dark)}</style>;
}
