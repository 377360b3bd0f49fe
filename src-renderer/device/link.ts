import type { TableLinkKind } from '@shared/live-table/messages'

/** The token in the page's address, if that is a link of this kind. */
export const tokenInLink = (kind: TableLinkKind): string | undefined =>
  new URLSearchParams(location.hash.slice(1)).get(kind) ?? undefined
