import { code, table, type SampleThread } from './thread';

export const SOFTWARE_THREADS: SampleThread[] = [
  {
    section: 'Scripting',
    title: 'Gateway timer script takes seconds to read 400 tags',
    by: 'member',
    hoursAgo: 16,
    isQuestion: true,
    tags: ['Ignition', 'Jython', 'performance'],
    likedBy: ['historian', 'integrator'],
    html: `<p>This adds up the flow of 400 wells every five seconds, and sometimes it has not finished when the next run is due.</p>
${code(
  'python',
  `total = 0
for n in range(1, 401):
    path = "[default]Wells/W%03d/Flow" % n
    total += system.tag.readBlocking([path])[0].value
system.tag.writeBlocking(["[default]Field/TotalFlow"], [total])`,
)}`,
    replies: [
      {
        by: 'integrator',
        minutesLater: 18,
        isSolution: true,
        likedBy: ['member', 'historian', 'programmer'],
        html: `<p>That is 400 blocking calls. <code>readBlocking</code> takes a list so that you can make one. Check the quality too, or a well that is offline will stop the script with a <code>None</code>.</p>
${code(
  'python',
  `paths = ["[default]Wells/W%03d/Flow" % n for n in range(1, 401)]
values = system.tag.readBlocking(paths)
good = [qv.value for qv in values if qv.quality.isGood()]

system.tag.writeBlocking(
    ["[default]Field/TotalFlow", "[default]Field/WellsReporting"],
    [sum(good), len(good)],
)`,
)}`,
      },
      {
        by: 'historian',
        minutesLater: 475,
        answersPrevious: true,
        likedBy: ['integrator'],
        html: '<p>Put <code>WellsReporting</code> on the same trend. Otherwise a radio outage looks just like a drop in production.</p>',
      },
    ],
  },
  {
    section: 'Perspective & Vision',
    title: 'Moving to grey screens: what got the operators on board',
    by: 'integrator',
    hoursAgo: 150,
    isQuestion: false,
    tags: ['HMI design', 'ISA-101'],
    likedBy: ['member', 'electrician', 'admin', 'network'],
    html: `<p>Nobody likes losing their green pumps. Three things help:</p>
<ul><li><strong>Give before you take.</strong> Add small trends and normal-range bars first, and drain the colour later.</li><li><strong>Keep alarm colours for alarms</strong>, and pair each with a shape and a number.</li><li><strong>Replay a real upset</strong> on the old and the new overview, side by side.</li></ul>`,
    replies: [
      {
        by: 'electrician',
        minutesLater: 200,
        likedBy: ['integrator'],
        html: '<p>And write RUNNING or STOPPED beside the symbol. Two shades of grey look the same on a panel in the sun.</p>',
      },
    ],
  },
  {
    section: 'Historian',
    title: 'Hourly averages from SQL do not match the trend',
    by: 'member',
    hoursAgo: 52,
    isQuestion: true,
    tags: ['SQL', 'historian', 'reports'],
    likedBy: ['historian'],
    html: '<p>I take <code>AVG(Value)</code> over the stored rows of a flow meter. For an hour in which the line was stopped for 50 minutes, the report still shows nearly full flow. Why?</p>',
    replies: [
      {
        by: 'historian',
        minutesLater: 65,
        isSolution: true,
        likedBy: ['member', 'integrator'],
        html: `<p>The tag is stored on change. Fifty minutes at zero is one row, and ten noisy minutes are hundreds. You need a time-weighted average, which the historian can work out for you:</p>
${code(
  'sql',
  `SELECT DateTime, TagName, Value
FROM Runtime.dbo.History
WHERE TagName = 'FT101.PV'
  AND wwRetrievalMode = 'Average'
  AND wwResolution = 3600000 -- one hour, in milliseconds
  AND DateTime > '2025-09-01 00:00'
  AND DateTime <= '2025-09-02 00:00';`,
)}
<p>By default each row carries the time at which its hour ends.</p>`,
      },
    ],
  },
  {
    section: 'Asset Framework',
    title: 'Reading thousands of PI points with the AF SDK: use the bulk calls',
    by: 'historian',
    hoursAgo: 420,
    isQuestion: false,
    tags: ['AF SDK', 'C#', 'performance'],
    likedBy: ['integrator', 'member', 'network'],
    html: `<p>Calling <code>CurrentValue()</code> on each point costs a round trip each. A <code>PIPointList</code> asks for all of them together.</p>
${code(
  'csharp',
  `PIServer server = new PIServers().DefaultPIServer;
var points = new PIPointList(PIPoint.FindPIPoints(server, "Unit2.*.PV"));

foreach (AFValue value in points.CurrentValue())
{
    if (value.IsGood)
        Console.WriteLine($"{value.PIPoint.Name}: {value.Value}");
}`,
)}`,
    replies: [
      {
        by: 'integrator',
        minutesLater: 310,
        html: '<p>If you call that in a loop to watch for changes, sign up with a <code>PIDataPipe</code> instead and you will not miss values between polls.</p>',
      },
    ],
  },
  {
    section: 'Data Archive & Interfaces',
    title: 'How do you choose exception and compression deviations?',
    by: 'integrator',
    hoursAgo: 270,
    kept: 'watched',
    isQuestion: true,
    tags: ['historian', 'compression'],
    likedBy: ['historian', 'member'],
    html: '<p>An inherited archive has the same deviation on every point, and slow temperatures look like straight lines. Is there a better rule than one number for all?</p>',
    replies: [
      {
        by: 'historian',
        minutesLater: 240,
        likedBy: ['integrator'],
        html: `<p>Start from what the instrument can resolve, then compare a day of raw data with what was kept.</p>
${table(['Kind of point', 'CompDev', 'ExcDev'], ['Analogue measurement', 'At most the instrument’s precision', 'Half of CompDev'], ['Setpoint or totaliser', '0, with compression on', '0'], ['Regulatory record', 'Compression off', 'Exception off'])}`,
      },
      {
        by: 'instruments',
        minutesLater: 15_800,
        html: '<p>The data sheet’s accuracy is usually too coarse for this. A transmitter repeats far better than it is accurate, and a slow drift is just what you want to see.</p>',
      },
    ],
  },
  {
    section: 'InTouch',
    title: 'One window takes eight seconds to open, but only on the thin clients',
    by: 'electrician',
    hoursAgo: 2,
    isQuestion: true,
    tags: ['InTouch', 'performance', 'RDS'],
    html: '<p>The tank farm overview has 60 embedded symbols, each with an OnShow script. It opens in a second at the engineering station and takes eight over Remote Desktop. The logger shows no warnings. How can I tell whether it is the scripts or the drawing?</p>',
    replies: [],
  },
  {
    section: 'Gateway & Tags',
    title: 'Every Modbus value in Ignition is one register off',
    by: 'instruments',
    hoursAgo: 2000,
    isQuestion: true,
    tags: ['Ignition', 'Modbus', 'addressing'],
    likedBy: ['electrician'],
    html: '<p>The analyser’s manual puts pH at holding register 100 and temperature at 101. <code>HR101</code> shows the pH, and <code>HR100</code> something else altogether.</p>',
    replies: [
      {
        by: 'member',
        minutesLater: 45,
        isSolution: true,
        likedBy: ['instruments', 'network', 'integrator'],
        html: '<p>Your manual lists the addresses as they go on the wire, from 0. The driver counts from 1, so <code>HR100</code> asks for address 99. Turn on zero-based addressing in the device’s advanced settings, and the manual’s numbers will work as they are.</p>',
      },
    ],
  },
  {
    section: 'Perspective & Vision',
    title: 'Thirty Perspective sessions run the same query every five seconds',
    by: 'historian',
    hoursAgo: 1000,
    isQuestion: true,
    tags: ['Ignition', 'SQL', 'performance'],
    html: '<p>Each wall display polls the shift’s production totals, and the database feels it. They all show the same figures. Can they share one result?</p>',
    replies: [
      {
        by: 'integrator',
        minutesLater: 70,
        isSolution: true,
        likedBy: ['historian', 'member'],
        html: '<p>Tick <em>Cache &amp; Share</em> on the query binding, and the gateway polls once for all of them. It only helps if the parameters are the same, so pass the start of the shift and not <code>now()</code>.</p>',
      },
    ],
  },
  {
    section: 'Gateway & Tags',
    title: 'History has a gap, and store and forward shows quarantined records',
    by: 'electrician',
    hoursAgo: 1400,
    isQuestion: true,
    tags: ['Ignition', 'historian'],
    html: '<p>The database’s disk was full over the weekend. It has room again and new values are stored, but the weekend is still missing from the trends.</p>',
    replies: [
      {
        by: 'integrator',
        minutesLater: 40,
        isSolution: true,
        likedBy: ['electrician', 'historian'],
        html: '<p>Records that the database keeps refusing are set aside, so that they do not block the rest, and they stay there until you act. Export them first as a copy, then retry them from the gateway’s store and forward page.</p>',
      },
    ],
  },
  {
    section: 'Gateway & Tags',
    title: 'A sump’s high-level alarm comes and goes 200 times an hour',
    by: 'member',
    hoursAgo: 125,
    isQuestion: true,
    tags: ['Ignition', 'alarms'],
    likedBy: ['electrician'],
    html: '<p>The limit is 80%, and the inflow makes waves of about 2% either way. The operators have started to shelve the alarm. Should I filter the signal?</p>',
    replies: [
      {
        by: 'integrator',
        minutesLater: 50,
        likedBy: ['member', 'instruments'],
        html: '<p>Leave the signal, and give the alarm a deadband wider than the waves. With 5%, it comes at 80 and clears only below 75, and it is no later than it is now.</p>',
      },
      {
        by: 'instruments',
        minutesLater: 190,
        html: '<p>A stilling well round the probe would take the waves out of the reading too.</p>',
      },
    ],
  },
];
