import { code, table, type SampleThread } from './thread';

export const CODESYS_THREADS: SampleThread[] = [
  {
    section: 'TwinCAT',
    title: 'ADS error 1808 when reading a PLC variable from Python',
    by: 'historian',
    hoursAgo: 1300,
    isQuestion: true,
    tags: ['TwinCAT', 'ADS', 'Python'],
    html: `<p>The route works, and <code>read_state()</code> says that the PLC is running. This fails with “symbol not found”:</p>
${code('python', 'count = plc.read_by_name("PartCount", pyads.PLCTYPE_DINT)')}`,
    replies: [
      {
        by: 'machines',
        minutesLater: 26,
        isSolution: true,
        likedBy: ['historian', 'programmer'],
        html: '<p>TwinCAT 3 wants the whole path, with the program or variable list in front: <code>MAIN.PartCount</code> or <code>GVL.PartCount</code>. You will also see that error as <code>0x710</code>.</p>',
      },
    ],
  },
  {
    section: 'EtherCAT & Motion',
    title: 'EtherCAT boxes drop out of OP a few times a shift',
    by: 'machines',
    hoursAgo: 75,
    isQuestion: true,
    tags: ['EtherCAT', 'TwinCAT', 'noise'],
    likedBy: ['commissioning', 'electrician'],
    html: '<p>There are fourteen devices in a line, the last five on a gantry. They come back by themselves within seconds. How do I find the bad spot without changing every cable?</p>',
    replies: [
      {
        by: 'network',
        minutesLater: 60,
        isSolution: true,
        likedBy: ['machines', 'electrician', 'programmer'],
        html: '<p>Every device counts CRC errors and lost links for each of its ports. Clear the counters, run the gantry, and look at the master’s Online tab. The first port along the frame’s path whose count rises is at the receiving end of the bad link.</p>',
      },
      {
        by: 'machines',
        minutesLater: 1_300,
        likedBy: ['network'],
        html: '<p>Port A of the tenth. Someone had put a solid-core patch cable in the drag chain.</p>',
      },
    ],
  },
  {
    section: 'CODESYS',
    title: 'Recipe values survive a power cut, but not a download',
    by: 'member',
    hoursAgo: 1100,
    isQuestion: true,
    tags: ['CODESYS', 'Structured Text'],
    likedBy: ['machines'],
    html: '<p>They are declared as <code>VAR_GLOBAL RETAIN</code>, in CODESYS 3.5. After yesterday’s download they were all back at their initial values.</p>',
    replies: [
      {
        by: 'programmer',
        minutesLater: 38,
        isSolution: true,
        likedBy: ['member', 'machines', 'commissioning'],
        html: `<p>That is how RETAIN is meant to work. Move them to a persistent variable list:</p>
${table(['After', 'RETAIN', 'PERSISTENT'], ['Power cut or warm reset', 'Kept', 'Kept'], ['Cold reset or download', 'Lost', 'Kept'], ['Reset origin', 'Lost', 'Lost'])}
<p>Changing that list can still clear it, so save the recipes to a file as well.</p>`,
      },
    ],
  },
  {
    section: 'CODESYS',
    title: 'Why is 7 / 2 equal to 3.0, when the result is a REAL?',
    by: 'apprentice',
    hoursAgo: 44,
    isQuestion: true,
    tags: ['CODESYS', 'Structured Text'],
    html: `<p><code>Total</code> is 7 and <code>Count</code> is 2, both INT. I expected 3.5.</p>
${code('iecst', 'Average := Total / Count;')}`,
    replies: [
      {
        by: 'member',
        minutesLater: 16,
        isSolution: true,
        likedBy: ['apprentice', 'programmer'],
        html: `<p>The division is done in integers, and only its result is converted. Convert first, and guard against zero while you are there:</p>
${code(
  'iecst',
  `IF Count > 0 THEN
    Average := INT_TO_REAL(Total) / INT_TO_REAL(Count);
END_IF`,
)}`,
      },
    ],
  },
  {
    section: 'EtherCAT & Motion',
    title: 'MC_MoveAbsolute moves once, then ignores each new position',
    by: 'commissioning',
    hoursAgo: 400,
    isQuestion: true,
    tags: ['TwinCAT', 'motion'],
    html: '<p>I hold <code>Execute</code> true in automatic mode and write the next target to <code>Position</code>. <code>Done</code> stays on, there is no error, and the axis stands still.</p>',
    replies: [
      {
        by: 'programmer',
        minutesLater: 33,
        isSolution: true,
        likedBy: ['commissioning', 'machines'],
        html: '<p>The block takes its inputs on the rising edge of <code>Execute</code>. Once it is done, call it for a cycle with <code>Execute</code> false, then raise it again with the new target.</p>',
      },
      {
        by: 'machines',
        minutesLater: 110,
        likedBy: ['commissioning'],
        html: '<p>And call it in every cycle, outside your CASE. A block that is not called never sees the edge.</p>',
      },
    ],
  },
  {
    section: 'CODESYS',
    title: 'How should a Modbus TCP server notice that its client has gone?',
    by: 'machines',
    hoursAgo: 10,
    isQuestion: true,
    tags: ['CODESYS', 'Modbus'],
    html: '<p>The customer’s PLC writes a run command and a speed to our holding registers. If their cable is pulled, both keep their last values. Would you use a timeout in the driver, or ask them for a heartbeat register?</p>',
    replies: [],
  },
];
