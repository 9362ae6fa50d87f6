import { createHmac } from 'node:crypto';
import { toSignedIn, toViewer, type Viewer } from '@api/access/viewer';
import { config } from '@api/config/config';
import { withLease } from '@api/db/lease';
import { NotificationModel } from '@api/db/models/notification';
import { PostModel } from '@api/db/models/post';
import { announce } from '@api/db/transaction';
import { createAccount } from '@api/features/members/create-account';
import { findUserByName } from '@api/features/members/queries';
import { findTag } from '@api/features/tags/queries';
import { setTagWatch } from '@api/features/watches/tag-watches';
import { createAd } from '../ads/actions';
import { SAMPLE_ADS } from './samples/ads';
import { CODESYS_THREADS } from './samples/codesys';
import { CONTROLLER_THREADS } from './samples/controllers';
import { GENERAL_THREADS } from './samples/general';
import {
  LAST_VISIT_HOURS_AGO,
  SAMPLE_MEMBERS,
  WATCHED_TAG,
  type SampleRole,
} from './samples/members';
import { SIEMENS_THREADS } from './samples/siemens';
import { SOFTWARE_THREADS } from './samples/software';
import type { SampleThread } from './samples/thread';
import { TREND_THREADS } from './samples/trends';
import { hoursAgo, playThread, writePost, type Cast } from './write-thread';

const THREADS = [
  ...CONTROLLER_THREADS,
  ...SOFTWARE_THREADS,
  ...GENERAL_THREADS,
  ...SIEMENS_THREADS,
  ...CODESYS_THREADS,
  ...TREND_THREADS,
].sort((a, b) => b.hoursAgo - a.hoursAgo);
const SIGN_IN_ROLES: SampleRole[] = ['member', 'admin'];

/** The role leads in the others' names, or every avatar would show an S. */
const usernameOf = (role: SampleRole): string =>
  SIGN_IN_ROLES.includes(role) ? `sample_${role}` : `${role}_sample`;

/** The same at every start, yet not one that everybody knows: a demo may be open to a network. */
function passwordOf(role: SampleRole): string {
  const digest = createHmac('sha256', config().sessionSecret).update(`demo ${role}`).digest('hex');
  return `demo-${digest.slice(0, 12)}`;
}

async function sampleAccount(role: SampleRole): Promise<Viewer> {
  const username = usernameOf(role);
  const { title, expertise, joinedDaysAgo } = SAMPLE_MEMBERS[role];
  const user =
    (await findUserByName(username)) ??
    (await createAccount({
      username,
      password: SIGN_IN_ROLES.includes(role) ? passwordOf(role) : undefined,
      title,
      expertise,
      bio: 'A sample account of the demo. No real person is behind it.',
      isAdmin: role === 'admin',
      createdAt: hoursAgo(joinedDaysAgo * 24),
    }));
  return toViewer(await toSignedIn(user));
}

/** The posts go in turn, so that their ids follow their dates. The rest is quicker all at once. */
async function writeThreads(cast: Cast, threads: SampleThread[]): Promise<void> {
  const posted = new Map<number, SampleThread>();
  for (const thread of threads) posted.set(await writePost(cast, thread), thread);
  await Promise.all([...posted].map(([postId, thread]) => playThread(cast, postId, thread)));
}

async function watchTag(viewer: Viewer, name: string): Promise<void> {
  const tag = await findTag(viewer.sight, name);
  if (tag) await setTagWatch(viewer, tag._id, true);
}

async function fillIfEmpty(): Promise<void> {
  if (await PostModel.exists({})) return;
  const cast = {} as Cast;
  for (const role of Object.keys(SAMPLE_MEMBERS) as SampleRole[])
    cast[role] = await sampleAccount(role);
  const firstUnseen = THREADS.findIndex((thread) => thread.hoursAgo < LAST_VISIT_HOURS_AGO);
  await writeThreads(cast, THREADS.slice(0, firstUnseen));
  await watchTag(cast.member, WATCHED_TAG);
  await writeThreads(cast, THREADS.slice(firstUnseen));
  await NotificationModel.updateMany(
    { createdAt: { $lt: hoursAgo(LAST_VISIT_HOURS_AGO) } },
    { isRead: true },
  );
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
