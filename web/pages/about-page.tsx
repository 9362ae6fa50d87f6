import { useSite } from '@web/data/site';
import { Fact, Facts } from '@web/features/marketing/facts';
import { MarketingPage } from '@web/features/marketing/marketing-page';
import { PointCards, type Point } from '@web/features/marketing/point-cards';
import { usePageTitle } from '@web/ui/page-title';
import { CalendarDays, CircleCheck, HardHat, KeyRound, Target, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';

const HABITS: Point[] = [
  {
    icon: CircleCheck,
    title: 'Close the loop',
    text: 'Give the version, the exact message and what you have tried. When a reply fixes it, mark it as the solution for whoever meets that fault next.',
  },
  {
    icon: KeyRound,
    title: 'Keep the plant private',
    text: 'Take passwords, public addresses and customers’ names out of logic and screenshots. If one slips through, an admin can erase it for good.',
  },
  {
    icon: HardHat,
    title: 'Safety stays with you',
    text: 'Nobody here can see your process. Test advice offline, follow your site’s change procedure, and never bypass an interlock on a stranger’s word.',
  },
];

export function AboutPage(): ReactElement {
  usePageTitle('About');
  const { name, founderHandle } = useSite();
  return (
    <MarketingPage
      eyebrow="Why this forum exists"
      title={`About ${name}`}
      lead="Much of what keeps a plant running is in no manual. It is learned at a panel on a night shift, and it leaves when that engineer does. This forum is a place to write it down."
      aside={
        <Facts>
          <Fact icon={Target} label="Our mission">
            To help the people who build and run SCADA systems and historians solve problems
            together, whatever the vendor, and to keep each answer where the next engineer can find
            it.
          </Fact>
          <Fact icon={CalendarDays} label="Founded">
            <time dateTime="2025-08-08">August 8, 2025</time>
          </Fact>
          {founderHandle && (
            <Fact icon={UserRound} label="Founder">
              @{founderHandle.replace(/^@/, '')}
            </Fact>
          )}
        </Facts>
      }
    >
      <PointCards title="How we work here" points={HABITS} />
    </MarketingPage>
  );
}
