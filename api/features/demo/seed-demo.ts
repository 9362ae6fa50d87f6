import { createHmac } from 'node:crypto';
import { toSignedIn, toViewer, type Viewer } from '@api/access/viewer';
import { config } from '@api/config/config';
import { withLease } from '@api/db/lease';
import { PostModel } from '@api/db/models/post';
import { announce } from '@api/db/transaction';
import { createAccount } from '@api/features/members/create-account';
import { findUserByName } from '@api/features/members/queries';
import { createAd } from '../ads/actions';
import { SAMPLE_ADS } from './samples/ads';
import { CONTROLLER_THREADS } from './samples/controllers';
import { GENERAL_THREADS } from './samples/general';
import { SAMPLE_TITLES, type SampleRole } from './samples/members';
import { SOFTWARE_THREADS } from './samples/software';
import { writeThread, type Cast } from './write-thread';

const THREADS = [...CONTROLLER_THREADS, ...SOFTWARE_THREADS, ...GENERAL_THREADS].sort(
  (a, b) => b.hoursAgo - a.hoursAgo,
);
const JOINED_MS_AGO = 40 * 24 * 60 * 60 * 1000;
const SIGN_IN_ROLES: SampleRole[] = ['member', 'admin'];

const usernameOf = (role: SampleRole): string => `sample_${role}`;

/** The same at every start, yet not one that everybody knows: a demo may be open to a network. */
function passwordOf(role: SampleRole): string {
  const digest = createHmac('sha256', config().sessionSecret).update(`demo ${role}`).digest('hex');
  return `demo-${digest.slice(0, 12)}`;
}

async function sampleAccount(role: SampleRole): Promise<Viewer> {
  const username = usernameOf(role);
  const user =
    (await findUserByName(username)) ??
    (await createAccount({
      username,
      password: SIGN_IN_ROLES.includes(role) ? passwordOf(role) : undefined,
      title: SAMPLE_TITLES[role],
      bio: 'A sample account of the demo. No real person is behind it.',
      isAdmin: role === 'admin',
      createdAt: new Date(Date.now() - JOINED_MS_AGO),
    }));
  return toViewer(toSignedIn(user));
}

async function fillIfEmpty(): Promise<void> {
  if (await PostModel.exists({})) return;
  const cast = {} as Cast;
  for (const role of Object.keys(SAMPLE_TITLES) as SampleRole[])
    cast[role] = await sampleAccount(role);
  for (const thread of THREADS) await writeThread(cast, thread);
  for (const ad of SAMPLE_ADS) await createAd(cast.admin, ad);
  // Dates were changed with no event.
  await announce((tx) => tx.push('everyone', 'resync', {}));
}

/** Fills a forum that has no posts with samples. Returns the lines that tell how to sign in. */
export async function seedDemo(): Promise<string[]> {
  await withLease('demo', fillIfEmpty);
  if (!(await findUserByName(usernameOf('admin')))) {
    return ['This forum has posts of its own, so no samples were added.'];
  }
  return [
    'This is a demo: its accounts, threads and ads are samples. Sign in with',
    ...SIGN_IN_ROLES.map(
      (role) => `  username ${usernameOf(role).padEnd(14)} password ${passwordOf(role)}`,
    ),
  ];
}
