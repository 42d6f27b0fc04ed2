version: "2"

run:
  build-tags: [compose, kube, kubenode]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/tofulab/tofulab]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    # Faults
    - bidichk
    - bodyclose
    - durationcheck
    - errorlint
    - fatcontext
    - gocheckcompilerdirectives
    - makezero
    - nilnesserr
    - reassign
    # The project's rules
    - depguard
    - forbidigo
    - gochecknoinits
    - nolintlint
    # Plain code
    - copyloopvar
    - gocognit
    - gocritic
    - intrange
    - revive
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign

  settings:
    # Imports run one way: cmd, web, services, grade, then lesson and plan.
    depguard:
      rules:
        pgx:
          files: ["$all", "!**/internal/postgres/**", "!**/cmd/tofulab-scale/**", "!$test"]
          deny:
            - { pkg: github.com/jackc/pgx, desc: SQL stays in internal/postgres }
        docker:
          files: ["$all", "!**/sandbox/docker/**"]
          deny:
            - { pkg: github.com/docker/docker, desc: the Docker client stays in sandbox/docker }
        kubernetes:
          files: ["$all", "!**/sandbox/kube/**"]
          deny:
            - { pkg: k8s.io, desc: the Kubernetes client stays in sandbox/kube }
        clientset:
          deny:
            - { pkg: k8s.io/client-go/kubernetes, desc: "it brings every API group into the binary: use package rest" }
        driver:
          files: ["$all", "!**/cmd/**", "!**/internal/bench/**", "!**/sandbox/sandboxtest/**", "!**/kubetest/**", "!$test"]
          deny:
            - { pkg: github.com/tofulab/tofulab/sandbox/docker, desc: "only a command picks a driver: take a sandbox.Driver" }
            - { pkg: github.com/tofulab/tofulab/sandbox/kube$, desc: "only a command picks a driver: take a sandbox.Driver" }
        pages:
          files: ["$all", "!**/web/**", "!$test"]
          deny:
            - { pkg: github.com/go-chi/chi, desc: routes stay in web }
            - { pkg: github.com/a-h/templ, desc: templates stay in web }
        services:
          files: ["**/internal/**", "!$test"]
          deny:
            - { pkg: github.com/tofulab/tofulab/web, desc: "web calls services, not the reverse" }
        web:
          files: ["**/web/**", "!$test"]
          deny:
            - { pkg: github.com/tofulab/tofulab/internal/postgres, desc: "a handler calls a service, not the database" }
        grade:
          files: ["**/internal/grade/**", "**/internal/check/**", "**/internal/lesson/*.go", "!$test"]
          deny:
            - { pkg: github.com/tofulab/tofulab/internal/account, desc: &offline lessons and grading work without a site }
            - { pkg: github.com/tofulab/tofulab/internal/class, desc: *offline }
            - { pkg: github.com/tofulab/tofulab/internal/lab, desc: *offline }
            - { pkg: github.com/tofulab/tofulab/internal/postgres, desc: *offline }
            - { pkg: github.com/tofulab/tofulab/internal/progress, desc: *offline }
        formats:
          files: ["**/internal/lesson/*.go", "**/internal/check/*.go", "**/internal/plan/*.go", "!$test"]
          deny:
            - { pkg: github.com/tofulab/tofulab/internal/grade, desc: "grade reads lessons, checks and plans, not the reverse" }
        plan:
          files: ["**/internal/plan/*.go", "!$test"]
          deny:
            - { pkg: os, desc: &pure the plan model does no I/O }
            - { pkg: net, desc: *pure }
            - { pkg: github.com/tofulab/tofulab/sandbox, desc: *pure }
        sandbox:
          files: ["**/sandbox/**", "**/cmd/tofulab-agent/**"]
          list-mode: lax
          allow: [github.com/tofulab/tofulab/internal/bell, github.com/tofulab/tofulab/internal/must]
          deny:
            - { pkg: github.com/tofulab/tofulab/internal, desc: &blind a sandbox knows no users and no lessons }
            - { pkg: github.com/tofulab/tofulab/lessons, desc: *blind }
            - { pkg: github.com/tofulab/tofulab/web, desc: *blind }
    forbidigo:
      analyze-types: true
      forbid:
        - { pattern: '^os\.(Getenv|LookupEnv)$', msg: only commands and tests read the environment }
        - { pattern: '^testing\.(T|B|F|TB)\.Skip', msg: "a test fails, and says why, when a part is missing" }
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: context-as-argument
          arguments: [{ allow-types-before: "*testing.T,testing.TB" }]
        - name: error-naming
        - name: error-return
        - name: indent-error-flow
        - name: package-comments
        - name: receiver-naming
        - name: superfluous-else
        - name: var-naming
    usetesting:
      context-background: false # Clean-ups run after the test's context has ended.

  exclusions:
    generated: strict
    presets: [std-error-handling]
    rules:
      - linters: [forbidigo]
        path: (^cmd/|_test\.go$|test/)
        text: read the environment
      - linters: [gocognit]
        path: _test\.go$
