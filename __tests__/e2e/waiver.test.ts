// What the gate reads from a forge, beyond the patches, before it lets a change pass with nobody.
import { FORGES } from '../support/forges.js'
import { file } from '../support/github/state.js'

const locked = (host) => `pad@^1:\n  resolved "https://${host}/pad.tgz"\n`
const lensesOn = async (forge) => (await forge.publish()).plan.lenses

describe.each(FORGES)('$name', ({ name, open }) => {
  const lookUps = ({ server }) =>
    server.requests.filter((request) => /permission|members\/all/.test(JSON.stringify(request)))

  test("an outsider's change waits for a person", async () => {
    const forge = await open({ fork: true, outsiders: ['dev-a'], roles: { 'dev-a': 0 } })
    expect(await forge.publish()).toMatchObject({
      plan: { lenses: ['code'], peopleOnly: true },
      gate: { verdict: 'waiting' },
    })
    forge.approve('rev-a')
    expect(await forge.verdict()).toBe('pass')
  })

  test.each([
    [true, 1],
    [false, 0],
  ])('a colleague passes, and where fork is %s that takes %i look-ups', async (fork, count) => {
    const forge = await open({ fork })
    expect([await forge.verdict(), lookUps(forge).length]).toEqual(['pass', count])
  })

  const withheld = file('yarn.lock', 9000, { patch: undefined, ...(name === 'GitLab' && { too_large: true }) })

  test.each([
    ['npm.shop.example', []],
    ['cdn.example', ['security']],
  ])('a lockfile whose patch is withheld is read, and %s requires %j', async (host, lenses) => {
    const targetFiles = { 'yarn.lock': locked('npm.shop.example') }
    const forge = await open({ files: [withheld], targetFiles, headFiles: { 'yarn.lock': locked(host) } })
    expect(await lensesOn(forge)).toEqual(lenses)
  })

  test('one that cannot be read is not assumed harmless', async () => {
    expect(await lensesOn(await open({ files: [withheld] }))).toEqual(['security'])
  })

  test('a host that only the rest of the lockfile shows is not new', async () => {
    const before = locked('npm.shop.example')
    const forge = await open({
      files: [file('yarn.lock', ['+  resolved "https://npm.shop.example/left.tgz"'])],
      targetFiles: { 'yarn.lock': before },
      headFiles: { 'yarn.lock': before + before.replaceAll('pad', 'left') },
    })
    expect(await lensesOn(forge)).toEqual([])
  })
})

test.each([
  ['bin/deploy', 'echo done', []],
  ['bin/deploy', 'echo\0 other', ['code', 'security']],
  ['auth/rotate.sh', 'echo done', ['code', 'security']],
])('where GitHub lists %s without lines and it holds %j, it requires %j', async (path, content, lenses) => {
  const [github] = FORGES
  const forge = await github.open({
    files: [file(path, 0)],
    targetFiles: { [path]: 'echo done' },
    headFiles: { [path]: content },
  })
  expect(await lensesOn(forge)).toEqual(lenses)
})
