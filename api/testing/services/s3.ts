import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CreateBucketCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import type { S3Config } from '@api/config/config';
import { freePort } from '@api/system/free-port';
import { findService, makeTempDir, removeDir, startChild, type Child } from './child';

const BUCKET = 'uploads';
const REGION = 'us-east-1';
const INNER_PORTS = ['master.port', 'volume.port', 'filer.port'];

export interface S3Service {
  config: S3Config;
  /** For outages: `signal('SIGSTOP')` freezes it and `signal('SIGCONT')` thaws it. */
  signal: Child['signal'];
  stop: () => Promise<void>;
}

async function portFlags(): Promise<string[]> {
  const names = [...INNER_PORTS.flatMap((name) => [name, `${name}.grpc`]), 's3.port.grpc'];
  return Promise.all(names.map(async (name) => `-${name}=${await freePort()}`));
}

/** SeaweedFS as a real S3 that checks signatures, with one bucket. */
export async function startS3(): Promise<S3Service> {
  const program = await findService('weed', 'seaweedfs');
  const folder = await makeTempDir();
  const port = await freePort();
  const credentials = { accessKeyId: 'setpoint', secretAccessKey: randomUUID() };
  const keys = { accessKey: credentials.accessKeyId, secretKey: credentials.secretAccessKey };
  const identities = [{ name: 'forum', credentials: [keys], actions: ['Admin', 'Read', 'Write'] }];
  await writeFile(join(folder, 's3.json'), JSON.stringify({ identities }));

  const flags = [
    ...['-dir=.', '-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-master.telemetry=false'],
    ...['-master.peers=none', '-master.volumeSizeLimitMB=64', '-volume.max=50'],
    ...['-s3', '-s3.config=s3.json', `-s3.port=${port}`, '-s3.port.iceberg=0'],
    ...(await portFlags()),
  ];
  const child = startChild(program, ['server', ...flags], { cwd: folder });

  const endpoint = `http://127.0.0.1:${port}`;
  const client = new S3Client({ endpoint, region: REGION, credentials, forcePathStyle: true });
  const succeeds = (request: Promise<unknown>): Promise<boolean> =>
    request.then(Boolean, () => false);
  await child.until(() => succeeds(client.send(new CreateBucketCommand({ Bucket: BUCKET }))));
  // It answers before its volume server is ready to store anything.
  const probe = { Bucket: BUCKET, Key: 'ready', Body: 'yes' };
  await child.until(() => succeeds(client.send(new PutObjectCommand(probe))));
  client.destroy();

  return {
    config: { bucket: BUCKET, endpoint, region: REGION, credentials },
    signal: child.signal,
    stop: () => child.stop('SIGKILL').then(() => removeDir(folder)),
  };
}
