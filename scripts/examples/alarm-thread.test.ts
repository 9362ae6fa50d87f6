import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ok } from '@api/testing/client';
import { createReply, SECTION } from '@api/testing/content';
import { withForum } from '@api/testing/forum';
import { startChild } from '@api/testing/services/child';

const forum = withForum({ privateForum: true });

it('opens one thread for an alarm, and follows it until it is solved', async () => {
  const [station, engineer] = [await forum.member(), await forum.member('on_call')];
  const { token } = await ok(station.post('/api/tokens', { name: 'Alarm server' }));
  const run = () =>
    startChild(
      process.execPath,
      [
        join(import.meta.dirname, 'alarm-thread.js'),
        String(SECTION.scripting),
        'LT101-LO',
        'PV<SP for 5 min',
      ],
      { env: { SETPOINT_URL: forum.url, SETPOINT_TOKEN: token } },
    );

  const script = run();
  await script.until(() => script.output().includes('Thread:'));
  const [post] = await ok(engineer.get('/api/posts'));
  expect(post).toMatchObject({
    title: 'Alarm LT101-LO: PV<SP for 5 min',
    content: '<p>PV&lt;SP for 5 min</p>',
  });
  const reply = await createReply(engineer, post, { content: '<p>Open the inlet valve.</p>' });
  await script.until(() => script.output().includes('@on_call: <p>Open the inlet valve.</p>'));
  await ok(station.post(`/api/comments/${reply.id}/solution`));
  expect(await script.exitCode).toBe(0);

  const again = run();
  expect(await again.exitCode).toBe(0);
  expect(again.output()).toContain('Solved by @on_call');
  expect(await ok(engineer.get('/api/posts'))).toHaveLength(1);
});
