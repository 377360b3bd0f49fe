// The zod building blocks of everything that is stored.
import { z } from 'zod'
import { MAX_LIST_LENGTH, MAX_NAME_LENGTH, MAX_TEXT_LENGTH, type Scale } from './scale'

export const intInScale = ({ min, max }: Scale): z.ZodInt => z.int().min(min).max(max)
export const line = z
  .string()
  .overwrite((text) => text.normalize().replace(/\s+/g, ' ').trim())
  .max(MAX_NAME_LENGTH)
export const prose = z.string().normalize().max(MAX_TEXT_LENGTH)
export const uuid = z.guid()
/** Tells two like entries of one list apart. A file may lack it; what is stored always has it. */
export const uid = line.optional()

export const list = <Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodArray<Item>> =>
  z
    .array(item)
    .max(MAX_LIST_LENGTH)
    .default(() => [])

const extra = z.record(z.string(), z.unknown()).optional()

/** An object that keeps, under `extra`, whatever keys a file had that this version does not know. */
export const objectWithExtras = <Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<Shape & { extra: typeof extra }> => z.object({ ...shape, extra })
