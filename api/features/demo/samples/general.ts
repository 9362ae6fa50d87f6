import { code, table, type SampleThread } from './thread';

export const GENERAL_THREADS: SampleThread[] = [
  {
    section: 'Announcements',
    title: 'Welcome: everything in this demo is a sample',
    by: 'admin',
    hoursAgo: 600,
    isQuestion: false,
    isPinned: true,
    tags: [],
    likedBy: ['member', 'integrator'],
    html: `<p>The accounts, threads and advertisements here were written to show the forum. The people and plants do not exist, so check any advice against your own manuals.</p>
<p>The terminal that started the demo shows how to sign in. Then try this:</p>
<ul><li>Open one thread in two browsers, and reply in one of them.</li><li>Search for <code>F005</code> or <code>BadSecurityChecksFailed</code>.</li><li>Paste rung text from Studio 5000 into a reply.</li></ul>`,
    replies: [],
  },
  {
    section: 'Protocols & Networks',
    title: 'OPC UA client gets BadSecurityChecksFailed after the server was rebuilt',
    by: 'historian',
    hoursAgo: 20,
    isQuestion: true,
    tags: ['OPC UA', 'certificates'],
    likedBy: ['network', 'member'],
    html: `<p>Same address, same port, and I can list the endpoints. Connecting with Basic256Sha256 fails:</p>
${code(
  'plaintext',
  `06:12:41 INFO  Connecting to opc.tcp://line2-opc:4840
06:12:41 ERROR OpenSecureChannel: BadSecurityChecksFailed (0x80130000)`,
)}`,
    replies: [
      {
        by: 'network',
        minutesLater: 27,
        isSolution: true,
        likedBy: ['historian', 'integrator', 'member'],
        html: '<p>Trust goes both ways, and the rebuild emptied the server’s list. Your client’s certificate should be in its <em>rejected</em> folder: compare the thumbprint, then move it to <em>trusted</em>. The code is vague on purpose; the server’s own log has the real reason.</p>',
      },
      {
        by: 'integrator',
        minutesLater: 55,
        html: '<p>Check the clock too. A certificate that is not valid yet fails the same way.</p>',
      },
    ],
  },
  {
    section: 'Troubleshooting',
    title: 'RS-485 CRC errors, but only while the big drive is running',
    by: 'member',
    hoursAgo: 3.5,
    isQuestion: true,
    tags: ['Modbus', 'RS-485', 'noise'],
    likedBy: ['electrician'],
    html: `<p>Twelve meters share 300 m of cable at 19,200 baud, with 120 Ω at both ends. For about 20 m it lies in the same tray as a motor cable.</p>
${table(['Drive', 'Polls', 'CRC errors'], ['Stopped', '10,000', '0'], ['Running', '10,000', '412'])}
<p>What can I try before the next shutdown lets me move the cable?</p>`,
    replies: [
      {
        by: 'electrician',
        minutesLater: 30,
        likedBy: ['member', 'network'],
        html: '<p>Look at the motor cable’s screen first. It should be clamped all the way round at both ends, not twisted into a pigtail.</p>',
      },
      {
        by: 'network',
        minutesLater: 160,
        html: '<p>@sample_member, is there a third wire for signal common, and bias at exactly one place? If so, an isolated repeater on each side of that tray is the next step.</p>',
      },
    ],
  },
  {
    section: 'SCADA Security',
    title: 'A checklist for vendors’ remote access',
    by: 'network',
    hoursAgo: 500,
    isQuestion: false,
    tags: ['remote access', 'IEC 62443'],
    likedBy: ['admin', 'integrator', 'historian', 'member', 'programmer', 'electrician'],
    html: `<p>What to ask for before anyone outside connects to a control network:</p>
<ol><li>A named account for each person, with a second factor.</li><li>A jump host in the DMZ, and no route from the VPN to a controller.</li><li>Access that the shift supervisor switches on, and that expires by itself.</li><li>A recording of the session, and a backup of the program taken first.</li></ol>`,
    replies: [
      {
        by: 'electrician',
        minutesLater: 420,
        likedBy: ['network', 'admin'],
        html: '<p>Also open the panel of every new skid. Some arrive with a cellular router that is on no drawing.</p>',
      },
    ],
  },
];
