import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';

type Adapters = NodeJS.Dict<NetworkInterfaceInfo[]>;

/** Adapters of VPNs, virtual machines and containers, which no phone in the hall is on. */
const VIRTUAL_NAME =
  /^(docker|br-|veth|virbr|lxc|lxd|vmnet|vboxnet|u?tun|tap|wg|ppp|zt)|vpn|virtual|vmware|hyper-v|wsl|tailscale|zerotier|wireguard|hamachi|nordlynx|warp|bluetooth/i;
/** Windows often calls them only "Ethernet 2". A tunnel has no hardware address at all. */
const VIRTUAL_HARDWARE = /^(00:00:00:00:00:00|0a:00:27|00:50:56:c0|00:15:5d|00:ff|02:42)/;
const WIRELESS_NAME = /^(wl|wi-?fi|wireless)/i;

/** Lower is likelier to be on the hall's own network. */
function rankOf(name: string, { address, mac }: NetworkInterfaceInfo): number {
  // An adapter gives itself such an address when it has found no network.
  if (address.startsWith('169.254.')) return 4;
  if (VIRTUAL_NAME.test(name) || VIRTUAL_HARDWARE.test(mac)) return 3;
  if (WIRELESS_NAME.test(name)) return 0;
  return address.startsWith('192.168.') ? 1 : 2;
}

/** This machine's addresses as they are now, with the one that a phone would use first. */
export function networkAddresses(adapters: Adapters = networkInterfaces()): string[] {
  return Object.entries(adapters)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map((each) => ({ address: each.address, rank: rankOf(name, each) })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}
