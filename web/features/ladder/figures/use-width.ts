import { useCallback, useState, type RefCallback } from 'react';

export function useWidth(): [width: number, ref: RefCallback<HTMLElement>] {
  const [width, setWidth] = useState(0);
  const ref = useCallback((element: HTMLElement) => {
    // A fraction of a pixel too many would bring a scroll bar.
    const read = (): void => setWidth(Math.max(0, element.clientWidth - 1));
    const observer = new ResizeObserver(read);
    observer.observe(element);
    read();
    return () => observer.disconnect();
  }, []);
  return [width, ref];
}
