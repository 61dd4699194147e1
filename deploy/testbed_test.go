//go:build kind

package deploy

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"kindlab/internal/testenv"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func run(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	var complaint strings.Builder
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir, cmd.Stdin, cmd.Stderr = testenv.Root(), strings.NewReader(stdin), &complaint
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s\n%s", strings.Join(args, " "), err, out, &complaint)
	}
	return strings.TrimSpace(string(out))
}

// useStandIns points the Dockerfile at the testbed's Debian, with the engine's own client and the programs in bin.
func useStandIns(t *testing.T) {
	if os.Getenv("KINDLAB_TESTBED") == "" {
		t.Fatal("run this through deploy/testbed/run, as `make test-kind` does")
	}
	t.Setenv("PATH", "/usr/bin:"+os.Getenv("PATH")) // Debian's client has BuildKit built in.
	t.Setenv("DOCKER_BUILDKIT", "1")
	base, standIn := os.Getenv("KINDLAB_SHELL_IMAGE"), "kindlab-testbed/programs"
	run(t, "", "bash", "-o", "pipefail", "-c", `tar --create --dereference --transform 's,^bin,src/bin,;s,^usr/bin,usr/local/bin,' \
		bin -C / usr/bin/docker etc/ssl/certs/ca-certificates.crt | docker import --change 'LABEL kindlab.image=test' - `+standIn)
	for _, name := range []string{"GO_IMAGE", "NODEJS_IMAGE", "BASE_IMAGE"} {
		t.Setenv(name, base)
	}
	t.Setenv("DOCKER_CLI_IMAGE", standIn)
	t.Setenv("PROGRAMS_IMAGE", standIn)
}
