import { expect, it } from 'vitest';
import { networkAddresses } from './network-addresses';

const adapter = (address, mac = '3c:52:82:00:00:01') => [
  { address, mac, family: 'IPv4', internal: address === '127.0.0.1' },
];

it.each([
  ['vEthernet (WSL)', adapter('172.28.0.1', '00:15:5d:01:02:03')],
  ['Ethernet 2', adapter('192.168.56.1', '0a:00:27:00:00:11')],
  ['VMware Network Adapter VMnet8', adapter('192.168.80.1')],
  ['ProtonVPN', adapter('10.2.0.2')],
  ['Office', adapter('192.168.200.2', '00:00:00:00:00:00')],
  ['docker0', adapter('172.17.0.1')],
  ['utun3', adapter('100.64.0.7')],
  ['Ethernet', adapter('169.254.3.4')],
  ['lo', adapter('127.0.0.1')],
])("puts the hall's network before %s", (name, other) => {
  for (const real of ['Wi-Fi', 'enp3s0']) {
    expect(networkAddresses({ [name]: other, [real]: adapter('10.0.0.5') })[0]).toBe('10.0.0.5');
  }
});
