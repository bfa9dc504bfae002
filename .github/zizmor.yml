rules:
  unpinned-uses:
    config:
      # A tag is what a reader can copy and keep current. `init --uses` pins the copy to a commit.
      policies:
        '*': ref-pin
