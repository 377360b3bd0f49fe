// The network between a phone and the table, on loopback. It can go silent, as Wi-Fi does: nothing passes, nothing closes.
import { once } from 'node:events'
import { connect, createServer, type AddressInfo, type Socket } from 'node:net'

export async function lineTo(link: string) {
  const url = new URL(link)
  const port = Number(url.port)
  const sockets = new Set<Socket>()
  const lost = new WeakSet<Socket>()
  let isSilent = false

  function forward(from: Socket, to: Socket) {
    sockets.add(from)
    if (isSilent) lost.add(from)
    from.on('data', (bytes) => {
      if (!lost.has(from)) to.write(bytes)
      // As a router does with a connection that it has forgotten.
      else if (!isSilent) from.resetAndDestroy()
    })
    from.on('close', () => lost.has(from) || to.end())
    from.on('error', () => undefined)
  }
  const server = createServer((phone) => {
    const table = connect(port, '127.0.0.1')
    forward(phone, table)
    forward(table, phone)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  url.port = String((server.address() as AddressInfo).port)

  return {
    link: url.href,
    goSilent() {
      isSilent = true
      sockets.forEach((socket) => lost.add(socket))
    },
    comeBack: () => void (isSilent = false),
    close() {
      sockets.forEach((socket) => socket.destroy())
      server.close()
    },
  }
}
