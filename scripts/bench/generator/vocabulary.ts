// Each list runs from the commonest word to the rarest.

const list = (words: string): string[] => words.trim().split(/\s*,\s*/);

export const THINGS = list(`
  tag, server, alarm, controller, value, connection, gateway, screen, module, script, network, drive,
  historian, client, driver, pump, program, device, database, signal, trend, valve, firmware, port,
  query, routine, timer, input, output, panel, motor, register, licence, project, switch, template,
  cable, sensor, report, setpoint, address, certificate, backup, transmitter, tank, interlock, rack,
  archive, loop, service, faceplate, popup, binding, counter, conveyor, encoder, relay, recipe, batch,
  firewall, subnet, buffer, timestamp, deadband, scan class, chassis, power supply, flow meter, radio,
  contactor, breaker, boiler, chiller, compressor, mixer, filler, palletiser, blower, actuator,
  positioner, thermocouple, load cell, totaliser, sequencer, watchdog, heartbeat, handshake, array,
  structure, instruction, rung, coil, bit, word, checksum, terminator, shield, ground, fibre link,
  repeater, modem, broker, topic, payload, subscription, session, redundancy pair, snapshot, collector,
  interface, analysis, event frame, dashboard, symbol, animation, keypad, printer, scanner, servo, axis,
  gearbox, brake, resolver, light curtain, safety relay, guard door, clarifier, digester, lift station,
  reservoir, turbine, inverter, substation, feeder, recloser, kiln, extruder, centrifuge, autoclave`);

export const PRODUCTS = list(`
  Ignition, Modbus, OPC UA, ControlLogix, Studio 5000, InTouch, PI Vision, SQL Server, CompactLogix,
  FactoryTalk View, EtherNet/IP, Perspective, PowerFlex 525, MQTT, S7-1500, TIA Portal, PanelView,
  System Platform, Kepware, M580, RSLogix 500, Profinet, S7-1200, Control Expert, AF SDK, RS-485, DNP3,
  WinCC, MicroLogix, Altivar, Geo SCADA, Kinetix, DeviceNet, Profibus, BACnet, HART, Sparkplug, CODESYS,
  TwinCAT, Citect, DataLink, Jython, C#, PowerShell, IO-Link, IEC 61850, ControlNet, Stratix, OPC DA`);

export const SYMPTOMS = list(`
  fails, stops responding, times out, drops out, reads zero, freezes, restarts, shows bad quality,
  trips, disconnects, lags, reports an error, loses data, faults, drifts, oscillates, overflows, hangs,
  flickers, rejects writes, goes stale, skips samples, doubles its count, overheats, chatters, stalls,
  resets itself, runs backwards, ignores the limit, swaps bytes, leaks memory, overshoots, saturates`);

export const ACTIONS = list(`
  check, restart, update, configure, replace, read, change, test, enable, disable, write, export, reset,
  import, scale, monitor, download, upload, install, map, poll, log, filter, trace, tune, calibrate,
  rename, migrate, isolate, rewire, force, latch, simulate, compare, deploy, restore, purge, renew,
  synchronise, throttle, debounce, backfill, terminate, reseat, flash, inhibit, acknowledge, shelve`);

export const QUALITIES = list(`
  new, old, second, remote, same, main, local, analog, digital, redundant, default, primary, spare,
  slow, wrong, missing, shared, virtual, serial, managed, faulty, stale, isolated, legacy, temporary,
  upstream, downstream, unsigned, floating, retentive, periodic, nested, expired, duplicate, noisy`);

export const OCCASIONS = list(`
  after a restart, at random, every few minutes, since the upgrade, under load, at night, on start-up,
  after a power cut, during a download, at shift change, over the VPN, in manual mode, after failover,
  when the line is running, once a week, in cold weather, at midnight, after the clocks changed,
  during a backup, since we moved the cabinet, with two clients open, on the first scan, after washdown`);

export const TAG_NAMES = [...PRODUCTS, ...THINGS];

export const TITLES = [
  '{product} {thing} {symptom} {occasion}',
  'How to {action} a {quality} {thing} in {product}?',
  '{part} {symptom} with fault {code}',
  'Error {code} when I {action} the {thing}',
  '{rare} {thing} {symptom} on {product}',
  'Best way to {action} {thing} and {thing} from {product}',
  'Why {quality} {thing} {symptom} after we {action} the {rare}',
  '{product} to {product}: {thing} {symptom}',
  'Cannot {action} {name} on {part}',
];

export const SENTENCES = [
  'The {quality} {thing} {symptom} {occasion}.',
  'You should {action} the {thing} before you {action} the {thing}.',
  'We use {product} with a {quality} {thing} and about {number} {thing}s.',
  'I tried to {action} the {rare} {thing}, but it still {symptom}.',
  'Did you {action} the {thing} on the {product} side?',
  'That worked, thanks: the {thing} was the problem.',
  'The log shows error {code} {occasion}.',
  'In our plant the {rare} {symptom} unless we {action} its {thing}.',
  'It is a {part} with firmware {number}.',
  'The {thing} named {name} {symptom}, while the {quality} one is fine.',
  'Have a look at the {rare} setting under {rare} in the manual.',
  'If the {thing} {symptom}, {action} it and wait {number} seconds.',
  'Support told us to {action} the {rare}, which made no difference to the {rare}.',
  'Our {thing} is at {address} and the {thing} is set to {number}.',
];
