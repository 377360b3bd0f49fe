import { deflateSync } from 'node:zlib'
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

export const ADDRESS = 'https://kaktusztea.github.io/szilankrpg/#'

export const linkOf = (content: unknown): string => ADDRESS + deflateSync(bytesOf(content)).toString('base64url')

/** What a share link holds. */
export const COMPACT = {
  sv: 2,
  n: 'Pál',
  t: 3,
  k: 40,
  an: 'Elf',
  tu: [1, 0, 2, 0, 0, 0, -1, 0],
  hm: [1, 0],
  cm: 2,
  kp: [['Kardvívás', 3]],
  fo: [
    ['Kitartás', 1, 1],
    ['Nyelvismeret', 2, 'nyelv', 'Elf', 1],
    ['Mesterfegyver', 1, 'fegyver', 'Tőr'],
  ],
  ht: ['Elf', [], ['Üldözött']],
  fg: [['Tőr', 'Fullánk', 'acél', 1]],
  tf: ['Elf íj'],
  jk: false,
  fs: { vakság: true },
  pa: { alap: 'bőr', sisak: true },
  pj: 'kis',
  fl: { nt: [['Sátor', 2]] },
  sh: 'Elfendel',
}
