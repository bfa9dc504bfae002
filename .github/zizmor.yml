rules:
  unpinned-uses:
    config:
      # A tag is what a reader can copy and keep current. docs/security.md advises pinning the copy to a commit.
      policies:
        '*': ref-pin
