name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # Debian, as root, is where .ci/run can install all three browser engines.
    container: node:20.20.2-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7.0.1
        with:
          fetch-depth: 0  # some tests run the code of earlier releases
      - run: apt-get update -qq && apt-get install -y -qq python3-venv
      - uses: mamba-org/setup-micromamba@v3.2.1
      # Firefox will not run as root in a home that belongs to another user.
      - run: HOME=/root bash .ci/run
