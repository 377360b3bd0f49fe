import type { Phrase } from '../core/phrase'
import type { LiveTableCode } from '../core/refusal'

export const LIVE_TABLE_REFUSALS: Record<LiveTableCode, Phrase> = {
  'no-network': [
    'Ez a gép nincs hálózaton. Csatlakozz ugyanarra a wifire, mint a játékosok, vagy egy telefon hotspotjára.',
    'This computer is on no network. Join the same Wi-Fi as the players, or a phone’s hotspot.',
  ],
  'port-taken': [
    'A(z) {port} portot egy másik program használja, vagy nem engedélyezett.',
    'Port {port} is used by another program, or is not allowed.',
  ],
  'address-gone': [
    'Ennek a gépnek most nincs {address} címe: megszakadt a hálózat, vagy másikra váltott.',
    'This computer does not have the address {address} now: it has lost its network, or is on another.',
  ],
  'other-table-open': [
    'Egy másik kampány asztala van nyitva: {name}. Előbb zárd be azt és a játékosok képernyőjét.',
    'Another campaign’s table is open: {name}. Close it and the players’ screen first.',
  ],
  'table-not-open': ['Az asztal nincs megnyitva.', 'The table is not open.'],
  'request-gone': ['Az az eszköz már nem vár válaszra.', 'That device is no longer waiting for an answer.'],
  'no-campaign': [
    'Még nincs kampány, amelynek megnyílhatna az asztala.',
    'There is no campaign yet whose table could be opened.',
  ],
  'already-running': [
    'A program már fut ezekkel az adatokkal. Nyisd meg az asztalt az ablakában.',
    'The app is already running on this data. Open the table in its window.',
  ],
  'only-the-km': ['Ezt csak a KM teheti meg.', 'Only the KM can do that.'],
  'not-possible-now': ['Ez most nem lehetséges. Kérdezd a KM-et.', 'That is not possible now. Ask the KM.'],
  'undo-overtaken': [
    'Ezt már nem vonhatod vissza, mert azóta más is módosította.',
    'You can no longer undo that, as somebody else has changed it since.',
  ],
  'host-failed': [
    'A KM gépe ezt nem tudta elmenteni. Szólj a KM-nek.',
    'The KM’s computer could not save that. Tell the KM.',
  ],
  away: [
    'Nincs kapcsolat a KM gépével, így ez nem történt meg.',
    'There is no connection to the KM’s computer, so that has not happened.',
  ],
  'message-too-large': ['Ez túl nagy ahhoz, hogy elküldd.', 'That is too large to send.'],
  'too-many-messages': ['Túl sok üzenet jött egyszerre. Próbáld újra.', 'Too many messages came at once. Try again.'],
  'unreadable-message': [
    'A KM gépe nem értette az üzenetet. Töltsd újra az oldalt.',
    'The KM’s computer did not understand the message. Reload the page.',
  ],
}
