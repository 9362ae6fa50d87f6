import type { Context } from 'koa';
import {
  recoveryCodesSchema,
  turnOnTwoStepSchema,
  twoStepKeySchema,
  twoStepProofSchema,
} from '@common/schemas/two-step';
import type { Viewer } from '@api/access/viewer';
import { requireSession, sessionOf } from '@api/features/credentials/sessions';
import { route, type Route } from '@api/http/route';
import {
  offerKey,
  renewRecoveryCodes,
  turnOffTwoStep,
  turnOnTwoStep,
  type OwnSession,
} from '../two-step';

/** Refuses API tokens. */
function ownSession(ctx: Context, { id }: Viewer): OwnSession {
  const epoch = requireSession(ctx);
  return { userId: id, epoch, key: sessionOf(ctx).externalKey, address: ctx.ip };
}

export const twoStepRoutes: Route[] = [
  route({
    method: 'POST',
    path: '/api/auth/two-step/key',
    summary: 'Make a key for an authenticator app. Nothing is stored yet',
    access: 'member',
    response: twoStepKeySchema,
    handle: ({ ctx, viewer }) => offerKey(ownSession(ctx, viewer).userId),
  }),
  route({
    method: 'POST',
    path: '/api/auth/two-step/on',
    summary: 'Turn on two-step sign-in with a key and its code, and end your other sessions',
    access: 'member',
    body: turnOnTwoStepSchema,
    response: recoveryCodesSchema,
    handle: ({ ctx, viewer, body }) => turnOnTwoStep(ownSession(ctx, viewer), body),
  }),
  route({
    method: 'POST',
    path: '/api/auth/two-step/recovery-codes',
    summary: 'Replace your recovery codes. The new ones are shown only now',
    access: 'member',
    body: twoStepProofSchema,
    response: recoveryCodesSchema,
    handle: ({ ctx, viewer, body }) => renewRecoveryCodes(ownSession(ctx, viewer), body),
  }),
  route({
    method: 'POST',
    path: '/api/auth/two-step/off',
    summary: 'Turn off two-step sign-in',
    access: 'member',
    body: twoStepProofSchema,
    handle: ({ ctx, viewer, body }) => turnOffTwoStep(ownSession(ctx, viewer), body),
  }),
];
