// Opens a thread from an alarm, prints its replies as they come, and ends when one is the solution.
//
//   SETPOINT_URL=… SETPOINT_TOKEN=… node alarm-thread.js SECTION_ID ALARM_ID 'What happened'
import { io } from 'socket.io-client';

/** @typedef {{ id: number, content: string, isAccepted: boolean, author: { username: string } }} Reply */

const { SETPOINT_URL: forum = 'http://localhost:3000', SETPOINT_TOKEN: token } = process.env;
const [sectionId, alarmId, description] = process.argv.slice(2);
if (!token || !sectionId || !alarmId || !description) {
  console.error('Set SETPOINT_TOKEN, and give a section id, an alarm id and a description.');
  process.exit(2);
}
const signedIn = { Authorization: `Bearer ${token}` };

/**
 * @param {string} path
 * @param {{ method?: string, body?: string, headers?: Record<string, string> }} [request]
 */
async function call(path, request = {}) {
  const headers = { ...signedIn, 'Content-Type': 'application/json', ...request.headers };
  const response = await fetch(new URL(path, forum), { ...request, headers });
  const answer = await response.json();
  if (!response.ok) throw new Error(`${response.status}: ${answer.message}`);
  return answer;
}

const post = await call('/api/posts', {
  method: 'POST',
  // An alarm that chatters, or a script that runs twice, still makes one thread.
  headers: { 'Idempotency-Key': `alarm ${encodeURIComponent(alarmId)}` },
  body: JSON.stringify({
    sectionId: Number(sectionId),
    title: `Alarm ${alarmId}: ${description}`,
    content: `<p>${description.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</p>`,
    isQuestion: true,
    tags: ['alarm'],
  }),
});
console.log(`Thread: ${new URL(`/posts/${post.id}`, forum).href}`);

const socket = io(forum, { extraHeaders: signedIn });
const shown = new Set();

/** @param {Reply} reply */
function show({ id, author, content, isAccepted }) {
  if (!shown.has(id)) console.log(`@${author.username}: ${content}`);
  shown.add(id);
  if (isAccepted && socket.connected) {
    console.log(`Solved by @${author.username}`);
    socket.close();
  }
}

// Events are not kept for a socket that is away: subscribe first, then read what was missed.
socket.on('connect', async () => {
  await socket.emitWithAck('subscribe', `post:${post.id}`);
  for (const reply of await call(`/api/posts/${post.id}/comments`)) show(reply);
});
socket.on('comment:created', show).on('comment:updated', show);
