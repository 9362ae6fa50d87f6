import { createElement, type ReactElement } from 'react';
import { iconOf, type IconHolder } from './icons';

export function SectionIcon({
  section,
  className = 'size-4 shrink-0',
}: {
  section: IconHolder;
  className?: string;
}): ReactElement {
  return createElement(iconOf(section), { 'aria-hidden': true, className });
}
