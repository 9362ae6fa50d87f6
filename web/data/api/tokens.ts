import type { NewToken, Token } from '@common/schemas/tokens';
import { http } from '../http';

export function fetchTokens(): Promise<Token[]> {
  return http.get('/api/tokens');
}

export function createToken(name: string): Promise<NewToken> {
  return http.post('/api/tokens', { body: { name } });
}

export function revokeToken(id: number): Promise<void> {
  return http.delete(`/api/tokens/${id}`);
}
