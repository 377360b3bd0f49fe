// The seats that this device has been given, and the QR code that it last scanned.
import { connect, socket, token } from '../device/connection'
import { tokenInLink } from '../device/link'

/** A KM may have several campaigns, and the player a seat in each. */
const MOST_SEATS = 5

const storedSeats = (): string[] => localStorage.getItem('seats')?.split(' ').filter(Boolean) ?? []
const storeSeats = (seats: string[]): void => localStorage.setItem('seats', seats.slice(0, MOST_SEATS).join(' '))
const addSeat = (seat: string): void => storeSeats([...new Set([seat, ...storedSeats()])])

function storedTokens(): string[] {
  const joinToken = localStorage.getItem('join')
  return [...storedSeats(), ...(joinToken ? [joinToken] : [])]
}

/** The token then leaves the address bar, where it could be shared by mistake. Returns whether there was one. */
function takeLink(): boolean {
  const [seat, join] = [tokenInLink('seat'), tokenInLink('join')]
  if (seat) addSeat(seat)
  if (join) localStorage.setItem('join', join)
  if (seat ?? join) history.replaceState(null, '', '#/')
  return Boolean(seat ?? join)
}

export function sitDown(): void {
  takeLink()
  connect(storedTokens)
  // A second scan opens in the tab that is there, and changes only what follows the #.
  window.addEventListener('popstate', () => takeLink() && location.reload())
  socket.on('answered', (seat) => {
    if (!seat) return
    addSeat(seat)
    connect()
  })
}

/** To play another character from this device. */
export function leaveSeat(): void {
  storeSeats(storedSeats().filter((seat) => seat !== token.value))
  location.reload()
}
