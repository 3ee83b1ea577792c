name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - {memgraph: 3.12.0, python: "3.13"}
          - {memgraph: 3.5.2, python: "3.11"}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: sudo apt-get update && sudo apt-get install --yes poppler-utils
      # The runner has Docker and no memgraph binary, so the tests build our image and start it.
      - run: .ci/run
        env:
          REQUIRE_MEMGRAPH: "1"
          MEMGRAPH_IMAGE: memgraph/memgraph:${{ matrix.memgraph }}
