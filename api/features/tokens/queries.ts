import type { Token } from '@common/schemas/tokens';
import { TokenModel } from '@api/db/models/token';
import { presentToken } from './presenter';

export async function listTokens(userId: number): Promise<Token[]> {
  return (await TokenModel.find({ userId }).sort({ _id: -1 }).lean()).map(presentToken);
}
