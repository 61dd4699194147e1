package mutate

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func TestEachOmissionLeavesOutOneCommandThatActs(t *testing.T) {
	const solution = `
lab() { :; }
word=a; printf $word && printf b
cat <<EOF | tr c C
c
EOF
lab answer q 1
for i in d e; do
  echo $i
done
echo -n
sleep 0`
	var got []string
	for _, o := range omissions(solution) {
		out, err := exec.CommandContext(t.Context(), "bash", "-c", o.script).CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s\n%s", err, out, o.script)
		}
		got = append(got, strings.Join(strings.Fields(string(out)), ""))
	}
	if want := []string{"bCde", "aCde", "abde", "abC"}; !slices.Equal(got, want) {
		t.Errorf("the scripts print %q, want %q", got, want)
	}
}

func TestASolutionThatOnlyLooksAndAnswersHasNoMutants(t *testing.T) {
	for solution, want := range map[string]bool{
		"kubectl -n a wait cm/b --for=create\nkubectl rollout status deploy/c >/dev/null": false,
		"kubectl get pods\nlab answer q $(kubectl get nodes)":                             false,
		"":                             false,
		"kubectl get pods > pods.txt":  true,
		"kubectl get secrets --as=ada": true,
		"kubectl -n get delete pod a":  true,
		"if then":                      true,
	} {
		if Acts(solution) != want {
			t.Errorf("Acts(%q) is %t", solution, !want)
		}
	}
}
