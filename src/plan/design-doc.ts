import type { Change } from '../diff/change.js'

const MAX_PATH_LENGTH = 500

const DESIGN_PATH = /(^|[/_-])(designs?|adrs?|rfcs?|specs?|specifications?|proposals?|decisions)[\d/._-]/i
const PROSE_FILE = /\.(md|mdx|rst|adoc|txt|pdf)(#|$)/i

const DESIGN_WORD = /\b(?:design|spec|specification|rfc|adr)/
/** The rest of a Markdown link's text, as in `[the spec for carts](docs/cart.md)`. */
const REST_OF_LINK_TEXT = /(?![a-z])[^[\]\n]{0,80}\]\((?!#)/
/** The rest of a label or a heading, as in `Design doc:` and `**Spec**:`. */
const REST_OF_LABEL = /(?: doc| document)?[*_]{0,2}(?::[*_]{0,2}|(?= {0,3}\r?\n))\s{0,8}/
/** What may come between a label and its address: a bracket, or the text of a Markdown link. */
const BEFORE_ADDRESS = /(?:<?(?=https?:\/\/)|\[[^[\]\n]{0,80}\]\((?!#))/
const ADDRESS = /[^\s<>()]{1,500}/

const NAMED_LINK = new RegExp(
  `${DESIGN_WORD.source}(?:${REST_OF_LINK_TEXT.source}|${REST_OF_LABEL.source}${BEFORE_ADDRESS.source})(${ADDRESS.source})`,
  'i',
)

function isDesignDoc(path: string): boolean {
  return path.length <= MAX_PATH_LENGTH && DESIGN_PATH.test(path) && PROSE_FILE.test(path)
}

export function findDesignDoc({ designDoc, description, files }: Change): string | undefined {
  if (designDoc) return designDoc
  const words = description.split(/[\s<>()[\]`'",]+/).map((word) => word.replace(/[.:;]$/, ''))
  const touched = files.filter(({ status }) => status !== 'removed').map(({ path }) => path)
  return NAMED_LINK.exec(description)?.[1] ?? words.find(isDesignDoc) ?? touched.find(isDesignDoc)
}
