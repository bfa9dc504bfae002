# Agents do the three axes and check each other. Security and migrations stay with people.
reports:
  lenses: [spec, code, test, dynamic, verify]

lenses:
  security:
    approvers: ['@acme/security']
  database:
    required: true
