import { array, object, type InferType } from 'yup';
import { changePasswordSchema, codeField } from './auth';
import { flag, out, requiredText } from './fields';

const KEY_LENGTH = 32;

/** A key for an authenticator app: in base32, and as the address that its QR code holds. */
export const twoStepKeySchema = object({ key: out.text, uri: out.text });
export type TwoStepKey = InferType<typeof twoStepKeySchema>;

/** Both steps of signing in, which every change to the second one needs. */
export const twoStepProofSchema = changePasswordSchema
  .pick(['currentPassword'])
  .shape({ code: codeField.required('Code is required') });
export type TwoStepProof = InferType<typeof twoStepProofSchema>;

export const turnOnTwoStepSchema = twoStepProofSchema.shape({
  key: requiredText('Key', KEY_LENGTH).matches(
    new RegExp(`^[A-Z2-7]{${KEY_LENGTH}}$`),
    `Key must be ${KEY_LENGTH} characters of base32`,
  ),
  /** API tokens need no code, so those made before are revoked unless this is true. */
  keepTokens: flag('keepTokens'),
});
export type TurnOnTwoStepInput = InferType<typeof turnOnTwoStepSchema>;

export const recoveryCodesSchema = object({ recoveryCodes: array(out.text).defined() });
export type RecoveryCodes = InferType<typeof recoveryCodesSchema>;
