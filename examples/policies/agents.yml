# Agents do the three axes and check each other. Security and migrations stay with people.
reports:
  lenses: [spec, code, test, dynamic, verify]

approvals:
  stale: on-risk # a push is reviewed again only as far as it would be on its own

lenses:
  security:
    approvers: ['@acme/security']
  database:
    required: true
