// A table that holds rules is code. Its names and descriptions are JSON in a `data` folder beside it, under the same ids.
import type { Phrase } from '../../core/phrase'
import type { Text } from '../../core/text'

export const phraseOf = ({ hu, en }: Text): Phrase => [hu, en]

type AsPhrases<Texts> = { [Key in keyof Texts]: NonNullable<Texts[Key]> extends Text ? Phrase : Texts[Key] }

/** Gives each row its id and its texts, in the order of `rows`. An id that only one side has is a type error. */
export function withTexts<Id extends string, Texts extends Partial<Record<keyof Texts, string | Text>>, Row>(
  texts: Record<Id, Texts>,
  rows: Record<NoInfer<Id>, Row>,
): ({ id: string } & AsPhrases<Texts> & Row)[] {
  return (Object.keys(rows) as Id[]).map((id) => {
    const fields = Object.entries(texts[id]) as [string, string | Text][]
    const phrases = fields.map(([key, text]) => [key, typeof text === 'string' ? text : phraseOf(text)])
    return { id, ...(Object.fromEntries(phrases) as AsPhrases<Texts>), ...rows[id] }
  })
}
