export function isBot(login: string): boolean {
  return login.toLowerCase().endsWith('[bot]')
}

export function sameLogin(a: string | undefined, b: string | undefined): boolean {
  return a !== undefined && a.toLowerCase() === b?.toLowerCase()
}
