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
word=a; echo $word && echo b
cat <<EOF | tr c C
c
EOF
lab answer q 1
for i in d e; do
  echo $i
done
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

func TestSolutionsWithNothingToLeaveOut(t *testing.T) {
	for solution, acts := range map[string]bool{
		"kubectl -n a create cm b\nkubectl -n a wait cm/b --for=create\nkubectl rollout status deploy/c": true,
		"if then":                           true,
		"lab answer q $(kubectl get nodes)": false,
		"":                                  false,
	} {
		if found := omissions(solution); found != nil || Acts(solution) != acts {
			t.Errorf("%q has omissions %v, and Acts is %t", solution, found, !acts)
		}
	}
}
