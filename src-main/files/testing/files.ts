import { strToU8 } from 'fflate'
import { failureOf, type Failure } from '@shared/core/refusal'
import { readBytes } from '../read'

export const bytesOf = (content: unknown): Uint8Array =>
  content instanceof Uint8Array ? content : strToU8(typeof content === 'string' ? content : JSON.stringify(content))

export const failureFor = (content: unknown): Promise<Failure | undefined> =>
  readBytes('próba.json', bytesOf(content)).then(() => undefined, failureOf)

export const ARCHER = {
  format: 'szilank-character',
  version: 1,
  id: '00000000-0000-4000-8000-00000000000a',
  name: 'Lövész Örs',
  race: 'Félelf',
  level: 4,
  attributes: { Erő: -1, Önuralom: 2 },
  hm: { te: 1, ve: 0 },
  skills: [
    { name: 'Íjászat', level: 4 },
    { name: 'Szakma', subject: 'kovács', level: 3 },
  ],
  fortelyok: [{ name: 'Tájtípus: erdős', fok: 1, gift: true }],
  weapons: [{ name: 'Hosszú íj', kind: 'ranged', mesterfegyver: 1, attribute: 'Erő' }],
  armour: { structure: 'bor', pieces: ['mellvert', 'sisak'] },
}
