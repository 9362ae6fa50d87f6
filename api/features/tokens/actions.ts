import { ACCOUNT_LIMITS } from '@common/accounts';
import type { NewToken } from '@common/schemas/tokens';
import { nextId } from '@api/db/ids';
import { userKey } from '@api/db/keys';
import { TokenModel } from '@api/db/models/token';
import { ACTIVE, UserModel } from '@api/db/models/user';
import { transaction } from '@api/db/transaction';
import { TOKEN_PREFIX } from '@api/features/credentials/bearer';
import { digestOf, newSecret } from '@api/features/credentials/secrets';
import { conflict, notFound, unauthorized } from '@api/system/http-errors';
import { presentToken } from './presenter';

export function createToken(userId: number, sessionEpoch: number, name: string): Promise<NewToken> {
  return transaction([userKey(userId)], async () => {
    // Writing the member makes this conflict with a password reset that is revoking all tokens.
    const owner = { ...ACTIVE, _id: userId, sessionEpoch };
    const { matchedCount } = await UserModel.updateOne(owner, { $inc: { lockCount: 1 } });
    if (matchedCount === 0) throw unauthorized();
    const most = ACCOUNT_LIMITS.tokensPerMember;
    if ((await TokenModel.countDocuments({ userId })) >= most) {
      throw conflict(`A member can have at most ${most} tokens. Revoke one first.`);
    }
    const token = TOKEN_PREFIX + newSecret();
    const _id = await nextId(TokenModel);
    const record = await TokenModel.create({
      _id,
      userId,
      name: name.trim(),
      digest: digestOf(token),
    });
    return { ...presentToken(record), token };
  });
}

export function revokeToken(userId: number, id: number): Promise<void> {
  return transaction([userKey(userId)], async (tx) => {
    const { deletedCount } = await TokenModel.deleteOne({ _id: id, userId });
    if (deletedCount === 0) throw notFound('Token');
    tx.touch(`access:${userId}`);
  });
}
