// `--host ADDRESS[:PORT]`: the window opens with its table open there.
import { isIPv4 } from 'node:net'
import { InvalidArgumentError } from 'commander'
import type { ListenAddress } from '../live-table/listener'

export type HostPlace = Pick<ListenAddress, 'address'> & Partial<ListenAddress>

export interface TableLinks {
  join: string
  screen: string
  seats: { name: string; url: string }[]
}

const MAX_PORT = 65_535

export function hostPlace(text: string): HostPlace {
  const [, name = '', port] = /^([^:]*)(?::(\d+))?$/.exec(text.trim()) ?? []
  const address = name === 'localhost' ? '127.0.0.1' : name
  if (!isIPv4(address) || address === '0.0.0.0' || Number(port) > MAX_PORT)
    throw new InvalidArgumentError(
      "Give one of this computer's IPv4 addresses, such as 192.168.1.20 or 192.168.1.20:7420.",
    )
  return { address, port: port === undefined ? undefined : Number(port) }
}
