import { mailboxDigest } from '@api/system/mailbox';
import { collection } from './collection';

/** Bars the addresses of members who were banned before a ban did so. */
export async function barBannedMailboxes(): Promise<void> {
  const banned = collection<{ _id: number; email: string }>('users').find(
    { isBanned: true, email: { $type: 'string' } },
    { projection: { email: 1 } },
  );
  for await (const { _id, email } of banned) {
    await collection<{ _id: number }>('mailboxes').updateOne(
      { _id },
      { $set: { digest: mailboxDigest(email), expiresAt: null } },
      { upsert: true },
    );
  }
}
