import { walkTokens } from 'marked'
import { expect, it } from 'vitest'
import { GUIDES, anchorOf, guideLocationOf, tokensOf } from './guides'

it('has every guide in both languages', () => {
  const topics = (language: string) => GUIDES.filter((guide) => guide.language === language).map(({ topic }) => topic)
  expect(topics('hu').toSorted()).toEqual(topics('en').toSorted())
  expect(topics('hu')[0]).toBe('players-guide')
})

it('has a heading for every link between the guides', () => {
  const broken: string[] = []
  for (const guide of GUIDES)
    walkTokens(tokensOf(guide), (token) => {
      const place = token.type === 'link' ? guideLocationOf(token.href, guide) : undefined
      if (!place?.anchor) return
      const anchors = [...place.guide.text.matchAll(/^#+ (.*)/gm)].map(([, heading]) => anchorOf(heading!))
      if (!anchors.includes(place.anchor)) broken.push(`${guide.file}: ${token.raw}`)
    })
  expect(broken).toEqual([])
})
