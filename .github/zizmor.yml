rules:
  unpinned-uses:
    config:
      # These publishers may be named by release tag; any other action needs a commit hash.
      policies:
        actions/*: ref-pin
        mamba-org/setup-micromamba: ref-pin
