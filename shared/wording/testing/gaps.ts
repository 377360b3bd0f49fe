/** What a placeholder leaves behind when it is not filled in, or is filled with nothing. */
export const UNFILLED = /[{}]|undefined|NaN|\(\)| {2}| [.,:;)]|^[\s.,:]|[\s:]$|^$/
