import { BOOK } from '@shared/k20/catalog/book'

const LIST_ITEM = /^\s*[-*] [^[\p{L}\n]*\[([^\]]+)\]\((?:\.\.\/)*(fortelyok\.[^)#]+)\.md[^)]*\)(.*)/gmu

/**
 * The list items that begin with a link to a fortély, each with the rest of its line. The link's text goes before its
 * target, as some of the book's links lead to the wrong page.
 */
export const listedFortelyok = (text: string): { name: string; rest: string }[] =>
  [...text.matchAll(LIST_ITEM)].map(([, label = '', page, rest = '']) => ({
    name: (BOOK.fortelyok.find(label) ?? BOOK.fortelyok.all.find((fortely) => fortely.page === page))?.name ?? label,
    rest,
  }))
