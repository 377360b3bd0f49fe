// Keeps the server listening on one address, through a lost network and the computer's sleep.
import { Refusal, failureOf, type Failure } from '@shared/core/refusal'
import { log } from '../log'
import type { Network } from './addresses'
import type { Room } from './room'
import { TableServer } from './server'

export interface ListenAddress {
  address: string
  port: number
}

const CHECK_MS = 3000

function refusalFor(error: unknown, { address, port }: ListenAddress): unknown {
  const { code } = Object(error) as NodeJS.ErrnoException
  if (code === 'EADDRINUSE' || code === 'EACCES') return new Refusal('port-taken', { port: String(port) })
  return code === 'EADDRNOTAVAIL' ? new Refusal('address-gone', { address }) : error
}

export class Listener {
  /** Why nobody can reach it now. */
  failure?: Failure
  private server?: TableServer
  private timer?: NodeJS.Timeout
  private working: Promise<unknown> = Promise.resolve()

  constructor(
    public place: ListenAddress,
    private readonly room: Room,
    private readonly setting: { network: Network; pagesFolder: string; onChange(): void },
  ) {}

  async start(): Promise<void> {
    await this.listen()
    this.timer = setInterval(() => this.check(), CHECK_MS).unref()
  }

  /** It never moves to another address by itself: that may be a café's network. */
  check(): Promise<unknown> {
    return (this.working = this.working
      .then(async () => {
        const { address } = this.place
        try {
          if (!this.setting.network.has(address)) throw new Refusal('address-gone', { address })
          if (!this.server && this.timer) await this.listen()
          this.failure = undefined
        } catch (error) {
          this.failure = failureOf(error)
          await this.closeServer()
        }
        // The other addresses may have changed too.
        this.setting.onChange()
      })
      .catch((error: unknown) => log('error', error)))
  }

  async stop(): Promise<void> {
    clearInterval(this.timer)
    this.timer = undefined
    await this.working
    await this.closeServer()
  }

  private async listen(): Promise<void> {
    const server = new TableServer(this.room, this.setting.pagesFolder)
    try {
      this.place = { ...this.place, port: await server.listen(this.place.address, this.place.port) }
    } catch (error) {
      throw refusalFor(error, this.place)
    }
    this.server = server
  }

  private async closeServer(): Promise<void> {
    const { server } = this
    this.server = undefined
    await server?.close()
  }
}
