interface SampleMember {
  title: string;
  expertise: string | null;
  joinedDaysAgo: number;
}

/** Roles, not people. Each username is a key here and the word `sample`. */
export const SAMPLE_MEMBERS = {
  admin: { title: 'Sample admin account', expertise: null, joinedDaysAgo: 900 },
  member: {
    title: 'Controls engineer (sample)',
    expertise: 'Ladder, 4-20 mA, Ignition',
    joinedDaysAgo: 200,
  },
  integrator: {
    title: 'System integrator (sample)',
    expertise: 'Ignition, Jython, HMI design, alarms, drives',
    joinedDaysAgo: 850,
  },
  programmer: {
    title: 'PLC programmer (sample)',
    expertise: 'Structured Text, ladder, ControlLogix, TIA Portal, CODESYS',
    joinedDaysAgo: 800,
  },
  network: {
    title: 'OT network engineer (sample)',
    expertise: 'Modbus, OPC UA, MQTT, PROFINET, EtherCAT, routing',
    joinedDaysAgo: 700,
  },
  historian: {
    title: 'Historian administrator (sample)',
    expertise: 'PI System, AVEVA Historian, InTouch, SQL',
    joinedDaysAgo: 400,
  },
  electrician: {
    title: 'Maintenance electrician (sample)',
    expertise: 'Motors, drives, earthing and screening',
    joinedDaysAgo: 300,
  },
  commissioning: {
    title: 'Commissioning engineer (sample)',
    expertise: 'S7-1200, S7-1500, WinCC, SINAMICS',
    joinedDaysAgo: 250,
  },
  machines: {
    title: 'Machine builder (sample)',
    expertise: 'TwinCAT, ADS, motion',
    joinedDaysAgo: 150,
  },
  instruments: {
    title: 'Instrument technician (sample)',
    expertise: '4-20 mA, HART, flow, level',
    joinedDaysAgo: 130,
  },
  apprentice: { title: 'Apprentice (sample)', expertise: null, joinedDaysAgo: 2 },
} satisfies Record<string, SampleMember>;

export type SampleRole = keyof typeof SAMPLE_MEMBERS;

/** `sample_member` has seen what is older than this. The rest is their morning's reading. */
export const LAST_VISIT_HOURS_AGO = 12;

export const WATCHED_TAG = 'Modbus';
