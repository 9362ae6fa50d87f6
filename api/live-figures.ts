import type { LiveFigure } from './realtime/delivery';

export function figuresOf(): LiveFigure[] {
  return [];
}
