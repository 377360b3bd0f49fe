import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { MAX_BUILDER_CHARACTERS, MAX_LINK_BYTES } from '@shared/core/limits'
import BUILT from '@shared/k20/builder/fixtures/03.builder.json'
import { describeFailure } from '@shared/wording/refusals'
import { readBytes } from './read'
import { ADDRESS, COMPACT, bytesOf, failureFor, linkOf } from './testing/files'

const read = async (content: unknown) =>
  (await readBytes('link', bytesOf(content))).characters.map(({ character }) => ({ ...character, id: '' }))

const LINK = linkOf(COMPACT)
const PAYLOAD = LINK.slice(ADDRESS.length)
const OTHER = linkOf({ ...COMPACT, n: 'Anna' })
const wrapped = (separator: string) => LINK.match(/.{1,30}/g)!.join(separator)

test('a link gives every field that it holds', async () => {
  expect(await read(LINK)).toMatchObject([
    {
      edition: 'k20',
      name: 'Pál',
      kind: 'njk',
      race: 'elf',
      attributes: { ero: 1, ugyesseg: 2, onuralom: -1 },
      hm: { te: 1, ve: 0 },
      cm: 2,
      skills: [{ id: 'kardvivas', level: 3 }],
      fortelyok: [{ id: 'kitartas', gift: true }, { subject: 'Elf', fok: 2, native: true }, { id: 'vaksag' }],
      weapons: [{ id: 'tor', kind: 'melee', quality: 1, mesterfegyver: 1 }, { id: 'elf-ij' }],
      hatterek: [{ name: 'Üldözött', category: 'karma' }],
      armour: { structure: 'bor', pieces: ['mellvert', 'sisak'], worn: true },
      shield: { size: 'kis', place: 'back' },
      equipment: [{ name: 'Sátor', size: 'large' }],
      extra: { webBuilder: { kor: 40, előtörténet: { származás_helye: 'Elfendel' } } },
    },
  ])
})

test("a link that the builder made gives its file's build", async () => {
  const [linked] = await read(readFileSync('shared/k20/builder/fixtures/03.link.txt'))
  const [saved] = await read(BUILT)
  expect(linked).toEqual({
    ...saved,
    weapons: saved!.weapons.map(({ hand, ...weapon }) => weapon),
    shield: { size: 'kozepes', place: 'back' },
    extra: linked!.extra,
  })
})

describe('a link as people save and paste it', () => {
  test.each([
    ['a byte-order mark', `\uFEFF${LINK}\r\n`],
    ['line breaks', wrapped('\r\n')],
    ['spaces', wrapped(' ')],
    ['invisible letters', wrapped('\u200B')],
    ['quoted lines', `> ${wrapped('\n> ')}`],
    ["a mail's soft breaks", wrapped('=\r\n')],
    ['words around it', `Szia! Itt a #1 karakterem: ${LINK} majd nézd meg`],
    ['words in another encoding', Buffer.from(`Kész: ${LINK} köszi`, 'latin1')],
    ['quotes', `"${LINK}"`],
    ['angle brackets', `<${LINK}>.`],
    ['percent-escapes', `https://example.org/?u=${encodeURIComponent(wrapped('\n'))}&h=1`],
    ['a tracking query', LINK.replace('#', '?fbclid=abc#')],
    ['a shortcut', `[InternetShortcut]\r\nURL=${LINK}\r\nIconIndex=0\r\n`],
    ['a chat line', `[12:03] Pál: ${LINK}`],
    ['Markdown', `[${LINK}](${LINK})`],
    ['its shortened label', `${ADDRESS}${PAYLOAD.slice(0, 3)}... <${LINK}>`],
    ['a label without dots', `${LINK.slice(0, 60)} ${LINK}`],
    ['a label of the address alone', `${ADDRESS}… ${LINK}`],
    ['a long label of a shortened address', `https://…#${PAYLOAD.slice(0, 50)}... ${LINK}`],
    ['a label in Markdown', `[${LINK.slice(0, 50)}…${LINK.slice(-6)}](${LINK})`],
    ['a label in HTML', `<a href="${LINK}">${LINK.slice(0, 50)}&hellip;</a>`],
    ['no address', LINK.slice(ADDRESS.length)],
  ])('with %s reads as the clean one', async (_, text) => expect(await read(text)).toEqual(await read(LINK)))

  test('with others gives them all in order', async () => {
    expect((await read(`${LINK}\nAnna: ${OTHER}\n`)).map(({ name }) => name)).toEqual(['Pál', 'Anna'])
  })
})

test.each([
  ['cut short', LINK.slice(0, -5), 'cut short'],
  ['cut short among others', `${LINK.slice(0, -40)}\n${OTHER}`, 'cut short'],
  ['only a label', `${LINK.slice(0, 50)}...`, 'cut short'],
  ['empty', ADDRESS, 'cut short'],
  ['no JSON', linkOf('Kedves KM!'), 'damaged'],
  ['no character', linkOf({ sv: 2 }), 'damaged'],
  ['newer', linkOf({ sv: 3 }), 'newer release'],
  ['out of scale', `${OTHER}\n${linkOf({ ...COMPACT, t: 99 })}`, '#2 Pál: tsz: 99 is too high'],
  ['over-inflating', linkOf(' '.repeat(MAX_LINK_BYTES + 1)), 'too large when unpacked: the limit is 1 MB'],
  ['in a huge text', LINK + ' '.repeat(MAX_LINK_BYTES), 'too large: the limit is 1 MB'],
  ['one of too many', `${LINK}\n`.repeat(MAX_BUILDER_CHARACTERS + 1), 'too many characters'],
])('a link that is %s is refused', async (_, text, message) => {
  expect(describeFailure((await failureFor(text))!, 'en')).toContain(message)
})
