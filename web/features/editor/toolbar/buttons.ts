import {
  BetweenHorizontalEnd,
  BetweenVerticalEnd,
  Bold,
  Code,
  Heading1,
  Heading2,
  Heading3,
  ImagePlus,
  Italic,
  Link,
  List,
  ListIndentDecrease,
  ListIndentIncrease,
  ListOrdered,
  FoldHorizontal,
  FoldVertical,
  Redo2,
  SquareCode,
  Table,
  TextQuote,
  Undo2,
  type LucideIcon,
} from 'lucide-react';
import type { Action } from '../commands/commands';

interface ToolbarButton {
  action: Action;
  label: string;
  icon: LucideIcon;
  /** Pressed with Ctrl. */
  key?: string;
  isToggle?: boolean;
}

/** What engineers reach for most comes first, where a phone shows it without scrolling. */
export const BUTTONS: ToolbarButton[] = [
  { action: 'code', label: 'Code block', icon: SquareCode, isToggle: true },
  { action: 'image', label: 'Insert image', icon: ImagePlus },
  { action: 'bold', label: 'Bold', icon: Bold, key: 'B', isToggle: true },
  { action: 'italic', label: 'Italic', icon: Italic, key: 'I', isToggle: true },
  { action: 'inlineCode', label: 'Inline code', icon: Code, key: 'E', isToggle: true },
  { action: 'link', label: 'Link', icon: Link, key: 'K', isToggle: true },
  { action: 'h1', label: 'Heading 1', icon: Heading1, isToggle: true },
  { action: 'h2', label: 'Heading 2', icon: Heading2, isToggle: true },
  { action: 'h3', label: 'Heading 3', icon: Heading3, isToggle: true },
  { action: 'ul', label: 'Bulleted list', icon: List, isToggle: true },
  { action: 'ol', label: 'Numbered list', icon: ListOrdered, isToggle: true },
  { action: 'outdent', label: 'Decrease indent', icon: ListIndentDecrease, key: '[' },
  { action: 'indent', label: 'Increase indent', icon: ListIndentIncrease, key: ']' },
  { action: 'quote', label: 'Block quote', icon: TextQuote, isToggle: true },
  { action: 'table', label: 'Insert table', icon: Table },
  { action: 'undo', label: 'Undo', icon: Undo2, key: 'Z' },
  { action: 'redo', label: 'Redo', icon: Redo2, key: 'Y' },
];

const TABLE_BUTTONS: ToolbarButton[] = [
  { action: 'addRow', label: 'Add row', icon: BetweenHorizontalEnd },
  { action: 'addColumn', label: 'Add column', icon: BetweenVerticalEnd },
  { action: 'removeRow', label: 'Remove row', icon: FoldVertical },
  { action: 'removeColumn', label: 'Remove column', icon: FoldHorizontal },
];

const NOT_IN_TABLES: Action[] = ['h1', 'h2', 'h3', 'ul', 'ol', 'outdent', 'indent', 'quote'];

/** In a table, its own buttons take the place of those that do nothing there. */
export const BUTTONS_IN_TABLE = BUTTONS.filter(
  ({ action }) => !NOT_IN_TABLES.includes(action),
).flatMap((button) => (button.action === 'table' ? TABLE_BUTTONS : button));
