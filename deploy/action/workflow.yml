# Copy to .github/workflows/knownfail.yml, and put in where your copy of knownfail is.
name: knownfail

on:
  issues:
    types: [opened, edited, labeled, unlabeled, unlocked]
  issue_comment:
    types: [created, edited, deleted]
  workflow_run: # tells issues and pull requests that the branch is broken, or fixed
    workflows: [CI] # the names of the workflows that build
    types: [completed]

permissions:
  issues: write
  contents: read
  actions: read # CI's runs and logs
  pull-requests: write

# GitHub keeps only the newest pending run of a group, so each run also does what a cancelled one would have.
concurrency:
  group: knownfail-${{ github.event.issue.number || (github.event.workflow_run.event == 'pull_request' && github.event.workflow_run.head_sha) || github.event.workflow_run.head_branch }}
  cancel-in-progress: false

jobs:
  diagnose:
    if: ${{ !github.event.issue.pull_request && (github.event_name != 'workflow_run' || github.event.workflow_run.event == 'pull_request' || github.event.workflow_run.head_branch == github.event.repository.default_branch) }}
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: OWNER/knownfail/deploy/action@main
