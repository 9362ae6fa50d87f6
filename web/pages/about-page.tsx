import { useSite } from '@web/data/site';
import { ABOUT } from '@web/features/marketing/built-in-texts';
import { Fact, Facts } from '@web/features/marketing/facts';
import { MarketingPage } from '@web/features/marketing/marketing-page';
import { PointCards } from '@web/features/marketing/point-cards';
import { usePageTitle } from '@web/ui/page-title';
import { CalendarDays, Target, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';

export function AboutPage(): ReactElement {
  usePageTitle('About');
  const { name, founderHandle } = useSite();
  return (
    <MarketingPage
      eyebrow="Why this forum exists"
      title={`About ${name}`}
      lead={ABOUT.lead}
      aside={
        <Facts>
          <Fact icon={Target} label="Our mission">
            {ABOUT.mission}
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
      <PointCards title={ABOUT.heading} points={ABOUT.points} />
    </MarketingPage>
  );
}
