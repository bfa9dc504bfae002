import { Ajv } from 'ajv'
import { readFileSync } from 'node:fs'
import { parseReport } from '../../src/findings/report.js'
import { HEAD, report } from '../support/changes.js'

const finding = (severity, rest = {}) => ({ severity, title: `A ${severity} fault`, ...rest })
const read = (content) =>
  parseReport(
    {
      name: 'code.json',
      content: typeof content === 'object' && !Buffer.isBuffer(content) ? JSON.stringify(content) : content,
    },
    ['code'],
    { files: [], headCommit: HEAD },
  )

describe('reading a report', () => {
  const clean = JSON.stringify(report('code', [finding('major', { line: 3 })]))

  test.each([
    ['in a fence', `\`\`\`json\r\n${clean}\r\n\`\`\`\r\n`],
    ['in a fence on one line', `\`\`\`json ${clean}\`\`\``],
    ['as UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
    ['with capitals', clean.replace(/"(lens|code|severity|complete|a{40})"/g, (word) => word.toUpperCase())],
    [
      'with nulls, extra keys and a line as text',
      clean.replace('"line":3', '"line":"3","path":null,"origin":"","mood":1'),
    ],
    ['with another word for the severity', clean.replace('"major"', '"Warning"')],
  ])('%s gives the same as a clean one', (_form, content) => {
    expect(read(content)).toEqual(read(clean))
  })

  test.each([
    ['high', 'medium', 'critical'],
    ['medium', 'medium', 'major'],
    ['low', 'high', 'major'],
    ['medium', 'low', 'minor'],
  ])('%s impact at %s probability is %s', (impact, probability, severity) => {
    expect(read(report('code', [{ title: 'x', impact, probability }])).findings[0].severity).toBe(severity)
  })

  test.each([
    ['nothing', '', /it is empty/],
    ['prose', 'Looks good to me!', /not complete JSON/],
    ['half a report', clean.slice(0, -9), /not complete JSON/],
    ['no findings', { ...report('code'), findings: null }, /findings: is missing/],
    ['an unknown lens', report('cod'), /lens: unknown lens "cod". Did you mean "code"/],
    ['an unknown severity', report('code', [finding('huge')]), /findings\[0\]\.severity: unknown value "huge"/],
    ['no severity', report('code', [{ title: 'x', impact: 'high' }]), /findings\[0\]\.severity: is missing/],
    [
      'a refutation without a reason',
      report('code', [], { verdicts: [{ finding: 'x', verdict: 'refuted' }] }),
      /verdicts\[0\]\.reason/,
    ],
    ['too many findings', report('code', Array(10_001).fill({})), /over 10,000/],
    ['too many bytes', ' '.repeat(9_000_000), /over 8 MiB/],
    ['deep nesting', '['.repeat(200_000) + ']'.repeat(200_000), /the top level/],
  ])('%s is refused, naming the file and the cause', (_form, content, cause) => {
    expect(() => read(content)).toThrow(/^code\.json is not a valid report/)
    expect(() => read(content)).toThrow(cause)
  })

  test('an answer in the strict schema is a valid report, and a valid report fits the published schema', () => {
    const [strict, lenient] = ['report.strict', 'report'].map((name) =>
      JSON.parse(readFileSync(`schemas/${name}.schema.json`, 'utf8')),
    )
    const nulls = ({ required }) => Object.fromEntries(required.map((key) => [key, null]))
    const answer = {
      ...nulls(strict),
      ...report('code', [{ ...nulls(strict.properties.findings.items), ...finding('major') }]),
    }
    const fits = (schema, value) => new Ajv().validate(schema, value)
    expect([
      fits(strict, answer),
      fits(lenient, answer),
      fits(lenient, JSON.parse(clean)),
      fits(strict, JSON.parse(clean)),
    ]).toEqual([true, true, true, false])
    expect(read(answer).findings).toEqual([finding('major')])
  })
})
