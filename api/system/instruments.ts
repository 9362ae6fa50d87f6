import { Gauge, Histogram, Registry } from 'prom-client';

export const registry = new Registry();

const SECONDS = [0.001, 0.005, 0.025, 0.1, 0.25, 1, 5, 30];

export const requestSeconds = new Histogram({
  name: 'setpoint_http_request_duration_seconds',
  help: 'Time from the arrival of a request to the end of its answer.',
  labelNames: ['route', 'method', 'status'],
  buckets: SECONDS,
  registers: [registry],
});

export const streamLagSeconds = new Histogram({
  name: 'setpoint_stream_lag_seconds',
  help: 'Time from the storing of an event until this server has passed it on.',
  buckets: SECONDS,
  registers: [registry],
});

export const openSockets = new Gauge({
  name: 'setpoint_sockets',
  help: 'Open sockets, by WebSocket or long-polling.',
  registers: [registry],
});
