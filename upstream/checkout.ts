// Reads a checkout of the k20 book: the web builder's tables under data/, and the pages under md/.
import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs'
import { join, sep } from 'node:path'
import { z } from 'zod'

/** The folder is no checkout, or one of its files is not laid out as we read it. */
export class LayoutError extends Error {}

export interface Checkout {
  /** A file of data/tables, by its name less the extension. */
  table<Value>(name: string, schema: z.ZodType<Value>): Value
  /** Every page, named as the catalog does: its path under md/, less the extension. */
  pages: string[]
  page(name: string): string
}

const FOLDERS = ['md', 'data/tables']

function parsedJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    throw new LayoutError(`${file} is not JSON: ${String(error)}`)
  }
}

export function openCheckout(folder: string): Checkout {
  const missing = FOLDERS.find((name) => !existsSync(join(folder, name)) || !statSync(join(folder, name)).isDirectory())
  if (missing) throw new LayoutError(`${folder} is not a checkout of the k20 book: it has no ${missing} folder.`)

  function read(file: string): string {
    if (!existsSync(join(folder, file))) throw new LayoutError(`${file} is missing.`)
    return readFileSync(join(folder, file), 'utf8').normalize().replaceAll('\r\n', '\n')
  }

  return {
    table(name, schema) {
      const file = `data/tables/${name}.json`
      const result = schema.safeParse(parsedJson(read(file), file))
      if (result.success) return result.data
      const [{ path = [], message = '' } = {}] = result.error.issues
      throw new LayoutError(`${file} has another layout, at ${z.core.toDotPath(path) || 'its top'}: ${message}.`)
    },
    pages: readdirSync(join(folder, 'md'), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.md'))
      .map((file) => file.slice(0, -'.md'.length).replaceAll(sep, '/'))
      .sort(),
    page: (name) => read(`md/${name}.md`),
  }
}

/** An empty table is a change of layout, not a book with nothing in it. */
export const rows = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodArray<z.ZodObject<Shape>> =>
  z.array(z.object(shape)).min(1)

export function pagesIn(checkout: Checkout, folder: string): string[] {
  const pages = checkout.pages.filter((page) => page.startsWith(folder))
  if (pages.length === 0) throw new LayoutError(`md/${folder} has no pages.`)
  return pages
}

/** The text under the first heading that fits, as far as the next heading. */
export function textUnder(page: string, heading: RegExp): string | undefined {
  const parts = page.split(/^#+ /m).slice(1)
  return parts.find((part) => heading.test(part.split('\n', 1).join('')))?.replace(/.*/, '')
}
