const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 }

export type Style = keyof typeof CODES
export type Paint = (style: Style, text: string) => string

export function painter(inColour: boolean): Paint {
  return (style, text) => (inColour ? `\u001b[${CODES[style]}m${text}\u001b[0m` : text)
}
