// The one parser of git remotes and of links.

/** As in `git@host:group/name.git`. */
const SCP_LIKE_REMOTE = /^(?:[^@/]*@)?([^:/]+):(?!\/\/)\/?(.*)$/

export interface Address {
  /** Otherwise it is reached by SSH or by git's own protocol. */
  isHttp: boolean
  /** In lower case, and without the port. */
  hostname: string
  port: string
  /** Where the host's pages would be, as in `https://host:8443`. */
  site: string
  /** With a slash at its start, and neither a slash nor `.git` at its end. */
  path: string
}

/** Undefined if the text names no host, as a folder does not. */
export function parseAddress(text: string): Address | undefined {
  const written = text.trim().replace(SCP_LIKE_REMOTE, 'ssh://$1/$2')
  if (!URL.canParse(written)) return undefined
  const { protocol, hostname, port, origin, pathname } = new URL(written)
  if (hostname === '') return undefined
  const isHttp = protocol === 'http:' || protocol === 'https:'
  const site = isHttp ? origin : `https://${hostname}`
  return { isHttp, hostname: hostname.toLowerCase(), port, site, path: pathname.replace(/(\.git)?\/*$/, '') }
}

/** GitHub writes a number as `#7`, and GitLab as `!7`. */
export function parseChangeNumber(text: string): number | undefined {
  const digits = /^[#!]?([1-9]\d{0,8})$/.exec(text)?.[1]
  return digits === undefined ? undefined : Number(digits)
}
