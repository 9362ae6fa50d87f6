import { element, type HtmlNode } from '@common/html/tree';
import { shortListOf } from '@web/ui/format';
import { formatSpan, formatValue, formatX, formatZone } from './chart/format';
import { shownPens, type View } from './chart/view';
import { valueAt } from './reading/lookup';
import type { Trend } from './reading/trend';

/** Says in words what a link shows, so that a reply reads well without opening it. */
export function quotationOf(trend: Trend, view: View): HtmlNode[] {
  const { axis, span } = trend;
  const shown = shownPens(trend, view);
  const range = [
    axis.kind === 'number' && axis.name,
    formatSpan(axis, view.span ?? span),
    formatZone(axis),
  ];
  const names = shortListOf(
    shown.map(({ name }) => name),
    'pen',
  );
  const lines = [
    [names, range.filter(Boolean).join(' ')].filter(Boolean).join(', '),
    ...view.cursors.map((x) => {
      const values = shown.map((pen) => `${pen.name} = ${formatValue(valueAt(pen, x))}`);
      return `At ${formatX(axis, x)}: ${shortListOf(values, 'pen')}`;
    }),
  ];
  return [
    element(
      'blockquote',
      lines.map((line) => element('p', [line])),
    ),
  ];
}
