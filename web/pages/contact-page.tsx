import { useSite } from '@web/data/site';
import { Fact, Facts } from '@web/features/marketing/facts';
import { MarketingPage } from '@web/features/marketing/marketing-page';
import { PointCards, type Point } from '@web/features/marketing/point-cards';
import { usePageTitle } from '@web/ui/page-title';
import {
  BookOpen,
  Clock,
  Flag,
  Handshake,
  Lightbulb,
  Mail,
  TriangleAlert,
  UserRound,
  Wrench,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

const HELP_TOPICS: Point[] = [
  {
    icon: Wrench,
    title: 'Technical support',
    text: 'A page that will not load, an upload that fails, or a plant proxy that gets in the way.',
  },
  {
    icon: UserRound,
    title: 'Account questions',
    text: 'Signing in, a lost password, or the data that the forum holds about you.',
  },
  {
    icon: BookOpen,
    title: 'Forum usage',
    text: 'Where a question belongs, and how to post code, rungs and files.',
  },
  {
    icon: Flag,
    title: 'Moderation concerns',
    text: 'Spam, abuse, something confidential, or a decision that you disagree with.',
  },
  {
    icon: Handshake,
    title: 'Partnerships',
    text: 'Advertising here, or a section for a product that has none yet.',
  },
  {
    icon: Lightbulb,
    title: 'Feedback',
    text: 'What works, what gets in your way, and what you would add.',
  },
];

export function ContactPage(): ReactElement {
  usePageTitle('Contact');
  const { contactEmail, founderHandle } = useSite();
  return (
    <MarketingPage
      eyebrow="Help and feedback"
      title="Contact Us"
      lead={
        <>
          Write to us about the forum itself. For a fault in your plant,{' '}
          <Link to="/home" className="link">
            ask in the forum
          </Link>
          , where every member can help.
        </>
      }
      aside={
        <Facts>
          <Fact icon={Mail} label="E-mail support">
            {contactEmail ? (
              <a href={`mailto:${contactEmail}`} className="link">
                {contactEmail}
              </a>
            ) : (
              `This forum has not published an address. Mention ${founderHandle ? `@${founderHandle.replace(/^@/, '')}` : 'an admin'} in a post, or flag the post that concerns you.`
            )}
          </Fact>
          <Fact icon={Clock} label="Response time">
            We answer within 24-48 hours.
          </Fact>
          <Fact icon={TriangleAlert} label="If it cannot wait">
            Put URGENT in the subject line.
          </Fact>
        </Facts>
      }
    >
      <PointCards title="What we can help with" points={HELP_TOPICS} />
    </MarketingPage>
  );
}
