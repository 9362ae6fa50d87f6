/** Roles, not people. Each signs in as `sample_` and its key. */
export const SAMPLE_TITLES = {
  admin: 'Sample admin account',
  member: 'Controls engineer (sample)',
  integrator: 'System integrator (sample)',
  historian: 'Historian administrator (sample)',
  electrician: 'Maintenance electrician (sample)',
  programmer: 'PLC programmer (sample)',
  network: 'OT network engineer (sample)',
} as const;

export type SampleRole = keyof typeof SAMPLE_TITLES;
