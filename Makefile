# One set of build flags for everything: any other set compiles Kubernetes again.
export CGO_ENABLED := 0

KUBERNETES := $(shell awk '$$1 == "k8s.io/kubernetes" {print $$2}' go.mod)
KUBERNETES_PARTS := $(subst ., ,$(KUBERNETES:v%=%))
STAMP := $(foreach p,k8s.io/component-base/version k8s.io/client-go/pkg/version, \
	-X $(p).gitVersion=$(KUBERNETES) -X $(p).gitMajor=$(word 1,$(KUBERNETES_PARTS)) -X $(p).gitMinor=$(word 2,$(KUBERNETES_PARTS)))
PROGRAMS := $(patsubst cmd/%,bin/%,$(wildcard cmd/*))

.PHONY: build generate FORCE
build: $(PROGRAMS)

bin/%: FORCE
	go build -ldflags '-s -w $(STAMP)' -o $@ ./cmd/$*

bin/kindlab: generate

-include web/web.mk deploy/kind.mk
