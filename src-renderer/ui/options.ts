export interface Option<Value> {
  value: Value
  label: string
  /** Shown smaller, beside or under the label. */
  hint?: string
  /** The heading that a drop-down lists it under, after those that have none. */
  group?: string
}

export const optionsOf = <Value>(values: readonly Value[], labelOf: (value: Value) => string): Option<Value>[] =>
  values.map((value) => ({ value, label: labelOf(value) }))

export interface PickerOption<Value> extends Option<Value> {
  /** Further words that find it. */
  keywords?: string
  /** Names that bring it to the top when typed in full. */
  sets?: string[]
  /** At the right: a price, or a kind. */
  tag?: string
  warning?: string
  /** Beside the label, to tell it from another of that name. */
  note?: string
  /** Of one made from what was typed: what that means leads the list, and a custom entry must be chosen on purpose. */
  role?: 'meant' | 'custom'
}
