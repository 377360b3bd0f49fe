// Markdown as elements rather than as HTML, so that no text is ever parsed as markup.
import type { MarkedToken, Token, Tokens } from 'marked'
import { h, type VNodeChild } from 'vue'
import { anchorOf } from './guides'

/** What following a link does; nothing leaves its words as plain text. */
type Follow = (href: string) => (() => void) | undefined

const WRAPPERS = { paragraph: 'p', strong: 'b', em: 'em', del: 'del', blockquote: 'blockquote' }

export function drawMarkdown(tokens: Token[], follow: Follow): VNodeChild[] {
  const draw = (inner: Token[]): VNodeChild[] => drawMarkdown(inner, follow)
  const row = (cells: Tokens.TableCell[]): VNodeChild =>
    h(
      'tr',
      cells.map((cell) => h(cell.header && cell.text ? 'th' : 'td', draw(cell.tokens))),
    )

  return (tokens as MarkedToken[]).map((token) => {
    switch (token.type) {
      case 'paragraph':
      case 'strong':
      case 'em':
      case 'del':
      case 'blockquote':
        return h(WRAPPERS[token.type], draw(token.tokens))
      case 'heading':
        // One level down: the dialog has the title.
        return h(`h${token.depth + 1}`, { 'data-anchor': anchorOf(token.text), tabindex: -1 }, draw(token.tokens))
      case 'list':
        return h(
          token.ordered ? 'ol' : 'ul',
          token.items.map((item) => h('li', draw(item.tokens))),
        )
      case 'table':
        return h('table', { class: 'table' }, [h('thead', [row(token.header)]), h('tbody', token.rows.map(row))])
      case 'link': {
        const go = follow(token.href)
        if (!go) return draw(token.tokens)
        const onClick = (event: Event): void => {
          event.preventDefault()
          go()
        }
        return h('a', { href: token.href, onClick }, draw(token.tokens))
      }
      case 'code':
        return h('pre', token.text)
      case 'codespan':
        return h('code', token.text)
      case 'text':
        return token.tokens ? draw(token.tokens) : token.text
      case 'escape':
        return token.text
      default:
        return undefined
    }
  })
}
