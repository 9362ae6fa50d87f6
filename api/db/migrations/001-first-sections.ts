import mongoose from 'mongoose';

type Named = [name: string, description: string];

/** Only a new forum gets these. Add to the end, so that each keeps its id in every forum. */
const FIRST_SECTIONS: [...Named, subsections: Named[], icon?: string][] = [
  [
    'Ignition',
    'Gateways, Perspective, Vision and scripting on Inductive Automation’s platform.',
    [
      ['Perspective & Vision', 'Views, windows, bindings and HMI design.'],
      ['Scripting', 'Jython, expressions and named queries.'],
      ['Gateway & Tags', 'Device connections, tag providers, alarms and history.'],
    ],
  ],
  [
    'AVEVA / Wonderware',
    'InTouch, System Platform and the AVEVA Historian.',
    [
      ['InTouch', 'Windows, graphics, scripts and alarms.'],
      ['System Platform', 'Galaxies, templates, deployment and redundancy.'],
      ['Historian', 'Storage, retrieval and reports.'],
    ],
  ],
  [
    'PI System',
    'Collecting, modelling and showing time-series data with PI.',
    [
      ['Data Archive & Interfaces', 'Points, compression, buffering and connectors.'],
      ['Asset Framework', 'Templates, analyses, event frames and the AF SDK.'],
      ['PI Vision & DataLink', 'Displays and spreadsheets.'],
    ],
  ],
  [
    'Allen-Bradley',
    'Rockwell Automation controllers, HMIs, drives and networks.',
    [
      ['Logix Controllers', 'ControlLogix, CompactLogix, SLC and their programs.'],
      ['FactoryTalk & PanelView', 'View SE, View ME and operator terminals.'],
      ['Drives & Networks', 'PowerFlex, Kinetix and EtherNet/IP.'],
    ],
  ],
  [
    'Schneider Electric',
    'Modicon controllers, EcoStruxure software and Altivar drives.',
    [
      ['Modicon & Control Expert', 'M340, M580 and their programs.'],
      ['Geo SCADA & HMI', 'Telemetry, RTUs and Harmony panels.'],
      ['Drives & Modbus', 'Altivar, meters and Modbus networks.'],
    ],
  ],
  [
    'General Discussion',
    'Everything that belongs to no single vendor.',
    [
      ['Troubleshooting', 'Faults, symptoms and how to find their cause.'],
      ['Protocols & Networks', 'OPC UA, MQTT, Modbus, DNP3 and plant networks.'],
      ['SCADA Security', 'Hardening, remote access and patching.'],
      ['Off Shift', 'Careers, tools and stories from the field.'],
    ],
  ],
  [
    'Admin',
    'News and rules from the people who run this forum.',
    [
      ['Announcements', 'Changes and planned maintenance.'],
      ['Guidelines', 'How to ask, answer and behave here.'],
    ],
  ],
  [
    'Siemens',
    'SIMATIC controllers, TIA Portal, WinCC and SINAMICS drives.',
    [
      ['TIA Portal & S7', 'S7-1200, S7-1500, S7-300/400 and their programs.'],
      ['WinCC & Panels', 'WinCC, Unified, PCS 7 and Comfort Panels.'],
      ['PROFINET & Drives', 'PROFINET, PROFIBUS, ET 200 and SINAMICS.'],
    ],
    'fas fa-microchip',
  ],
  [
    'CODESYS / TwinCAT',
    'IEC 61131-3 on CODESYS controllers and on Beckhoff’s TwinCAT.',
    [
      ['CODESYS', 'Runtimes, libraries and visualisation, on any maker’s controller.'],
      ['TwinCAT', 'TwinCAT 2 and 3, ADS and TwinCAT HMI.'],
      ['EtherCAT & Motion', 'Terminals, servo axes and PLCopen motion blocks.'],
    ],
    'fas fa-code',
  ],
];

export async function createFirstSections(): Promise<void> {
  // Plain collections, not models: a migration must do the same after the models have moved on.
  const sections = mongoose.connection.collection<{ _id: number }>('sections');
  const counters = mongoose.connection.collection<{ _id: string; value: number }>('counters');

  let lastId = 0;
  const create = async (
    [name, description]: Named,
    parentId: number | null,
    icon: string | null = null,
  ): Promise<number> => {
    const _id = ++lastId;
    const tallies = { postCount: 0, unansweredCount: 0, solvedCount: 0, viewsCount: 0 };
    const section = { name, description, icon, parentId, isAdminOnly: name === 'Admin' };
    await sections.replaceOne({ _id }, { ...section, ...tallies, rev: 1 }, { upsert: true });
    return _id;
  };
  for (const [name, description, subsections, icon] of FIRST_SECTIONS) {
    const parentId = await create([name, description], null, icon);
    for (const subsection of subsections) await create(subsection, parentId);
  }
  await counters.updateOne({ _id: 'sections' }, { $max: { value: lastId } }, { upsert: true });
}
