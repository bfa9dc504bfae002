// Parses git remotes and links, for every forge.

/** Matches a remote such as `git@host:group/name.git`. */
const SCP_LIKE_REMOTE = /^(?:[^@/]*@)?([^:/]+):(?!\/\/)\/?(.*)$/

export interface Address {
  /** False for SSH and for git's own protocol. */
  isHttp: boolean
  /** In lower case, and without the port. */
  hostname: string
  port: string
  /** The origin of the host's web pages, such as `https://host:8443`. */
  site: string
  /** Starts with a slash, and has no trailing slash or `.git`. */
  path: string
}

/** Returns undefined if the text has no host, as with the path of a local folder. */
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
