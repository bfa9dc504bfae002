// How the stand-in reads a posted text: which quick actions it runs, and whom it mentions.
import MarkdownIt from 'markdown-it'

const COMMAND = /^\/(approve|merge|close|label|assign|unapprove|shrug)(?: .*)?[ \t]*$/gim
const MENTION = /(?<!\w)@[\w.][\w./-]*/g
const markdown = new MarkdownIt({ html: true })

/** Today's servers look in top-level paragraphs. */
function inParagraphs(text) {
  const paragraphs = markdown.parse(text, {}).filter(({ type, level }) => type === 'paragraph_open' && level === 0)
  const lines = text.split('\n')
  return paragraphs.flatMap(({ map }) => lines.slice(...map)).join('\n')
}

/** Older ones look everywhere but between two lines of three backticks, however long the fence really is. */
function outsideSimpleFences(text) {
  return text.replace(/^```[^]+?\n```$/gm, '')
}

export function quickActionsIn(given) {
  const text = given.replaceAll('\r', '')
  return [...new Set([inParagraphs(text), outsideSimpleFences(text)].flatMap((part) => part.match(COMMAND) ?? []))]
}

/** Mentions are found in the rendered text, so escapes and entities are undone first. Code mentions nobody. */
export function occurrencesIn(text) {
  const tokens = markdown.parse(text.replaceAll('\r', ''), {}).flatMap((token) => token.children ?? token)
  const shown = tokens.filter(({ type }) => type === 'text' || type === 'html_block')
  return shown.flatMap(({ content }) => content.match(MENTION) ?? [])
}
