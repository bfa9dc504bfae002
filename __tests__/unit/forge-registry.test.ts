// These only work out an address. Nothing is sent to it.
import { parseAddress } from '../../src/forge/address.js'
import { changeAt, placeAt, placeOfEnvironment } from '../../src/forge/registry.js'

const environment = process.env
beforeEach(() => {
  process.env = { GITLAB_HOST: 'git.example:8443/lab' }
})
afterEach(() => {
  process.env = environment
})

const nameOf = ({ forge, server, repository }) => `${forge.traits.name} ${server} ${repository}`

test.each([
  ['https://gitlab.com/a/b/c/-/merge_requests/7', 'GitLab https://gitlab.com a/b/c'],
  ['http://gitlab.com/a/b/merge_requests/7?tab=1', 'GitLab https://gitlab.com a/b'],
  ['https://git.example:8443/lab/a/b/-/merge_requests/7/', 'GitLab https://git.example:8443/lab a/b'],
  ['https://WWW.GitHub.com/a/b/pull/7/files#top', 'GitHub https://github.com a/b'],
])('the link %s leads to %s, and back', (link, name) => {
  const { place, number } = changeAt(link)
  expect([nameOf(place), number]).toEqual([name, 7])
  expect(changeAt(place.forge.linkTo(place, 7))).toEqual({ place, number })
})

test.each([
  ['gitlab.com.example/a/b/-/merge_requests/7', 'GITLAB_HOST'],
  ['gitlab.com@other.example/a/b/-/merge_requests/7', 'GITLAB_HOST'],
  ['gitlab.com:8443/a/b/-/merge_requests/7', 'GITLAB_HOST'],
  ['git.example/lab/a/b/-/merge_requests/7', 'GITLAB_HOST'],
  ['git.example:8443/a/b/-/merge_requests/7', 'GITLAB_HOST'],
  ['github.com/a/b/-/merge_requests/7', 'GITLAB_HOST'],
  ['github.com.example/a/b/pull/7', 'GITHUB_API_URL'],
  ['github.com@other.example/a/b/pull/7', 'GITHUB_API_URL'],
  ['intranet/a/b/pull/7', 'GITHUB_API_URL'],
  ['gitlab.com/a/b/pull/7', 'GITHUB_API_URL'],
])('https://%s gets no token until %s allows it', (link, setting) => {
  expect(() => changeAt(`https://${link}`)).toThrow(`set ${setting}`)
})

test.each([
  ['git@gitlab.com:a/b/c.git', 'GitLab https://gitlab.com a/b/c'],
  ['ssh://git@git.example:2222/a/b.git', 'GitLab https://git.example:8443/lab a/b'],
  ['https://user:secret@git.example:8443/lab/a/b', 'GitLab https://git.example:8443/lab a/b'],
  ['git@github.com:a/b.git', 'GitHub https://github.com a/b'],
  ['ssh://git@ssh.github.com:443/a/b.git/', 'GitHub https://github.com a/b'],
  ['git@github.com-work:a/b', 'GitHub https://github.com a/b'],
  ['work:a/b.git', 'GitHub https://github.com a/b'],
])('the remote %s is %s', (remote, name) => {
  expect(nameOf(placeAt(parseAddress(remote)))).toBe(name)
})

test("a remote on an unknown host is refused with each forge's remedy, and without its password", () => {
  const place = () => placeAt(parseAddress('https://dev-a:secret@other.example/a/b.git'))
  expect(place).toThrow(/^https:\/\/other\.example is not.*GITLAB_HOST.*GITHUB_API_URL/)
})

test.each(['/srv/a/b.git', '../b', 'file:///srv/a/b.git', ''])('the remote %j names no host', (remote) => {
  expect(parseAddress(remote)).toBeUndefined()
})

test("GITHUB_REPOSITORY wins over a GitLab pipeline, unless that is a merge request's", () => {
  process.env = { GITHUB_REPOSITORY: 'a/b', CI_API_V4_URL: 'https://git.example/api/v4', CI_PROJECT_PATH: 'c/d' }
  expect(nameOf(placeOfEnvironment())).toBe('GitHub https://github.com a/b')
  process.env.CI_MERGE_REQUEST_IID = '7'
  expect(nameOf(placeOfEnvironment())).toBe('GitLab https://git.example c/d')
})
