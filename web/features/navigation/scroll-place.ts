/**
 * A scroll position. In a list, whose rows carry their id in `data-row`, it is measured from the
 * rows on screen, so it stays right when rows above are added, removed or resized.
 */
export interface Place {
  scrollY: number;
  /** The rows on screen, each with its distance from the top of the window. */
  rows: [id: string, top: number][];
}

const READER_TAKES_OVER = ['wheel', 'touchstart', 'pointerdown', 'keydown'];

function measureRows(): { id: string; box: DOMRect }[] {
  return [...document.querySelectorAll<HTMLElement>('[data-row]')].map((row) => ({
    id: row.dataset.row ?? '',
    box: row.getBoundingClientRect(),
  }));
}

export function currentPlace(): Place {
  const rows = measureRows();
  // While the start of the list is visible no row is remembered, so that Back shows new rows there.
  const isPastStart = (rows[0]?.box.top ?? 0) < 0;
  const onScreen = rows.filter(({ box }) => box.bottom > 0 && box.top < window.innerHeight);
  return {
    scrollY: window.scrollY,
    rows: isPastStart ? onScreen.map(({ id, box }) => [id, box.top]) : [],
  };
}

/** Undefined while the list is still on its way. */
function scrollYOf(place: Place): number | undefined {
  const tops = new Map(measureRows().map(({ id, box }) => [id, box.top + window.scrollY]));
  if (place.rows.length > 0 && tops.size === 0) return undefined;
  // A reply may have lifted one of the rows to the top. The row that moved least marks the place.
  const distance = (scrollY: number): number => Math.abs(scrollY - place.scrollY);
  const [nearest = place.scrollY] = place.rows
    .flatMap(([id, top]) => (tops.has(id) ? (tops.get(id) ?? 0) - top : []))
    .sort((a, b) => distance(a) - distance(b));
  return nearest;
}

/**
 * Scrolls to the place as soon as the page has loaded enough, however long that takes, unless the
 * reader has taken over by then. The returned controller is aborted once it is over, either way.
 */
export function returnTo(place: Place): AbortController {
  const returning = new AbortController();
  const stop = (): void => returning.abort();
  let left = { scrollY: 0, height: 0 };

  function attempt(): void {
    const target = scrollYOf(place);
    window.scrollTo(0, target ?? place.scrollY);
    left = { scrollY: window.scrollY, height: document.body.offsetHeight };
    if (target !== undefined && window.scrollY >= target - 1) stop();
  }

  // Dragging the scroll bar sends nothing but this event.
  function stopIfScrolledByReader(): void {
    if (document.body.offsetHeight === left.height && window.scrollY !== left.scrollY) stop();
  }

  const observer = new ResizeObserver(attempt);
  observer.observe(document.body);
  returning.signal.addEventListener('abort', () => observer.disconnect());
  const options = { signal: returning.signal, passive: true };
  for (const name of READER_TAKES_OVER) window.addEventListener(name, stop, options);
  window.addEventListener('scroll', stopIfScrolledByReader, options);
  attempt();
  return returning;
}
