import type {
  RecoveryCodes,
  TurnOnTwoStepInput,
  TwoStepKey,
  TwoStepProof,
} from '@common/schemas/two-step';
import { http } from '../http';
import { recheckSession } from '../session';

async function change<T>(path: string, body: TwoStepProof): Promise<T> {
  const answer = await http.post<T>(`/api/auth/two-step/${path}`, { body });
  // Not awaited, so that its failure cannot lose codes that are shown only once.
  recheckSession();
  return answer;
}

export function makeTwoStepKey(): Promise<TwoStepKey> {
  return http.post('/api/auth/two-step/key', { isRepeatable: true });
}

export function turnOnTwoStep(body: TurnOnTwoStepInput): Promise<RecoveryCodes> {
  return change('on', body);
}

export function renewRecoveryCodes(proof: TwoStepProof): Promise<RecoveryCodes> {
  return change('recovery-codes', proof);
}

export function turnOffTwoStep(proof: TwoStepProof): Promise<void> {
  return change('off', proof);
}
