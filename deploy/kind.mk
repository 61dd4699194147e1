# Tests of the kind driver. They need root, and run on the private engine of deploy/testbed.

.PHONY: testbed-programs
testbed-programs:
	go build -tags kind -ldflags '-s -w $(STAMP)' -o $(TO)/ ./deploy/testbed/multicall
