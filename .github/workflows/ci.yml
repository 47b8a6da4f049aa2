name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    # Other releases of clang-format and clang-tidy disagree with this one's.
    container:
      image: debian:bookworm
      options: --init
    timeout-minutes: 30
    steps:
      # The tests build earlier releases from the history, which a checkout without git leaves out.
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - run: docker build -f docker/Dockerfile -t arcfire .
      - run: scripts/test -L container
