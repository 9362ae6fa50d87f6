import { readingLine } from '@web/ui/reading-line';

/**
 * A text must be on screen this long to count, so a jump to the end does not mark everything as
 * read.
 */
const GLANCE_MS = 150;

export interface ReadTracker {
  /** Watches the edges of one text. Returns the function that stops. */
  track: (position: number, edges: Element[]) => () => void;
  /** Makes a text that was already reported as read be reported again when it is next seen. */
  trackAgain: (position: number) => void;
}

function isOnScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top <= window.innerHeight;
}

/** A picture takes no room until it loads, so the text may be far longer than it looks. */
function awaitsPicture(edge: Element): boolean {
  const images = [...(edge.parentElement?.querySelectorAll('img') ?? [])];
  return images.some((image) => !image.complete && isOnScreen(image));
}

function isInSight(edge: Element): boolean {
  // On a busy page the observer may not have told yet that the edge has left the screen.
  return !document.hidden && isOnScreen(edge) && !awaitsPicture(edge);
}

/** Calls `onRead` for each text whose edges have all been on screen, together or in turn. */
export function createReadTracker(onRead: (position: number) => void): ReadTracker {
  const edgesAt = new Map<number, Element[]>();
  const unseen = new Map<Element, number>();
  const glances = new Map<Element, ReturnType<typeof setTimeout>>();

  function endGlance(edge: Element): void {
    clearTimeout(glances.get(edge));
    glances.delete(edge);
  }

  function forget(edge: Element): void {
    endGlance(edge);
    unseen.delete(edge);
    observer.unobserve(edge);
  }

  function startGlance(edge: Element): void {
    const position = unseen.get(edge);
    endGlance(edge);
    if (position === undefined) return;
    const wasInSight = isInSight(edge);
    const finish = (): void => {
      if (!wasInSight || !isInSight(edge)) {
        startGlance(edge);
        return;
      }
      forget(edge);
      if (!edgesAt.get(position)?.some((other) => unseen.has(other))) onRead(position);
    };
    glances.set(edge, setTimeout(finish, GLANCE_MS));
  }

  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting) startGlance(target);
        else endGlance(target);
      }
    },
    // The root is named because a margin is otherwise ignored inside a frame.
    { root: document, rootMargin: `${-readingLine()}px 0px 0px` },
  );

  function trackAgain(position: number): void {
    for (const edge of edgesAt.get(position) ?? []) {
      unseen.set(edge, position);
      observer.observe(edge);
    }
  }

  function track(position: number, edges: Element[]): () => void {
    edgesAt.set(position, edges);
    trackAgain(position);
    return () => {
      edgesAt.delete(position);
      for (const edge of edges) forget(edge);
    };
  }

  return { track, trackAgain };
}
