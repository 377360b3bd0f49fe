// The project's own guides and rulings, bundled so that Help needs no network.
import { Lexer, type Token } from 'marked'
import type { Language } from '@shared/core/text'

interface Guide {
  file: string
  /** The same for a guide and its translation. */
  topic: string
  language: Language
  title: string
  text: string
}

const TEXTS = import.meta.glob<string>(['../../docs/*guide*.md', '../../docs/rulings*.md'], {
  query: '?raw',
  import: 'default',
  eager: true,
})

const rank = ({ topic }: Guide): number => (topic === 'players-guide' ? 0 : topic.includes('guide') ? 1 : 2)

export const GUIDES = Object.entries(TEXTS)
  .map(([path, text]): Guide => {
    const file = path.replace(/.*\//, '')
    return {
      file,
      topic: file.replace(/\..*/, ''),
      language: file.endsWith('.hu.md') ? 'hu' : 'en',
      title: /^# (.*)/.exec(text)?.[1] ?? file,
      text,
    }
  })
  .sort((first, second) => rank(first) - rank(second))

export const tokensOf = ({ text }: Guide): Token[] => Lexer.lex(text)

/** As GitHub makes it, since the guides' links are written for there too. */
export const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-')

export interface GuideLocation {
  guide: Guide
  anchor?: string
}

/** Nothing for a link that leads out of Help. */
export function guideLocationOf(href: string, from: Guide): GuideLocation | undefined {
  const [file, anchor] = decodeURI(href).split('#')
  const guide = file ? GUIDES.find((known) => known.file === file) : from
  return guide && { guide, anchor }
}
