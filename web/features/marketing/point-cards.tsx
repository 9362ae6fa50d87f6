import { Card } from '@web/ui/card';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';

export interface Point {
  icon: LucideIcon;
  title: string;
  text: string;
}

export function PointCards({ title, points }: { title: string; points: Point[] }): ReactElement {
  return (
    <section>
      <h2 className="text-xl font-semibold tracking-tight sm:text-2xl">{title}</h2>
      <div className="mt-5 grid gap-4 md:grid-cols-3">
        {points.map(({ icon: Icon, title, text }) => (
          <Card key={title} className="p-5">
            <h3 className="flex items-center gap-3 font-semibold">
              <span className="rounded-md bg-accent-soft p-2 text-accent">
                <Icon aria-hidden className="size-4.5" />
              </span>
              {title}
            </h3>
            <p className="mt-3 text-sm leading-6 text-muted">{text}</p>
          </Card>
        ))}
      </div>
    </section>
  );
}
