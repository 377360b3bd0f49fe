export const joined = (parts: (string | false | undefined)[], separator = ', '): string =>
  parts.filter(Boolean).join(separator)
