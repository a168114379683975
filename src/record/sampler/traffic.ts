// What the kernel's counters say about the use of the network, in a container and on the host.
import { sumBy } from '../../model/collections.js';
import { findNumber, KernelFile, readOnce } from './kernel-files.js';

interface Counters {
  bytes: number;
  packets: number;
}

interface Device {
  name: string;
  took: Counters;
  sent: Counters;
}

/** The packets that a container took, and the bytes of data in each direction. */
export interface Traffic {
  packets: number;
  took: number;
  sent: number;
}

/** The engine announces a new address with ARP. No other frame is this short. */
const ARP_FRAME_BYTES = 42;
/** A TCP packet with no data in it. */
const HEADER_BYTES = 66;
const DEVICE = /^ *(\S+): *(\d+) +(\d+)(?: +\d+){6} +(\d+) +(\d+)/gm;
/** A bridge counts only what passes between the host and its containers, and not what they send each other. */
const BRIDGE = /^(?:docker\d|br-|podman|cni)/;
/** Less data than this, in bytes a second, may be the runner's own talk with its server. */
const SLOWEST_DOWNLOAD = 8000;

function parseDevices(text: string): Device[] {
  return [...text.matchAll(DEVICE)].map(([, name = '', ...counts]) => {
    const [tookBytes = 0, tookPackets = 0, sentBytes = 0, sentPackets = 0] = counts.map(Number);
    return { name, took: { bytes: tookBytes, packets: tookPackets }, sent: { bytes: sentBytes, packets: sentPackets } };
  });
}

function addUp(devices: readonly Device[]): Traffic {
  const measureData = ({ bytes, packets }: Counters): number => bytes - packets * HEADER_BYTES;
  return {
    packets: sumBy(devices, ({ took }) => took.packets),
    took: sumBy(devices, ({ took }) => measureData(took)),
    sent: sumBy(devices, ({ sent }) => measureData(sent)),
  };
}

export class ContainerNetwork {
  /** It has sent nothing but ARP, and taken no datagram, which needs no answer. */
  isSilent = true;
  total: Traffic = { packets: 0, took: 0, sent: 0 };
  private segments = 0;
  private lastCounters = '';

  constructor(private readonly pid: number) {}

  /** Returns the traffic since the last look, if some of it was TCP from outside. It is false once the process has gone. */
  look(): Traffic | undefined | false {
    const counters = readOnce(`/proc/${this.pid}/net/dev`);
    // With no new packet on any device, the protocols have nothing new either.
    if (counters !== '' && counters === this.lastCounters) return undefined;
    this.lastCounters = counters;
    const devices = parseDevices(counters);
    const protocols = readOnce(`/proc/${this.pid}/net/snmp`);
    const allSegments = findNumber(protocols, /^Tcp: (?:-?\d+ ){9}(\d+)/m);
    if (devices.length === 0 || allSegments === undefined) return false;
    const outer = devices.filter(({ name }) => name !== 'lo');
    this.isSilent &&=
      findNumber(protocols, /^Udp: (\d+)/m) === 0 &&
      outer.every(({ sent }) => sent.bytes === sent.packets * ARP_FRAME_BYTES);

    const before = { ...this.total, segments: this.segments };
    this.total = addUp(outer);
    this.segments = allSegments - addUp(devices.filter(({ name }) => name === 'lo')).packets;
    const { packets, took, sent } = this.total;
    if (packets === before.packets || this.segments <= before.segments) return undefined;
    return {
      packets: packets - before.packets,
      took: Math.max(0, took - before.took),
      sent: Math.max(0, sent - before.sent),
    };
  }
}

export class HostNetwork {
  private readonly file = new KernelFile('/proc/self/net/dev');
  private last = this.read();

  /** `avoidedContainers` is known only where the engine's bridges are in sight. */
  look(seconds: number): { isDownloading: boolean; avoidedContainers: boolean; loopback: Traffic } {
    const before = this.last;
    const { outer, bridged, loopback } = (this.last = this.read());
    const since = (key: keyof Traffic): number => loopback[key] - before.loopback[key];
    return {
      isDownloading: outer - before.outer > seconds * SLOWEST_DOWNLOAD,
      avoidedContainers: bridged !== undefined && bridged === before.bridged,
      loopback: { packets: since('packets'), took: since('took'), sent: since('sent') },
    };
  }

  close(): void {
    this.file.close();
  }

  private read() {
    const devices = parseDevices(this.file.read().replace(/^ *veth.*\n/gm, ''));
    const bridges = devices.filter(({ name }) => BRIDGE.test(name));
    return {
      outer: addUp(devices.filter((device) => !bridges.includes(device))).took,
      bridged: bridges.length > 0 ? addUp(bridges).packets : undefined,
      loopback: addUp(devices.filter(({ name }) => name === 'lo')),
    };
  }
}
