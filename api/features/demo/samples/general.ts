import { code, table, type SampleThread } from './thread';

export const GENERAL_THREADS: SampleThread[] = [
  {
    section: 'Announcements',
    title: 'Welcome: everything in this demo is a sample',
    by: 'admin',
    hoursAgo: 2800,
    isQuestion: false,
    isPinned: true,
    tags: [],
    likedBy: ['member', 'integrator'],
    html: `<p>The accounts, threads and advertisements here were written to show the forum. The people and plants do not exist, so check any advice against your own manuals.</p>
<p>The terminal that started the demo shows how to sign in. Then try this:</p>
<ul><li>Open one thread in two browsers, and reply in one of them.</li><li>As <code>sample_member</code>, catch up on the night’s replies under the bell.</li><li>Search for <code>F005</code> or <code>BadSecurityChecksFailed</code>.</li><li>Paste rung text from Studio 5000 into a reply.</li></ul>`,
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
    hoursAgo: 14,
    isQuestion: true,
    tags: ['Modbus', 'RS-485', 'noise'],
    likedBy: ['electrician', 'network', 'instruments', 'commissioning'],
    html: `<p>Twelve meters share 300 m of cable at 19,200 baud, with 120 Ω at both ends. For about 20 m it lies in the same tray as a motor cable.</p>
${table(['Drive', 'Polls', 'CRC errors'], ['Stopped', '10,000', '0'], ['Running', '10,000', '412'])}
<p>What can I try before the next shutdown lets me move the cable?</p>`,
    replies: [
      {
        by: 'electrician',
        minutesLater: 330,
        likedBy: ['commissioning', 'network'],
        html: '<p>Look at the motor cable’s screen first. It should be clamped all the way round at both ends, not twisted into a pigtail.</p>',
      },
      {
        by: 'network',
        minutesLater: 460,
        html: '<p>@sample_member, is there a third wire for signal common, and bias at exactly one place? If so, an isolated repeater on each side of that tray is the next step.</p>',
      },
      {
        by: 'commissioning',
        minutesLater: 640,
        html: '<p>If the drive allows it, lower its switching frequency. Fewer edges a second should mean fewer broken frames, which would also prove where they come from.</p>',
      },
      {
        by: 'instruments',
        minutesLater: 815,
        likedBy: ['electrician'],
        html: '<p>Follow the bus cable’s own screen through all twelve meters as well. It is easily left open at one terminal, and everything after that is unscreened.</p>',
      },
    ],
  },
  {
    section: 'SCADA Security',
    title: 'A checklist for vendors’ remote access',
    by: 'network',
    hoursAgo: 500,
    kept: 'bookmarked',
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
  {
    section: 'Troubleshooting',
    title: 'Level transmitter tops out at 17 mA since a display was added to the loop',
    by: 'electrician',
    hoursAgo: 1500,
    isQuestion: true,
    tags: ['4-20 mA', 'I/O'],
    likedBy: ['member'],
    html: '<p>It is a two-wire transmitter on 24 V, with a 250 Ω input and a barrier of 280 Ω. Low readings are right. With a full tank its own screen says 100%, but I measure 17 mA.</p>',
    replies: [
      {
        by: 'member',
        minutesLater: 55,
        isSolution: true,
        likedBy: ['electrician', 'instruments', 'programmer'],
        html: `<p>The loop has run out of voltage. If the transmitter needs 12 V and the display drops 3 V:</p>
${table(['Part', 'At 17 mA', 'At 20 mA'], ['530 Ω', '9.0 V', '10.6 V'], ['Display', '3.0 V', '3.0 V'], ['Left of 24 V', '12.0 V', '10.4 V'])}
<p>Look up the real figures, then use a display with a smaller drop, or an isolating barrier that powers the loop.</p>`,
      },
      {
        by: 'instruments',
        minutesLater: 140,
        answersPrevious: true,
        likedBy: ['member'],
        html: '<p>Do that sum at 22 mA, or the transmitter cannot signal its own failure.</p>',
      },
    ],
  },
  {
    section: 'Protocols & Networks',
    title: 'Two MQTT gateways take turns to go offline every few seconds',
    by: 'integrator',
    hoursAgo: 2300,
    isQuestion: true,
    tags: ['MQTT'],
    html: '<p>Each is steady by itself. The second was set up from a backup of the first, with a new IP address and new topics.</p>',
    replies: [
      {
        by: 'network',
        minutesLater: 12,
        isSolution: true,
        likedBy: ['integrator', 'machines'],
        html: '<p>The backup also copied the client ID. When a client connects with an ID that is in use, the broker must drop the older connection, which then reconnects and does the same in return. Give each its own.</p>',
      },
    ],
  },
  {
    section: 'Protocols & Networks',
    title: 'New PLC answers ping in its own panel, but not from the control room',
    by: 'apprentice',
    hoursAgo: 4,
    isQuestion: true,
    tags: ['Ethernet', 'routing'],
    html: `<p>From the control room, which is on 10.20.1.0/24, every request times out:</p>
${code('plaintext', 'ping -t 10.20.7.15')}
<p>The HMI at 10.20.7.16, on the same switch, answers from both places.</p>`,
    replies: [
      {
        by: 'network',
        minutesLater: 35,
        likedBy: ['apprentice'],
        html: '<p>Has the PLC a default gateway? Without one it gets your request but has no way to send the answer to another subnet. Compare its mask and gateway with the HMI’s.</p>',
      },
    ],
  },
  {
    section: 'Off Shift',
    title: 'What has earned its place in your commissioning bag?',
    by: 'commissioning',
    hoursAgo: 60,
    isQuestion: false,
    tags: ['tools'],
    likedBy: ['member', 'electrician', 'apprentice'],
    html: '<p>Besides the laptop and the meter. Mine is a folding stool, since no panel was ever built at the height of a desk.</p>',
    replies: [
      {
        by: 'member',
        minutesLater: 90,
        likedBy: ['network', 'instruments', 'machines'],
        html: '<p>An isolated USB to RS-485 adapter, with a 120 Ω resistor taped to it.</p>',
      },
      {
        by: 'network',
        minutesLater: 3_000,
        html: '<p>A small switch with a mirror port. One capture ends most arguments about whose device is at fault.</p>',
      },
      {
        by: 'instruments',
        minutesLater: 3_420,
        likedBy: ['electrician'],
        html: '<p>A milliamp clamp, to read a loop without opening it and tripping the plant.</p>',
      },
    ],
  },
];
