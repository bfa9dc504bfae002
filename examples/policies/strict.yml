# Every change is seen, every push needs a new approval, and nobody can override the gate.
tiers:
  inline: { require: [code] }

approvals:
  stale: on-push
  exclude-contributors: true

override: []

rules:
  releases:
    base: ['release/*']
    floor: 3-axis
    why: Goes straight to customers.
