import { Button } from '@web/ui/button';
import { lazyDialog } from '@web/ui/lazy-named';
import { ChartLine } from 'lucide-react';
import { useMemo, useState, type ComponentProps, type ReactElement } from 'react';
import { layoutOf } from './reading/layout';

const PlotDialog = lazyDialog('PlotDialog', () => import('./plot-dialog'));

export type PlotButtonProps = { text: string } & Pick<
  ComponentProps<typeof Button>,
  'variant' | 'size' | 'className'
>;

/** Nothing, unless the text is readings. Only its first rows are looked at to tell. */
export function PlotButton({ text, ...look }: PlotButtonProps): ReactElement | null {
  const isReadings = useMemo(() => layoutOf(text)?.isCertain, [text]);
  const [isOpen, setIsOpen] = useState(false);
  if (!isReadings) return null;
  return (
    <>
      <Button {...look} icon={ChartLine} title="Plot" onClick={() => setIsOpen(true)}>
        <span className="max-sm:sr-only">Plot</span>
      </Button>
      {isOpen && <PlotDialog text={text} onClose={() => setIsOpen(false)} />}
    </>
  );
}
