import { useSite } from '@web/data/site';
import { CONTACT } from '@web/features/marketing/built-in-texts';
import { Fact, Facts } from '@web/features/marketing/facts';
import { MarketingPage } from '@web/features/marketing/marketing-page';
import { PointCards } from '@web/features/marketing/point-cards';
import { usePageTitle } from '@web/ui/page-title';
import { Clock, Mail, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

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
            {CONTACT.responseTime}
          </Fact>
          <Fact icon={TriangleAlert} label="If it cannot wait">
            {CONTACT.urgent}
          </Fact>
        </Facts>
      }
    >
      <PointCards title={CONTACT.heading} points={CONTACT.points} />
    </MarketingPage>
  );
}
