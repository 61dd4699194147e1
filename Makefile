# One set of build flags for everything: any other set compiles Kubernetes again.
export CGO_ENABLED := 0
# The programs are stripped, so debugging information would be compiled only to be thrown away.
export GOFLAGS := $(filter-out -gcflags=%,$(shell go env GOFLAGS)) -gcflags=all=-dwarf=false

PREFIX ?= /usr/local
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
KUBERNETES := $(shell awk '$$1 == "k8s.io/kubernetes" {print $$2}' go.mod)
KUBERNETES_PARTS := $(subst ., ,$(KUBERNETES:v%=%))
STAMP := $(foreach p,k8s.io/component-base/version k8s.io/client-go/pkg/version, \
	-X $(p).gitVersion=$(KUBERNETES) -X $(p).gitMajor=$(word 1,$(KUBERNETES_PARTS)) -X $(p).gitMinor=$(word 2,$(KUBERNETES_PARTS)))
PROGRAMS := $(patsubst cmd/%,bin/%,$(wildcard cmd/*))
# golangci-lint runs vet; `go test` would analyse all of Kubernetes a second time.
GO_TEST := go test -vet=off -count=1

.PHONY: run build test test-go test-labs test-package lint soak bench bench-server install dist needs-build needs-run needs-test FORCE
.NOTPARALLEL:

build: needs-build $(PROGRAMS)

# Flags go in ARGS: make run ARGS='--labs my-labs'
run: needs-run build
	@exec bin/kindlab serve $(ARGS)

needs-build needs-run needs-test: needs-%:
	@scripts/needs $*

bin/%: FORCE
	@echo go build $@
	@GOGC=400 go build -ldflags '-s -w $(STAMP) $(OWN_STAMP)' -o $@ ./cmd/$*

bin/kindlab: OWN_STAMP = -X main.version=$(VERSION) -X main.kubernetesVersion=$(KUBERNETES)
bin/kindlab: generate

test: needs-test test-go test-browser test-labs

test-go: build
	$(GO_TEST) -timeout 30m ./...

# LAB_TEST= runs every alternative and mistake too.
LAB_TEST ?= --quick
LABS ?= labs
test-labs: build
	bin/kindlab lab lint --strict labs
	bin/kindlab lab test --driver embedded $(LAB_TEST) $(LABS)

test-package:
	scripts/try-package

lint: generate lint-web
	golangci-lint run --build-tags kind ./...

soak: build
	KINDLAB_SOAK_CYCLES=200 $(GO_TEST) -timeout 2h -run Soak -v ./internal/sandbox/embedded ./internal/app

bench: needs-run build
	bin/kindlab bench $(ARGS)

bench-server: build
	$(GO_TEST) -timeout 30m -run '^$$' -bench Dashboards -benchtime 5x ./internal/server/classes
	$(GO_TEST) -timeout 30m -run '^$$' -bench Capacity -benchtime 1x ./internal/app/bench

install: build
	scripts/install "$(DESTDIR)$(PREFIX)" "$(PREFIX)"

dist: build
	rm -rf dist
	name=kindlab-$(VERSION)-linux-$$(go env GOARCH) && scripts/install dist/$$name /usr/local && \
		tar -C dist --owner=0 --group=0 -czf dist/$$name.tar.gz $$name && rm -r dist/$$name

include web/web.mk
-include deploy/kind.mk
