import type { Author } from '@common/schemas/author';
import { describeExpiry } from '@web/features/auth/expiry';
import { AuthorLink } from '@web/features/posts/byline';
import type { ReactElement } from 'react';

export function LinkFacts({
  link,
}: {
  link: { createdBy: Author; expiresAt: string };
}): ReactElement {
  return (
    <>
      Made by <AuthorLink author={link.createdBy} /> · {describeExpiry(link)}
    </>
  );
}

export function NoLinks({ children }: { children: string }): ReactElement {
  return <p className="px-4 py-3 text-sm text-muted sm:px-5">{children}</p>;
}
