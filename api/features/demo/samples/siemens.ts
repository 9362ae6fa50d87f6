import { code, type SampleThread } from './thread';

export const SIEMENS_THREADS: SampleThread[] = [
  {
    section: 'TIA Portal & S7',
    title: 'S7-1500 refuses reads from a Snap7 client that works with an S7-300',
    by: 'historian',
    hoursAgo: 1700,
    isQuestion: true,
    tags: ['S7-1500', 'TIA Portal', 'PUT/GET'],
    likedBy: ['integrator', 'machines'],
    html: '<p>With rack 0 and slot 1 it connects, but every read of <code>DB10.DBD0</code> is refused. The block exists, and I can watch it in TIA Portal.</p>',
    replies: [
      {
        by: 'commissioning',
        minutesLater: 30,
        isSolution: true,
        likedBy: ['historian', 'programmer'],
        html: `<p>Two defaults are in your way:</p>
<ol><li>In the CPU’s protection settings, permit access with PUT/GET from remote partners.</li><li>In the block’s attributes, clear <em>Optimized block access</em>. An optimised block has no fixed offsets to read.</li></ol>
<p>The second reinitialises the block when you download it, so save its values first.</p>`,
      },
      {
        by: 'network',
        minutesLater: 85,
        answersPrevious: true,
        likedBy: ['commissioning', 'admin'],
        html: '<p>PUT/GET has no sign-in, so whoever reaches port 102 can then write as well. The CPU’s OPC UA server needs a licence, but it has users and certificates, and reads optimised blocks.</p>',
      },
    ],
  },
  {
    section: 'TIA Portal & S7',
    title: 'TON stopped working when I called the same FC for a second motor',
    by: 'apprentice',
    hoursAgo: 31,
    isQuestion: true,
    tags: ['TIA Portal', 'Structured Text', 'timers'],
    likedBy: ['electrician'],
    html: '<p>My FC raises a fault if a motor gives no feedback within three seconds. It worked with one motor. With two, the timer’s <code>ET</code> stays at zero unless both have failed.</p>',
    replies: [
      {
        by: 'programmer',
        minutesLater: 20,
        isSolution: true,
        likedBy: ['apprentice', 'commissioning', 'member'],
        html: `<p>Both calls use one instance DB for the timer, so the healthy motor resets it in every cycle. Make the block an FB, declare the timer as a static <code>TON_TIME</code>, and give each motor its own instance:</p>
${code(
  'iecst',
  `#Feedback_Delay(IN := #Run AND NOT #Feedback, PT := T#3s);

IF #Feedback_Delay.Q THEN
    #Fault := TRUE;
ELSIF #Reset THEN
    #Fault := FALSE;
END_IF;`,
)}`,
      },
      {
        by: 'apprentice',
        minutesLater: 1_500,
        html: '<p>Each motor now faults by itself. So that is what an FB is for.</p>',
      },
    ],
  },
  {
    section: 'PROFINET & Drives',
    title: 'CPU cannot find an ET 200SP after its interface module was replaced',
    by: 'electrician',
    hoursAgo: 900,
    isQuestion: true,
    tags: ['PROFINET', 'ET 200SP'],
    likedBy: ['commissioning'],
    html: '<p>Same order number, new from the box, and the link lights are on. I gave it the old module’s IP address and can ping it, but the CPU still reports the station as failed.</p>',
    replies: [
      {
        by: 'network',
        minutesLater: 18,
        isSolution: true,
        likedBy: ['electrician', 'commissioning', 'programmer'],
        html: '<p>A PROFINET controller looks for a device by its name, and then gives it its address. A new module has no name: assign the one in the project, from TIA Portal or PRONETA. If you also configure the topology, the CPU can name the next spare by itself.</p>',
      },
    ],
  },
  {
    section: 'WinCC & Panels',
    title: 'Comfort Panel shows #### in every field since the CPU got a new address',
    by: 'electrician',
    hoursAgo: 170,
    isQuestion: true,
    tags: ['WinCC', 'TIA Portal'],
    html: '<p>We moved the CPU to another address in the same subnet, and downloaded its hardware configuration. The machine runs, and the panel changes screens, but it shows no values.</p>',
    replies: [
      {
        by: 'programmer',
        minutesLater: 45,
        isSolution: true,
        likedBy: ['electrician'],
        html: '<p>The hashes mean that the panel has no connection. The CPU’s address is compiled into the panel’s own project, so it is still calling the old one. Compile the HMI and download it too.</p>',
      },
    ],
  },
  {
    section: 'TIA Portal & S7',
    title: 'Analogue input on an S7-1200 reads 32767 with a 4-20 mA transmitter connected',
    by: 'apprentice',
    hoursAgo: 6,
    isQuestion: true,
    tags: ['S7-1200', '4-20 mA', 'I/O'],
    html: '<p>I expected 0 to 27648. It is a two-wire pressure transmitter on an SM 1231, and the channel’s light flashes red. What should I measure first?</p>',
    replies: [],
  },
  {
    section: 'TIA Portal & S7',
    title: 'Polling three meters behind one Modbus TCP gateway with MB_CLIENT',
    by: 'commissioning',
    hoursAgo: 1,
    isQuestion: true,
    tags: ['Modbus', 'S7-1200'],
    html: '<p>The meters are units 1 to 3 on the gateway’s RS-485 side, and it accepts only one connection. Is it sound to change <code>MB_Unit_ID</code> between requests on one instance? And how do you keep one dead meter from holding up the others?</p>',
    replies: [],
  },
];
