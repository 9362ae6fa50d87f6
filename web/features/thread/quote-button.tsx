import { selectedHtml } from '@web/features/content/selection';
import { Button } from '@web/ui/button';
import { Quote } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';

const GAP_PX = 12;
const BUTTON_WIDTH_PX = 100;
const EVENTS = ['selectionchange', 'pointerdown', 'pointerup', 'pointercancel'];

interface Quotable {
  writing: HTMLElement;
  top: number;
  left: number;
}

/** The post or reply in which the selection begins, and a place on the page just under it. */
function findQuotable(): Quotable | null {
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return null;
  const range = selection.getRangeAt(0);
  const start = range.startContainer;
  const element = start instanceof Element ? start : start.parentElement;
  const writing = element?.closest<HTMLElement>('[data-written-by]');
  if (!writing) return null;
  const { bottom, left } = range.getBoundingClientRect();
  return {
    writing,
    top: window.scrollY + Math.min(bottom, writing.getBoundingClientRect().bottom) + GAP_PX,
    left: Math.max(GAP_PX, Math.min(left, window.innerWidth - BUTTON_WIDTH_PX)),
  };
}

interface QuoteButtonProps {
  onQuote: (html: string, username: string) => void;
}

/** Appears under selected text. */
export function QuoteButton({ onQuote }: QuoteButtonProps): ReactElement | null {
  const [quotable, setQuotable] = useState<Quotable | null>(null);
  useEffect(() => {
    const listening = new AbortController();
    // The button hides during a drag: it is last in the DOM, so crossing it would select the rest
    // of the page.
    let isDragging = false;
    function update({ type, target }: Event): void {
      if (type !== 'selectionchange') {
        isDragging =
          type === 'pointerdown' && target instanceof Element && !target.closest('button');
      }
      setQuotable(isDragging ? null : findQuotable());
    }
    for (const type of EVENTS)
      document.addEventListener(type, update, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  if (!quotable) return null;

  const { writing, top, left } = quotable;
  return (
    <Button
      size="sm"
      variant="primary"
      icon={Quote}
      className="absolute z-20 shadow-md"
      style={{ top, left }}
      // Pressing a button would otherwise clear the selection.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => onQuote(selectedHtml(writing), writing.dataset.writtenBy ?? '')}
    >
      Quote
    </Button>
  );
}
