import { fetchResetLinks, revokeResetLink } from '@web/data/api/auth';
import { RevocableRow } from '@web/features/auth/revocable-row';
import { PagedList } from '@web/shared/lists/paged-list';
import { Card, CardHeader } from '@web/ui/card';
import type { ReactElement } from 'react';
import { LinkFacts, NoLinks } from './link-facts';

export function ResetLinkList(): ReactElement {
  return (
    <Card as="section" aria-label="Password Reset Links">
      <CardHeader title="Password Reset Links" />
      <PagedList
        name="links"
        selection="resets"
        read={fetchResetLinks}
        failure="Failed to load reset links"
        empty={
          <NoLinks>No open reset links. Make one from a member’s menu, under Members.</NoLinks>
        }
      >
        {(link, reload) => (
          <RevocableRow
            kind="Link"
            name={`Link for @${link.member.username}`}
            revoke={() => revokeResetLink(link.id).then(reload)}
          >
            <LinkFacts link={link} />
          </RevocableRow>
        )}
      </PagedList>
    </Card>
  );
}
