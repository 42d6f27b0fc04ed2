# The commands that people type. "make help" lists them.
.DEFAULT_GOAL := build
MAKEFLAGS += --no-print-directory

PREFIX ?= /usr/local
# The architectures of the engines that the binary can run sandboxes on.
ARCHITECTURES := amd64 arm64
PLATFORM = $(shell go env GOOS)-$(shell go env GOARCH)
VERSION = $(shell deploy/version.sh release)

go_build = CGO_ENABLED=0 go build -trimpath -buildvcs=false -ldflags='$(strip -s -w $1)'
GO_BUILD = $(call go_build)
# Only the server is stamped, so that a commit alone does not change the sandbox image.
GO_BUILD_SERVER = $(call go_build,-X main.release=$(VERSION) -X main.commit=$(shell deploy/version.sh commit))
NEED := deploy/setup/need.sh
# The oldest OpenTofu that the course supports.
OLDEST_IMAGE := ghcr.io/opentofu/opentofu:1.9.1-minimal
# A cache shared between checkouts reports one's findings under the other's paths.
export GOLANGCI_LINT_CACHE := $(CURDIR)/bin/lint-cache
export PATH := $(CURDIR)/bin/tools:$(PATH)

.PHONY: help run up setup engine base-images compose-parts build binary agent assets generate drills install dist bundle bench scale \
	test lint vulncheck test-go test-lessons test-oldest test-browser test-engine-restart test-compose test-kube

help: ## List these commands
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-13s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

run: setup ## Serve the site on 127.0.0.1:8080, and print the first admin's link
	@exec deploy/run.sh

up: compose-parts ## "docker compose up", also where no registry can be reached
	@exec deploy/compose.sh up --build

setup: ## Find or start a Docker engine, get the base images, and build
	@$(NEED) go node
	@$(MAKE) -j2 base-images build

engine:
	@deploy/setup/engine.sh

base-images: engine
	@$(NEED) database
	@deploy/setup/base-images.sh sandbox/image/Dockerfile

compose-parts: engine
	@$(NEED) compose
	@deploy/setup/base-images.sh deploy/server.Dockerfile docker-compose.yml sandbox/image/Dockerfile

build: assets ## Build bin/tofulab
	@$(MAKE) binary

binary: agent
	$(GO_BUILD_SERVER) -o bin/tofulab ./cmd/tofulab

# The cloud program is embedded compressed, at a third of its size.
agent: ## Rebuild only the programs that run inside a sandbox
	@set -e; for arch in $(ARCHITECTURES); do \
		programs=sandbox/image/programs/$$arch cloud=bin/programs/$$arch/cloud; \
		GOOS=linux GOARCH=$$arch $(GO_BUILD) -o $$programs/agent ./cmd/tofulab-agent; \
		GOOS=linux GOARCH=$$arch $(GO_BUILD) -o $$cloud ./cmd/cloud; \
		if ! gzip -dc $$programs/cloud.gz 2>/dev/null | cmp -s - $$cloud; then \
			gzip -nc $$cloud >$$cloud.$$$$.gz; \
			mv $$cloud.$$$$.gz $$programs/cloud.gz; \
		fi; \
	done

assets: node_modules/.package-lock.json
	@npm run --silent build

node_modules/.package-lock.json: package.json package-lock.json
	npm ci

generate: ## Turn the templ files into Go
	go tool templ generate -path web/view

drills: setup ## Record the drills whose scenario or OpenTofu has changed
	go run ./cmd/tofulab-drills

install: build ## Put tofulab in PREFIX/bin (default /usr/local)
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install bin/tofulab "$(DESTDIR)$(PREFIX)/bin/tofulab"

dist: RELEASE = tofulab-$(VERSION)-$(PLATFORM)
dist: assets agent ## Make a release archive in dist/, for GOOS and GOARCH
	$(GO_BUILD_SERVER) -o dist/$(RELEASE)/tofulab ./cmd/tofulab
	cp -R LICENSE *.md docs dist/$(RELEASE)/
	tar -C dist -czf dist/$(RELEASE).tar.gz $(RELEASE)
	rm -r dist/$(RELEASE)

bundle: compose-parts ## Make an archive of every image in dist/, for a site with no network
	@deploy/bundle.sh

bench: ## Measure tofulab against the usual way; ONLY=name picks some, or the soak
	@$(MAKE) setup >&2
	@$(NEED) postgres
	@go run ./cmd/tofulab-bench $(ONLY)

scale: ## Time every page and command at two sizes; ONLY=pattern picks some
	@$(MAKE) setup >&2
	@$(NEED) postgres
	@go run ./cmd/tofulab-scale '$(ONLY)'

# One after another even under -j: each of them keeps the machine busy.
test: ## Lint and run every test, on real PostgreSQL, Docker, OpenTofu and Chromium
	@$(MAKE) -j1 setup lint test-go test-lessons test-browser test-compose

# Not a part of "test": it asks the Go vulnerability database, whose answer changes from day to day.
vulncheck: ## Look for known vulnerabilities in the Go code that tofulab calls
	go run golang.org/x/vuln/cmd/govulncheck@v1.10.0 $(VULNCHECK_FLAGS) ./...

lint: node_modules/.package-lock.json ## Check generated code, Go, shell and TypeScript
	@$(NEED) golangci-lint shellcheck
	go tool templ generate -path web/view -check
	go vet -tags compose,kube,kubenode ./...
	bin/tools/golangci-lint run --allow-serial-runners
	shellcheck --external-sources .ci/run deploy/*.sh deploy/setup/*.sh sandbox/image/init.sh
	npm run --silent lint
	npm run --silent typecheck

# Without -count, a cached pass would hide a change in the engine or the database.
test-go: setup ## Run the Go tests under the race detector
	@$(NEED) postgres cc provider
	go test -race -count=1 -timeout 20m ./...

test-lessons: setup ## Play the built-in course
	bin/tofulab lesson test

test-oldest: setup ## Prove the lessons' versions on the oldest OpenTofu, or ONLY=lessons/NAME; not part of "make test"
	@echo 'ARG OPENTOFU_IMAGE=$(OLDEST_IMAGE)' | deploy/setup/base-images.sh /dev/stdin
	bin/tofulab lesson test --oldest --image $(OLDEST_IMAGE) $(ONLY)

test-browser: setup ## Run the browser tests
	@$(NEED) postgres browser
	bin/tofulab image
	npm run --silent e2e

test-engine-restart: setup ## Restart a second Docker engine under a student; needs root
	@$(NEED) postgres browser
	npx playwright test -c e2e/engine-restart

test-compose: compose-parts agent ## Bring docker-compose.yml up and use the site
	go test -tags compose -count=1 -timeout 30m ./deploy

test-kube: setup ## Test the Kubernetes driver on a cluster of its own; not part of "make test"
	@exec deploy/test-kube.sh
