import { networkInterfaces } from 'node:os'
import type { NetworkAddress } from '@shared/api/live-table'

/** What the table needs to know of the computer's network. */
export interface Network {
  /** Those that another device could reach. */
  addresses(): NetworkAddress[]
  /** Whether it can be listened on. Loopback can. */
  has(address: string): boolean
  /** The name of the adapter that has the default route. */
  defaultAdapter(): Promise<string>
}

export const systemNetwork: Network = {
  addresses: () =>
    Object.entries(networkInterfaces()).flatMap(([name, own = []]) =>
      own.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => ({ name, address })),
    ),
  has: (address) =>
    Object.values(networkInterfaces()).some((own) =>
      own?.some((each) => each.address === address || (each.internal && address.startsWith('127.'))),
    ),
  defaultAdapter: async () => (await import('systeminformation/network-interface-default')).networkInterfaceDefault(),
}

/** The first adapter is often a virtual machine's, which no phone can reach. */
export async function usualAddress(network: Network): Promise<string | undefined> {
  const adapter = await network.defaultAdapter()
  const all = network.addresses()
  return (all.find(({ name }) => name === adapter) ?? all[0])?.address
}
